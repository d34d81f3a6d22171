import { useGame, useSession } from '../../parts/useGame';
import { t } from '@lingui/core/macro';
import {
  CircleHelp,
  ClipboardCheck,
  Keyboard,
  Layers,
  ListChecks,
  Network,
  PencilRuler,
  Printer,
  School,
  Settings,
  Share2,
  Thermometer,
  Waypoints,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { isHelpOffered, isWon } from '../../game/session/board';
import type { Intent } from '../../game/session/intents';
import { offersShare, type DialogName } from '../../game/session/session';
import { hasMap, hasRecursion } from '../../kinds';
import styles from './Menu.module.css';

interface ItemProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly about?: string;
  readonly does: Intent;
}

function Item({ icon: Icon, name, about, does }: ItemProps): ReactNode {
  const { dispatch } = useGame();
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

function Group({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <section>
      <h3>{title}</h3>
      <ul aria-label={title}>{children}</ul>
    </section>
  );
}

/** No browser tells of a keyboard, but a device that has only a touch screen seldom has one. */
const hasKeyboard = (): boolean => matchMedia('(any-pointer: fine), (any-pointer: none)').matches;

const opens = (dialog: DialogName): Intent => ({ is: 'open-dialog', dialog });

export default function Menu(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const showsMeter = useSession((session) => session.showsMeter);
  const offersHelp = useSession(isHelpOffered);
  // A result has a Share of its own.
  const hasResult = useSession(
    (session) => isWon(session) && offersShare(session) && session.mode.is === 'play',
  );
  return (
    <div className={styles.menu}>
      <Group title={t`For playing`}>
        <Item icon={CircleHelp} name={t`How to play`} does={opens('rules')} />
        {offersHelp && <Item icon={PencilRuler} name={t`Make a puzzle`} does={opens('editor')} />}
        {offersHelp && (
          <Item
            icon={Thermometer}
            name={showsMeter ? t`Hide warmer or colder` : t`Warmer or colder`}
            about={t`Counts as help`}
            does={{ is: 'toggle-meter' }}
          />
        )}
        {!hasResult && <Item icon={Share2} name={t`Share`} does={opens('share')} />}
        <Item icon={Settings} name={t`Settings`} does={opens('settings')} />
        {hasKeyboard() && <Item icon={Keyboard} name={t`Keys`} does={opens('keys')} />}
      </Group>
      <Group title={t`For teaching`}>
        {hasMap(puzzle) && <Item icon={Waypoints} name={t`Map`} does={{ is: 'open-panel', panel: 'map' }} />}
        {offersHelp && (
          <>
            <Item icon={Network} name={t`Search`} does={{ is: 'open-panel', panel: 'search' }} />
            {hasRecursion(puzzle) && (
              <Item icon={Layers} name={t`Recursion`} does={{ is: 'open-panel', panel: 'recursion' }} />
            )}
            <Item icon={ClipboardCheck} name={t`Check my solution`} does={opens('check')} />
            <Item icon={Printer} name={t`Worksheet`} does={opens('worksheet')} />
          </>
        )}
        <Item icon={School} name={t`For a class`} does={opens('class')} />
        <Item icon={ListChecks} name={t`Mark`} does={opens('mark')} />
      </Group>
    </div>
  );
}
