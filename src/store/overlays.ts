// What opens over the game, or shows on the board in its place, without changing a move.
import type { Move, Position } from '../core/puzzle';
import { announcement } from './announce';
import { commit, useSession, type DialogName, type Session } from './session';

/** Closes all that stands in for the player's own game. Only the map follows a game as it goes. */
export const backToGame = ({ panel, message }: Session): Partial<Session> => ({
  hint: undefined,
  replay: undefined,
  reviewed: undefined,
  previewed: undefined,
  panel: panel === 'map' ? panel : undefined,
  message: message.isRefusal ? { text: '' } : message,
});

export function closeHelp(): void {
  commit((session) => ({
    ...backToGame(session),
    ...(session.replay && { message: announcement('Back in your game', session.setup.puzzle, session.game) }),
  }));
}

export function openPanel(panel: Session['panel']): void {
  if (panel === useSession.getState().panel) return;
  commit((session) => ({
    ...(panel === 'review' && backToGame(session)),
    panel,
    reviewed: undefined,
    previewed: undefined,
  }));
}

export function openDialog(dialog: DialogName | undefined): void {
  commit(({ replay }) => ({ dialog, replay: replay && { ...replay, isPlaying: false } }));
}

export function reviewStep(reviewed: number): void {
  useSession.setState({ reviewed });
}

export function preview(previewed: Position | undefined): void {
  useSession.setState({ previewed });
}

export function markMove(markedMove: Move | undefined): void {
  useSession.setState({ markedMove });
}

export function shineOn(spotlight: readonly number[] | undefined): void {
  useSession.setState({ spotlight });
}
