// What opens over a game without changing its moves.
import { withHelp } from '../core/game';
import type { Move, Position } from '../core/puzzle';
import { commit, isWon, useSession, type DialogName, type Session } from './session';

/** Closes whatever has taken the board's place. */
export const backToGame = ({ panel, message }: Session): Partial<Session> => ({
  hint: undefined,
  replay: undefined,
  reviewed: undefined,
  previewed: undefined,
  panel: panel === 'map' ? panel : undefined,
  message: message.isRefusal ? { text: '' } : message,
});

export function closeHelp(): void {
  commit(backToGame);
}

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

export function openPanel(panel: Session['panel']): void {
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

export function toggleMeter(): void {
  commit(({ showsMeter }) => ({ showsMeter: !showsMeter }));
}

export function markHelped(): void {
  commit(({ game }) => ({ game: withHelp(game) }));
}

export function reviewStep(reviewed: number, text: string): void {
  useSession.setState({ reviewed, message: { text } });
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
