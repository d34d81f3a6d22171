import { t } from '@lingui/core/macro';
import { ClipboardCheck, Layers, Network, Sparkles, Thermometer, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { isHelpOffered } from '../../game/session/board';
import { hasMap, hasRecursion } from '../../kinds';
import { viewFor } from '../../kinds/views';
import { useSession } from '../../parts/useGame';
import { Item, Items, opens } from './Items';

export default function Learn(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const showsMeter = useSession((session) => session.showsMeter);
  const offersHelp = useSession(isHelpOffered);
  return (
    <Items>
      {offersHelp && viewFor(puzzle.kind).Why && (
        <Item
          icon={Sparkles}
          name={t`Why?`}
          about={t`The idea of this puzzle, in a moving picture. Counts as help`}
          does={{ is: 'open-panel', panel: 'why' }}
        />
      )}
      {hasMap(puzzle) && (
        <Item
          icon={Waypoints}
          name={t`Map`}
          about={t`Every position, and your route among them`}
          does={{ is: 'open-panel', panel: 'map' }}
        />
      )}
      {offersHelp && (
        <>
          <Item
            icon={Network}
            name={t`Search`}
            about={t`How a computer finds the shortest way`}
            does={{ is: 'open-panel', panel: 'search' }}
          />
          {hasRecursion(puzzle) && (
            <Item
              icon={Layers}
              name={t`Recursion`}
              about={t`The program that moves a tower, call by call`}
              does={{ is: 'open-panel', panel: 'recursion' }}
            />
          )}
          <Item
            icon={Thermometer}
            name={showsMeter ? t`Hide warmer or colder` : t`Warmer or colder`}
            about={showsMeter ? undefined : t`Shows the moves still needed. Counts as help`}
            does={{ is: 'toggle-meter' }}
          />
          <Item
            icon={ClipboardCheck}
            name={t`Check my solution`}
            about={t`Paste the moves that your program printed`}
            does={opens('check')}
          />
        </>
      )}
    </Items>
  );
}
