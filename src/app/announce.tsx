// What a screen reader hears: what happened, how things stand now, and whether the game has ended.
import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { create } from 'zustand';
import { answerOnBoard, hasNoMoveLeft, hintedMove, isSolved } from '../game/session/board';
import type { Change, GameEvent } from '../game/session/intents';
import type { Session } from '../game/session/session';
import type { Effect } from '../game/store/session';
import { textOf } from '../kinds/text';
import { numeral } from '../locales/format';
import { describeObjection, movesLeft, noMoveLeft, solvedIn } from '../parts/sentences';

const useAnnouncement = create(() => ({ text: '' }));

export const announce = (text: string): void => useAnnouncement.setState({ text });

export const withFullStops = (sentences: readonly string[]): string =>
  sentences.map((sentence) => t`${sentence}.`).join(' ');

function lastMove({ setup, board: { before, move } }: Session): string {
  return before && move ? textOf(setup.puzzle).move(before, move) : t`Before the first move`;
}

function withBoard(session: Session, event: string): string {
  const [words, { position, arrivedBy }] = [textOf(session.setup.puzzle), session.board];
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
  const { mode, setup, board, isGuest } = session;
  switch (event.is) {
    case 'changed':
      return event.how === 'carried-on'
        ? t`Carrying on without the clock.`
        : withBoard(session, nameOfChange(session, event.how));
    case 'switched':
      if (event.how === 'pasted') return withBoard(session, t`Your list has been played`);
      return withBoard(session, isGuest ? t`Back in the guest game` : t`Back in your game`);
    case 'opened':
      if (isGuest) return withBoard(session, t`The link’s moves have been played`);
      return hasNoMoveLeft(session) ? noMoveLeft() : '';
    case 'followed':
      return withBoard(session, t`Your saved game has changed`);
    case 'left-replay':
      return withBoard(session, t`Back in your game`);
    case 'refused':
      return describeObjection(setup.puzzle, event.objection);
    case 'called':
      return t`Right: it cannot be done`;
    case 'time-up':
      return t`Time is up.`;
    case 'hinted': {
      const [move, answer] = [hintedMove(session), answerOnBoard(session)];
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

export const announceEvents: Effect = (session, events) => {
  const text = events.map((event) => describeEvent(session, event)).findLast((each) => each !== undefined);
  if (text !== undefined) announce(text);
};

export function Announcer(): ReactNode {
  const announcement = useAnnouncement();
  const status = useRef<HTMLOutputElement>(null);
  // A new text node each time, or a screen reader would not hear the same message twice.
  useEffect(() => status.current?.replaceChildren(announcement.text), [announcement]);
  return <output ref={status} className="unseen" />;
}
