// Says how it went, and nothing of how it was done.
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import type { Dare } from '../../core/dare';
import { currentStep } from '../../core/game';
import { firstStep, lastStep, playMoves, type History } from '../../core/history';
import { isMistake, type Grade } from '../../core/review';
import { starsFor, type Win } from '../../core/score';
import { isWon } from '../../game/session/board';
import { timeOfGame } from '../../game/session/clock';
import type { Session } from '../../game/session/session';
import { dailyName, useResults } from '../../game/store/results';
import { readDaily } from '../../game/store/saves/dailies';
import { reviewOf } from '../../game/store/solver';
import { levelWith } from '../../levels/path';
import { numeral } from '../../locales/format';
import { isAssigned } from '../../notation/assignment';
import { writeHash, type Setup } from '../../notation/notation';
import { describeScore } from '../../parts/sentences';
import { useBest } from '../../parts/useBest';
import { useTask } from '../../parts/solver/useTask';

/** Filled and hollow, so that they differ without their colour. */
const [GOOD_MOVE, WASTED_MOVE] = ['🟩', '🔲'];

export const linkTo = (setup: Setup): string => location.origin + location.pathname + writeHash(setup);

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
  if (setup.puzzle.isSolved(position))
    return messageOf(setup, [describeWin({ moves, isUnaided: !isHelped }, { moves }, par), squares], {
      moves,
    });
  const restarted = isHelped ? t`Solved after a restart, with help` : t`Solved after a restart, unaided`;
  return messageOf(setup, [restarted, `${squares}↩`]);
}

/** A message about a daily's first attempt; else the win on the board; else the player's best. Nothing before a win. */
export function useMyResult(session: Session): string | undefined {
  const { setup, game, isGuest } = session;
  const { puzzle } = setup;
  const day = isAssigned(setup) ? undefined : setup.day;
  const isOnBoard = isWon(session) && !isGuest;
  const { par, win: own } = useBest(puzzle);
  // An assignment shows nothing of the player's own games.
  const best = isAssigned(setup) ? undefined : own;
  const isDayWon = useResults((results) => results.has(dailyName(day ?? '')));
  const [first, history] = useMemo(() => {
    const daily = day ? readDaily(day) : undefined;
    const played = daily && playMoves(puzzle, daily.moves);
    return played?.ok ? [daily, played.value] : [undefined, [firstStep(puzzle)]];
  }, [puzzle, day]);
  const { value: review } = useTask(reviewOf(puzzle, history));
  const win = isOnBoard
    ? { moves: currentStep(game.attempt).count, isUnaided: game.attempt.wonUnaided === true }
    : best;
  if (!win || (!best && !isAssigned(setup)) || par === undefined || (day && !isDayWon)) return undefined;
  if (first)
    return review?.ok
      ? dailyMessage(setup, { history, isHelped: first.helped }, review.value, par)
      : undefined;
  const dare = { moves: win.moves, seconds: isOnBoard ? timeOfGame(session)?.used : undefined };
  return messageOf(setup, [describeWin(win, dare, par)], dare);
}
