import { t } from '@lingui/core/macro';
import {
  CircleHelp,
  GraduationCap,
  Keyboard,
  PencilRuler,
  School,
  Settings,
  Share2,
  TestTubes,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { isHelpOffered, isWon } from '../../game/session/board';
import { hasMap } from '../../kinds';
import { useSession } from '../../parts/useGame';
import { Item, Items, opens } from './Items';

/** No browser tells of a keyboard, but a device that has only a touch screen seldom has one. */
const hasKeyboard = (): boolean => matchMedia('(any-pointer: fine), (any-pointer: none)').matches;

export default function Menu(): ReactNode {
  const offersHelp = useSession(isHelpOffered);
  const hasBoard = useSession(({ opening }) => opening > 0);
  const hasLessons = useSession(({ setup }) => offersHelp || hasMap(setup.puzzle));
  const isShareInView = useSession(
    (session) => isWon(session) && session.activity.offersShare === true && session.mode.is === 'play',
  );
  return (
    <Items>
      <Item icon={CircleHelp} name={t`How to play`} does={opens('rules')} />
      {offersHelp && <Item icon={PencilRuler} name={t`Make a puzzle`} does={opens('editor')} />}
      {offersHelp && <Item icon={TestTubes} name={t`Solve a colour sort`} does={opens('copier')} />}
      {hasBoard && !isShareInView && <Item icon={Share2} name={t`Share`} does={opens('share')} />}
      {hasBoard && hasLessons && <Item icon={GraduationCap} name={t`Learn`} does={opens('learn')} />}
      <Item icon={School} name={t`For teachers`} does={opens('teachers')} />
      <Item icon={Settings} name={t`Settings`} does={opens('settings')} />
      {hasKeyboard() && <Item icon={Keyboard} name={t`Keys`} does={opens('keys')} />}
    </Items>
  );
}
