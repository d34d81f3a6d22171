import { AnimatePresence } from 'framer-motion';
import { useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { Boundary } from '../controls/Boundary';
import { Arriving } from '../controls/motion';
import { Hint } from '../features/hint/Hint';
import { Moves } from '../features/play/Moves';
import { Replay } from '../features/replay/Replay';
import { Result } from '../features/result/Result';
import { RightClaim } from '../features/result/RightClaim';
import { isWon } from '../game/session/board';
import { isTimeUp } from '../game/session/clock';
import type { Session } from '../game/session/session';
import { useSession } from '../parts/useGame';
import styles from './Dock.module.css';

type CardName = 'replay' | 'hint' | 'right-claim' | 'win' | 'timeUp' | 'moves';

/** A card takes the session as a prop, so that it stays as it was while it fades. */
const CARDS: Record<CardName, ComponentType<{ readonly session: Session }>> = {
  replay: Replay,
  hint: Hint,
  'right-claim': RightClaim,
  win: Result,
  timeUp: Result,
  moves: Moves,
};

export function cardOf(session: Session, isSettled: boolean): CardName {
  const { mode } = session;
  if (mode.is === 'replay' || mode.is === 'hint' || mode.is === 'right-claim') return mode.is;
  if (isWon(session)) return isSettled || mode.is === 'review' ? 'win' : 'moves';
  return isTimeUp(session) ? 'timeUp' : 'moves';
}

/** The strip under the board, which shows one card at a time. */
export function Dock({ name }: { readonly name: CardName }): ReactNode {
  const session = useSession((whole) => whole);
  const Card = CARDS[name];
  const dock = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (name === 'moves' || !dock.current || (parent !== window && !document.hasFocus())) return undefined;
    // A tall board on a short screen would leave what has just opened out of sight.
    const observer = new ResizeObserver(([{ target }]) => target.scrollIntoView({ block: 'nearest' }));
    observer.observe(dock.current);
    return () => observer.disconnect();
  }, [name]);

  return (
    <div ref={dock} className={styles.dock} data-part="dock">
      <AnimatePresence initial={false}>
        <Arriving key={name} className={styles.place}>
          <Boundary>
            <Card session={session} />
          </Boundary>
        </Arriving>
      </AnimatePresence>
    </div>
  );
}
