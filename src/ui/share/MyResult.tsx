// Says how it went, and nothing of how it was done.
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import { currentStep } from '../../core/game';
import { playMoves, type History } from '../../core/history';
import { isMistake } from '../../core/review';
import { starsFor, type Win } from '../../core/score';
import { isWon } from '../../game/session/board';
import type { Session } from '../../game/session/session';
import { dailyName, useResults } from '../../game/store/results';
import { readDaily } from '../../game/store/saves/dailies';
import { reviewOf } from '../../game/store/solver';
import { levelWith } from '../../levels/path';
import { numeral } from '../../locales/format';
import { writeHash, type Setup } from '../../notation/notation';
import { useBest } from '../result/useBest';
import { useTask } from '../solver/useTask';
import { Offer } from './Offer';

/** Filled and hollow, so that they differ without their colour. */
const [GOOD_MOVE, WASTED_MOVE] = ['🟩', '🔲'];

export const linkTo = (setup: Setup): string => location.origin + location.pathname + writeHash(setup);

function describeWin({ moves: made, isUnaided }: Win, best: bigint): string {
  const stars = '★'.repeat(starsFor(made, best)).padEnd(3, '☆');
  const [count, moves, par] = [Number(made), numeral(made), numeral(best)];
  return isUnaided
    ? plural(count, {
        one: `${stars} ${moves} move, par ${par}, unaided`,
        other: `${stars} ${moves} moves, par ${par}, unaided`,
      })
    : plural(count, {
        one: `${stars} ${moves} move, par ${par}, with help`,
        other: `${stars} ${moves} moves, par ${par}, with help`,
      });
}

function ResultOffer({
  setup,
  lines,
}: {
  readonly setup: Setup;
  readonly lines: readonly string[];
}): ReactNode {
  const level = levelWith(setup.puzzle.notation);
  const name = setup.day ?? (level ? i18n._(level.name) : setup.puzzle.notation);
  const text = [t`Four Gallons, ${name}`, ...lines, linkTo(setup)].join('\n');
  return <Offer title={t`My result`} action={t`Share my result`} text={text} isLink={false} />;
}

interface DailyProps {
  readonly setup: Setup;
  readonly history: History;
  readonly isHelped: boolean;
  readonly par: bigint;
}

function FirstAttempt({ setup, history, isHelped, par }: DailyProps): ReactNode {
  const { value: review } = useTask(reviewOf(setup.puzzle, history));
  if (!review?.ok) return null;
  const squares = review.value
    .slice(1)
    .map((grade) => (isMistake(grade) ? WASTED_MOVE : GOOD_MOVE))
    .join('');
  const { position, count } = history[history.length - 1];
  const restarted = isHelped ? t`Solved after a restart, with help` : t`Solved after a restart, unaided`;
  const lines = setup.puzzle.isSolved(position)
    ? [describeWin({ moves: count, isUnaided: !isHelped }, par), squares]
    : [restarted, `${squares}↩`];
  return <ResultOffer setup={setup} lines={lines} />;
}

/** A daily's first attempt; else the win on the board; else the player's best. */
export function MyResult({ session }: { readonly session: Session }): ReactNode {
  const { setup, game, isGuest } = session;
  const { par, win: best } = useBest(setup.puzzle);
  const isDayWon = useResults((results) => results.has(dailyName(setup.day ?? '')));
  const first = useMemo(() => {
    const daily = setup.day && readDaily(setup.day);
    const history = daily ? playMoves(setup.puzzle, daily.moves) : undefined;
    return daily && history?.ok ? { history: history.value, isHelped: daily.helped } : undefined;
  }, [setup]);
  if (!best || par === undefined || (setup.day && !isDayWon)) return null;
  if (first) return <FirstAttempt {...first} setup={setup} par={par} />;
  const { attempt } = game;
  const win =
    isWon(session) && !isGuest
      ? { moves: currentStep(attempt).count, isUnaided: attempt.wonUnaided === true }
      : best;
  return <ResultOffer setup={setup} lines={[describeWin(win, par)]} />;
}
