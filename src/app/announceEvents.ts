// What a screen reader hears: what happened, how things stand now, and whether the game has ended.

import { t } from '@lingui/core/macro';
import type { Game } from '../game/createGame';
import { answerOnBoard, hasNoMoveLeft, hintedMove, isSolved } from '../game/session/board';
import type { Change, Effect, GameEvent } from '../game/session/intents';
import { isGuest, type Session } from '../game/session/session';
import { textOf } from '../kinds/text';
import { numeral } from '../locales/format';
import { announce, withFullStops } from '../parts/Announcer';
import { describeRefusal, movesLeft, noMoveLeft, solvedIn } from '../parts/sentences';

function lastMove({ setup, board: { before, move } }: Session): string {
  return before && move ? textOf(setup.puzzle).move(before, move) : t`Before the first move`;
}

function withBoard(session: Session, event: string): string {
  const words = textOf(session.setup.puzzle);
  const { position, arrivedBy } = session.board;
  const sentences = [event, (arrivedBy && words.changed?.(position, arrivedBy)) ?? words.position(position)];
  if (isSolved(session) && session.mode.is !== 'replay') sentences.push(solvedIn(session.board.count));
  const text = withFullStops(sentences);
  return hasNoMoveLeft(session) ? `${text} ${noMoveLeft()}` : text;
}

function nameOfChange(session: Session, how: Change): string {
  const { count } = session.board;
  switch (how) {
    case 'moved':
      return lastMove(session);
    case 'undone':
      return t`Undone`;
    case 'redone':
      return t`Redone`;
    case 'restarted':
      return t`Restarted`;
    case 'jumped':
      return count === 0n ? t`Now at the start` : t`Now at move ${{ number: numeral(count) }}`;
    case 'took-over':
      return t`You have taken over`;
    case 'retried':
      return t`Trying again`;
  }
}

function describeEvent(session: Session, event: GameEvent): string | undefined {
  const { mode, setup, board } = session;
  switch (event.is) {
    case 'changed':
      return event.how === 'carried-on'
        ? t`Carrying on without the clock.`
        : withBoard(session, nameOfChange(session, event.how));
    case 'switched':
      if (event.how === 'pasted') return withBoard(session, t`Your list has been played`);
      return withBoard(session, isGuest(session) ? t`Back in the guest game` : t`Back in your game`);
    case 'opened':
      if (isGuest(session)) return withBoard(session, t`The link’s moves have been played`);
      return hasNoMoveLeft(session) ? noMoveLeft() : '';
    case 'followed':
      return withBoard(session, t`Your saved game has changed`);
    case 'left-replay':
      return withBoard(session, t`Back in your game`);
    case 'refused':
      return describeRefusal(setup.puzzle, event.refusal);
    case 'claimed-rightly':
      return t`Right: it cannot be done`;
    case 'time-up':
      return t`Time is up.`;
    case 'hinted': {
      const move = hintedMove(session);
      const answer = answerOnBoard(session);
      if (!move || answer?.status !== 'solved') return undefined;
      return t`Hint: ${{ move: textOf(setup.puzzle).move(board.position, move) }}. ${{ movesLeft: movesLeft(answer.solution.length) }}.`;
    }
    case 'stepped': {
      if (mode.is !== 'replay' || !mode.solution) return undefined;
      const move = mode.step > 0n ? lastMove(session) : t`Before the first move`;
      return withBoard(
        session,
        t`Step ${{ step: numeral(mode.step) }} of ${{ steps: numeral(mode.solution.length) }}: ${move}`,
      );
    }
    default:
      return undefined;
  }
}

export const announceEvents =
  (game: Game): Effect =>
  (session, events) => {
    const text = events.map((event) => describeEvent(session, event)).findLast((each) => each !== undefined);
    if (text !== undefined) announce(game, text);
  };
