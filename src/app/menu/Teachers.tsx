import { t } from '@lingui/core/macro';
import { ListChecks, Printer, School } from 'lucide-react';
import type { ReactNode } from 'react';
import { isHelpOffered } from '../../game/session/board';
import { useSession } from '../../parts/useGame';
import { Item, Items, opens } from './Items';

export default function Teachers(): ReactNode {
  const offersHelp = useSession(isHelpOffered);
  return (
    <Items>
      <Item
        icon={School}
        name={t`For a class`}
        about={t`Set some puzzles with one link`}
        does={opens('class')}
      />
      <Item
        icon={ListChecks}
        name={t`Mark`}
        about={t`Turn the pupils’ links into a table of marks`}
        does={opens('mark')}
      />
      {offersHelp && (
        <Item
          icon={Printer}
          name={t`Worksheet`}
          about={t`Print puzzles, with an answer key`}
          does={opens('worksheet')}
        />
      )}
    </Items>
  );
}
