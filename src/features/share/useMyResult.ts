// Says how it went, and nothing of how it was done.
import { linkTo } from '../../parts/linkTo';
import { useGame, useProgress } from '../../parts/useGame';
import { dailyName } from '../../game/progress';
import { timeOfWin } from '../../game/session/clock';
import { branchOf, currentStep } from '../../game/timeline';
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { dareOf, type Dare } from '../../core/dare';
import { lastStep, replay, type History } from '../../core/history';
import { isMistake, type Grade } from '../../core/review';
import { starsFor, type Win } from '../../core/score';
import { isWon } from '../../game/session/board';
import { isGuest, type Session } from '../../game/session/session';
import { levelWith } from '../../levels/path';
import { numeral } from '../../locales/format';
import type { Setup } from '../../notation/notation';
import { describeScore } from '../../parts/sentences';
import { useBest } from '../../parts/useBest';
import { useTask } from '../../parts/solver/useTask';

/** Filled and hollow, so that they differ without their colour. */
const [GOOD_MOVE, WASTED_MOVE] = ['🟩', '🔲'];

/** The dare that brought the player here is not theirs to pass on, and their steps would give the way away. */
export const toPassOn = ({ options, ...setup }: Setup, beat?: Dare): Setup => ({
  ...setup,
  options: { ...options, beat, view: options?.view === 'steps' ? undefined : options?.view },
});

const starsOf = ({ moves, isUnaided }: Win, par: bigint): string =>
  (isUnaided ? '★' : '✦').repeat(starsFor(moves, par)).padEnd(3, isUnaided ? '☆' : '✧');

function describeWin(win: Win, dare: Dare, best: bigint): string {
  const [stars, score, par] = [starsOf(win, best), describeScore(dare), numeral(best)];
  return win.isUnaided
    ? t`${stars} ${score}, par ${par}, unaided`
    : t`${stars} ${score}, par ${par}, with help`;
}

function messageOf(setup: Setup, lines: readonly string[], beat?: Dare): string {
  const level = levelWith(setup.puzzle.notation);
  const name = setup.day ?? (level ? i18n._(level.name) : setup.puzzle.notation);
  const link = linkTo(toPassOn(setup, beat));
  return [t`Four Gallons, ${name}`, ...lines, ...(beat ? [t`Can you beat that?`] : []), link].join('\n');
}

interface FirstAttempt {
  readonly history: History;
  readonly isHelped: boolean;
}

function dailyMessage(
  setup: Setup,
  { history, isHelped }: FirstAttempt,
  grades: readonly Grade[],
  par: bigint,
): string {
  const squares = grades
    .slice(1)
    .map((grade) => (isMistake(grade) ? WASTED_MOVE : GOOD_MOVE))
    .join('');
  const { position, count: moves } = lastStep(history);
  const dare = dareOf(moves, !isHelped);
  if (setup.puzzle.isSolved(position))
    return messageOf(setup, [describeWin({ moves, isUnaided: !isHelped }, dare, par), squares], dare);
  const restarted = isHelped ? t`Solved after a restart, with help` : t`Solved after a restart, unaided`;
  return messageOf(setup, [restarted, `${squares}↩`]);
}

/** A message about a daily's first attempt; else the win on the board; else the player's best. Nothing before a win. */
export function useMyResult(session: Session): string | undefined {
  const { reviewOf } = useGame().solver;
  const { setup, activity, timeline } = session;
  const { puzzle, day } = setup;
  const { par, win: best } = useBest(puzzle);
  // Set work shows nothing of the player's own games.
  const first = useProgress(({ results, firstAttempts }) =>
    day && activity.showsPath && results.has(dailyName(day)) ? firstAttempts.get(day) : undefined,
  );
  const history = useMemo(() => replay(puzzle, first?.moves ?? []).history, [puzzle, first]);
  const { value: review } = useTask(reviewOf(puzzle, history));
  const finish = isWon(session) && !isGuest(session) ? branchOf(timeline).finish : undefined;
  const win = finish
    ? { moves: currentStep(timeline).count, isUnaided: finish.isUnaided }
    : activity.showsPath && best;
  if (!win || par === undefined || win.moves < par) return undefined;
  if (first)
    return review?.ok
      ? dailyMessage(setup, { history, isHelped: first.helped }, review.value, par)
      : undefined;
  // A daily that was won on another occasion has no result to share yet.
  if (activity.earns.includes('day') && !finish) return undefined;
  const dare = dareOf(win.moves, win.isUnaided, finish && timeOfWin(session)?.used);
  return messageOf(setup, [describeWin(win, dare, par)], dare);
}
