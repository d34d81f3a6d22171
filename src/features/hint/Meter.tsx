import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { lengthOf } from '../../core/solution';
import { answerOnBoard } from '../../game/session/board';
import { replaysSolution } from '../../game/session/session';
import { numeral } from '../../locales/format';
import { useAnswer } from '../../parts/solver/useTask';
import { useSession } from '../../parts/useGame';
import styles from './Meter.module.css';

function describeDistance(left: bigint, before: bigint | undefined): string {
  const moves = numeral(left);
  if (before === undefined) return t`${moves} to go`;
  if (left === before) return t`No nearer: ${moves} to go`;
  return left < before ? t`Warmer: ${moves} to go` : t`Colder: ${moves} to go`;
}

export function Meter(): ReactNode {
  const session = useSession((whole) => whole);
  const {
    setup: { puzzle },
    board,
    mode,
  } = session;
  const answer = answerOnBoard(session);
  const left = lengthOf(answer);
  // Each step of a solution is one nearer, which needs no search.
  const isOnSolution = replaysSolution(mode) && mode.step > 0n;
  const searched = lengthOf(useAnswer(puzzle, isOnSolution ? undefined : board.before).value);
  const before = board.before && (isOnSolution ? (left ?? 0n) + 1n : searched);
  const { state } = useAnswer(puzzle, isOnSolution ? undefined : board.position);
  const par = lengthOf(useAnswer(puzzle).value) ?? 1n;

  function unknown(): string {
    if (answer?.status === 'hidden') return t`Some units are hidden`;
    if (answer) return answer.status === 'impossible' ? t`Frozen: no way from here` : t`Too far to search`;
    return state.status === 'working' || state.status === 'done' ? t`Searching…` : t`The search has stopped`;
  }
  return (
    <p className={styles.meter}>
      <meter
        aria-label={t`Nearness to the goal`}
        value={left === undefined ? 0 : Math.max(0.04, 1 - Number(left) / (Number(par) * 1.25 || 1))}
      />
      <b>{left === undefined ? unknown() : describeDistance(left, before)}</b>
    </p>
  );
}
