// Help that costs the unaided mark. The replay has a file of its own.
import { withHelp } from '../core/game';
import { nextMove } from '../core/solution';
import { answerAt } from '../solver/answers';
import { say } from './announce';
import { backToGame } from './overlays';
import { play } from './play';
import { commit, isWon, positionOf, useSession } from './session';

export function showHint(extent: 'next' | 'all' = 'next'): void {
  commit((session) =>
    isWon(session)
      ? {
          ...backToGame(session),
          message: { text: 'This is solved already: no hint needed.', isRefusal: true },
        }
      : { ...backToGame(session), game: withHelp(session.game), hint: extent },
  );
}

export function playHint(): void {
  const session = useSession.getState();
  const state = session.hint && answerAt(session.setup.puzzle, positionOf(session)).getState();
  const move = state?.status === 'done' && state.value.status === 'solved' && nextMove(state.value.solution);
  if (move) play(move);
  else if (!session.hint) say('There is no hint to play. Ask for one first.', true);
}

export function toggleMeter(): void {
  commit(({ showsMeter }) => ({ showsMeter: !showsMeter }));
}

export function markHelped(): void {
  commit(({ game }) => ({ game: withHelp(game) }));
}
