import { plural, t } from '@lingui/core/macro';
import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import type { Session } from '../../game/session/session';
import { kindOf } from '../../kinds';
import { useGame, useSession } from '../../parts/useGame';
import styles from './DiscCount.module.css';

const placeOf = ({ opening, board }: Session): string => `${opening} ${board.count}`;

/** Changes a plain tower's height before its first move. It outlasts the board, so that it keeps the focus. */
export function DiscCount(): ReactNode {
  const game = useGame();
  const puzzle = useSession(({ setup }) => setup.puzzle);
  // Where the last press led. That tower may have saved moves, which must not hide these buttons.
  const [arrival, setArrival] = useState<string>();
  const isOffered = useSession(
    (session) =>
      session.activity.offersSizes &&
      (session.mode.is === 'play' || session.mode.is === 'hint') &&
      (session.board.count === 0n || placeOf(session) === arrival),
  );
  const tower = kindOf(puzzle).plainTower?.(puzzle);
  if (!isOffered || !tower) return null;

  function changeTo(other: Puzzle | undefined): void {
    if (!other) return;
    game.resize(other);
    setArrival(placeOf(game.getState().session));
  }

  return (
    <div className={styles.count} data-part="disc-count">
      <Button
        look="quiet"
        icon={Minus}
        label={t`Fewer discs`}
        aria-disabled={!tower.lower}
        onClick={() => changeTo(tower.lower)}
      />
      <span aria-live="polite">{plural(tower.discs, { one: '# disc', other: '# discs' })}</span>
      <Button
        look="quiet"
        icon={Plus}
        label={t`More discs`}
        aria-disabled={!tower.taller}
        onClick={() => changeTo(tower.taller)}
      />
    </div>
  );
}
