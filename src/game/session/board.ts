// The one definition of what the board shows, and so of what the player acts on and help starts from.
import { extendAlong } from '../../core/history';
import { leadsTo, samePosition, type Move, type Position } from '../../core/puzzle';
import { nextMove, remainderOf, type Answer, type Solution } from '../../core/solution';
import { currentStep, historyOf, takeOver, type Timeline } from '../timeline';
import { isGuest, replaysSolution, type Board, type Session } from './session';

/** A step of the game's history, and how far along a solution the board has gone from it. */
function placeOnBoard({ mode, timeline }: Session): { index: number; solution?: Solution; steps: bigint } {
  if (mode.is === 'review') return { index: mode.step, steps: 0n };
  if (mode.is !== 'replay') return { index: timeline.cursor, steps: 0n };
  return mode.of === 'history'
    ? { index: Number(mode.step), steps: 0n }
    : { index: mode.origin, solution: mode.solution, steps: mode.step };
}

/**
 * The game's timeline.
 * If the board shows a step of a replay or a review, it is the timeline after taking over there.
 */
export function timelineOnBoard(session: Session): Timeline {
  const { timeline, setup } = session;
  const history = historyOf(timeline);
  const { index, solution, steps } = placeOnBoard(session);
  if (!solution || steps === 0n)
    return index === timeline.cursor ? timeline : takeOver(timeline, history, index);
  return takeOver(timeline, extendAlong(setup.puzzle, history.slice(0, index + 1), solution, steps));
}

/** The current step of `timelineOnBoard`, found without listing a replay's moves. */
function stepOnBoard(session: Session): Board {
  const history = historyOf(session.timeline);
  const { index, solution, steps } = placeOnBoard(session);
  if (!solution || steps === 0n) return { ...history[index], before: history[index - 1]?.position };
  return {
    position: solution.positionAfter(steps),
    count: history[index].count + steps,
    move: nextMove(solution, steps - 1n),
    before: solution.positionAfter(steps - 1n),
  };
}

export function withBoard(session: Session): Session {
  const shown = session.board;
  const board = stepOnBoard(session);
  if (samePosition(board.position, shown.position)) {
    const isSame =
      board.count === shown.count &&
      board.move === shown.move &&
      String(board.before) === String(shown.before);
    return isSame ? session : { ...session, board: { ...board, position: shown.position } };
  }
  const move = board.count > shown.count ? board.move : shown.move && shown.move[1] + shown.move[0];
  const arrivedBy =
    move && leadsTo(session.setup.puzzle, shown.position, move, board.position) ? move : undefined;
  return { ...session, board: { ...board, arrivedBy } };
}

export const isSolved = ({ setup, board }: Session): boolean => setup.puzzle.isSolved(board.position);

/** The game itself is won, whatever the board shows. */
export const isWon = ({ setup, timeline }: Session): boolean =>
  setup.puzzle.isSolved(currentStep(timeline).position);

/** The player's own win or right claim is on show. */
export const showsOwnResult = (session: Session): boolean =>
  session.mode.is === 'right-claim' || (session.mode.is === 'play' && isWon(session) && !isGuest(session));

/** The only dead end that is pointed out without a hint, since the player can see it for themselves. */
export function hasNoMoveLeft({ setup: { puzzle }, board: { position }, mode }: Session): boolean {
  if (mode.is !== 'play' || puzzle.isSolved(position)) return false;
  return !puzzle.moves.some((move) => puzzle.play(position, move).ok);
}

export function isHelpOffered(session: Session): boolean {
  const { help } = session.activity;
  return help === 'always' || (help === 'after-win' && isWon(session));
}

export const previewOf = ({ panel }: Session): Position | undefined =>
  panel?.is === 'map' || panel?.is === 'search' ? panel.preview : undefined;

/** The way from the board to the goal, where the solver has given it. */
export function answerOnBoard({ mode, known, board }: Session): Answer | undefined {
  if (replaysSolution(mode) && mode.solution)
    return { status: 'solved', solution: remainderOf(mode.solution, mode.step) };
  return known && samePosition(known.position, board.position) ? known.answer : undefined;
}

/** The meter, a hint or a replay is open, and needs the solver's answer for the board's position. */
export const wantsAnswer = ({ mode, showsMeter }: Session): boolean =>
  showsMeter || mode.is === 'hint' || replaysSolution(mode);

export function hintedMove(session: Session): Move | undefined {
  const { mode } = session;
  const answer = mode.is === 'hint' && mode.extent !== 'nudge' ? answerOnBoard(session) : undefined;
  return answer?.status === 'solved' ? nextMove(answer.solution) : undefined;
}

/** The one definition of taking help: a solution, or the distance to the goal, is on the screen. */
export function showsTheWay(session: Session): boolean {
  const { mode, panel } = session;
  if (panel?.is === 'map' && panel.aids.length > 0) return true;
  if (panel?.is === 'search' && panel.place?.hasBeenStepped) return true;
  if (panel?.is === 'why' && !panel.isEarned) return true;
  // A review of a puzzle with no solution has no distances, and says why.
  if (
    mode.is === 'review' &&
    mode.grades?.some(({ distance, isUngraded }) => distance !== undefined || !isUngraded)
  )
    return true;
  // At the goal, the meter has nothing to give away.
  const isAsked = wantsAnswer(session) && (replaysSolution(mode) || !isSolved(session));
  const answer = isAsked ? answerOnBoard(session) : undefined;
  return answer !== undefined && answer.status !== 'too-large';
}
