// A save can be edited. Once the solver has answered, it catches what no replay of moves can.
import type { Game } from '../../core/game';
import type { Position, Puzzle } from '../../core/puzzle';
import { lengthFound, lengthOf, type Answer } from '../../core/solution';
import { answerAt } from '../solver/answers';
import { ask } from '../solver/task';
import { dailyName, dropResultBelow } from './results';
import { gameKey } from './saves/games';
import { setAside } from './saves/records';
import { dispatch, happened, useSession, type Effect } from './session';
import { follower } from './solver';

/** Nothing where there is no way, and `null` where the solver cannot tell. */
export async function distanceFrom(puzzle: Puzzle, from: Position): Promise<bigint | undefined | null> {
  const finding = await ask('solve', { puzzle: puzzle.notation, from });
  if (!finding || finding.status === 'too-large') return null;
  return lengthFound(puzzle, finding);
}

/** A true leap is along a shortest solution, so it brings the goal nearer by just its length. */
export async function hasFalseLeap(puzzle: Puzzle, { attempt, replaced, undone }: Game): Promise<boolean> {
  for (const history of [attempt, replaced, undone].flatMap((each) => (each ? [each.history] : []))) {
    for (const [index, { move, position, count }] of history.entries()) {
      if (move || index === 0) continue;
      const last = history[index - 1];
      const [before, after] = [
        await distanceFrom(puzzle, last.position),
        await distanceFrom(puzzle, position),
      ];
      if (before === null || after === null) continue;
      if (before === undefined || after === undefined || before - after !== count - last.count) return true;
    }
  }
  return false;
}

export function connectAudit(): Effect {
  const followPar = follower<Answer>();
  return ({ setup, game, isGuest, parked, opening }, events) => {
    if (!happened(events, 'opened', 'dated', 'won')) return;
    const { puzzle, day } = setup;
    // Let go first, so that an answer that was heard before is heard again.
    followPar(undefined, () => undefined);
    followPar(answerAt(puzzle, puzzle.start), (answer) => {
      if (answer.status === 'too-large') return;
      for (const name of day ? [puzzle.notation, dailyName(day)] : [puzzle.notation])
        dropResultBelow(name, lengthOf(answer));
    });
    if (!happened(events, 'opened')) return;
    void hasFalseLeap(puzzle, isGuest && parked ? parked.game : game).then((isFalse) => {
      if (!isFalse || useSession.getState().opening !== opening) return;
      setAside(gameKey(puzzle.notation));
      dispatch({ is: 'open', setup, guest: isGuest ? game : undefined });
    });
  };
}
