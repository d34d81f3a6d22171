import { t } from '@lingui/core/macro';
import { AnimatePresence, m } from 'framer-motion';
import { ChevronsDown, ChevronsUp, X } from 'lucide-react';
import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { Boundary } from '../controls/Boundary';
import { Button } from '../controls/Button';
import { useArrival } from '../controls/motion';
import { onDemand } from '../controls/onDemand';
import { panelShown, type PanelName } from '../game/session/panels';
import { useGame, useSession } from '../parts/useGame';
import styles from './Panel.module.css';

const PANELS: Record<
  PanelName,
  { readonly names: () => [title: string, close: string]; readonly Body: ComponentType }
> = {
  map: {
    names: () => [t`Map`, t`Close map`],
    Body: onDemand(() => import('../features/lessons/map/PuzzleMap')),
  },
  search: {
    names: () => [t`Search`, t`Close search`],
    Body: onDemand(() => import('../features/lessons/search/SearchLesson')),
  },
  review: {
    names: () => [t`Review`, t`Close review`],
    Body: onDemand(() => import('../features/review/Review')),
  },
  recursion: {
    names: () => [t`Recursion`, t`Close recursion`],
    Body: onDemand(() => import('../features/lessons/RecursionLesson')),
  },
  why: {
    names: () => [t`Why`, t`Close why`],
    Body: onDemand(() => import('../features/lessons/why/Why')),
  },
};

/** Beside the board on a wide screen. On a phone it is a sheet under the board, which can take the screen. */
function Sheet({ name }: { readonly name: PanelName }): ReactNode {
  const { dispatch } = useGame();
  const notation = useSession(({ setup }) => setup.puzzle.notation);
  const [isFull, setIsFull] = useState(false);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    // An embedded board must not take the focus from its host.
    if (parent === window || document.hasFocus()) section.current?.focus();
  }, []);
  const { names, Body } = PANELS[name];
  const [title, close] = names();
  return (
    <m.section
      ref={section}
      {...useArrival(18)}
      className={styles.panel}
      data-part="panel"
      data-name={name}
      data-full={isFull || undefined}
      aria-label={title}
      tabIndex={-1}
    >
      <div className={styles.head}>
        <h2>{title}</h2>
        <Button
          look="quiet"
          className={styles.size}
          icon={isFull ? ChevronsDown : ChevronsUp}
          label={isFull ? t`Show the board` : t`Fill the screen`}
          onClick={() => setIsFull(!isFull)}
        />
        <Button look="quiet" icon={X} label={close} onClick={() => dispatch({ is: 'open-panel' })} />
      </div>
      <div className={styles.body} data-part="panel-body">
        <Boundary key={notation}>
          <Body />
        </Boundary>
      </div>
    </m.section>
  );
}

export function Panel(): ReactNode {
  const name = useSession(panelShown);
  return <AnimatePresence>{name && <Sheet key={name} name={name} />}</AnimatePresence>;
}
