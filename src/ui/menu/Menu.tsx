import { t } from '@lingui/core/macro';
import {
  CircleHelp,
  ClipboardCheck,
  Keyboard,
  Layers,
  Network,
  PencilRuler,
  Printer,
  Settings,
  Share2,
  Thermometer,
  Waypoints,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { isHelpWithheld } from '../../game/session/board';
import type { Intent } from '../../game/session/intents';
import type { DialogName } from '../../game/session/session';
import { dispatch, useSession } from '../../game/store/session';
import { hasMap, hasRecursion } from '../../kinds';
import './menu.css';

interface ItemProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly about?: string;
  readonly does: Intent;
}

function Item({ icon: Icon, name, about, does }: ItemProps): ReactNode {
  function choose(): void {
    if (does.is !== 'open-dialog') dispatch({ is: 'open-dialog' });
    dispatch(does);
  }
  return (
    <li>
      <button type="button" onClick={choose}>
        <Icon aria-hidden size={22} />
        <span>
          <b>{name}</b> {about && <small>{about}</small>}
        </span>
      </button>
    </li>
  );
}

const opens = (dialog: DialogName): Intent => ({ is: 'open-dialog', dialog });

export default function Menu(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const showsMeter = useSession((session) => session.showsMeter);
  const offersHelp = !useSession(isHelpWithheld);
  return (
    <div className="menu">
      <ul aria-label={t`Play`}>
        <Item icon={CircleHelp} name={t`How to play`} does={opens('rules')} />
        {offersHelp && <Item icon={PencilRuler} name={t`Make a puzzle`} does={opens('editor')} />}
        <Item icon={Share2} name={t`Share`} does={opens('share')} />
      </ul>
      <ul aria-label={t`Learn`}>
        {offersHelp && (
          <Item
            icon={Thermometer}
            name={showsMeter ? t`Hide warmer or colder` : t`Warmer or colder`}
            about={t`Moves still needed. Counts as help`}
            does={{ is: 'toggle-meter' }}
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
          <Item
            icon={Network}
            name={t`Search`}
            about={t`Step through four ways to search`}
            does={{ is: 'open-panel', panel: 'search' }}
          />
        )}
        {offersHelp && hasRecursion(puzzle) && (
          <Item
            icon={Layers}
            name={t`Recursion`}
            about={t`Watch how the solution is found`}
            does={{ is: 'open-panel', panel: 'recursion' }}
          />
        )}
      </ul>
      {offersHelp && (
        <ul aria-label={t`Classroom`}>
          <Item icon={ClipboardCheck} name={t`Check my solution`} does={opens('check')} />
          <Item icon={Printer} name={t`Worksheet`} does={opens('worksheet')} />
        </ul>
      )}
      <ul className="paired" aria-label={t`Settings`}>
        <Item icon={Settings} name={t`Settings`} does={opens('settings')} />
        <Item icon={Keyboard} name={t`Keys`} does={opens('keys')} />
      </ul>
    </div>
  );
}
