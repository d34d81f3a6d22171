import type { Move, Position } from '../core/puzzle';
import { currentStep, type Game } from '../core/game';
import type { History } from '../core/history';
import { counted } from '../core/words';
import { kindNamed, type AnyPuzzle } from '../puzzles/kinds';

export const describeMove = (puzzle: AnyPuzzle, before: Position, move: Move): string =>
  kindNamed(puzzle.kind).describeMove(before, move);

export const describePosition = (puzzle: AnyPuzzle, position: Position): string =>
  kindNamed(puzzle.kind).describePosition(puzzle, position);

export function describeStep(puzzle: AnyPuzzle, history: History, index: number): string {
  if (index === 0) return 'Start';
  const [before, { move, count }] = [history[index - 1], history[index]];
  return move
    ? describeMove(puzzle, before.position, move)
    : `${counted(count - before.count, 'move')} from the replay`;
}

/** What happened, how things stand now, and the win if it is one. */
export function announcement(event: string, puzzle: AnyPuzzle, { attempt }: Game): { text: string } {
  const { position, count } = currentStep(attempt);
  const win = puzzle.isSolved(position) ? ` Solved in ${counted(count, 'move')}.` : '';
  return { text: `${event}. ${describePosition(puzzle, position)}.${win}` };
}
