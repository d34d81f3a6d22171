import type { History } from '../core/history';
import type { Move, Position } from '../core/puzzle';
import { counted, numeral } from '../core/words';
import { kindNamed, type AnyPuzzle } from './kinds';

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

export const nameOfStep = (history: History, index: number): string =>
  index === 0 ? 'the start' : `move ${numeral(history[index].count)}`;
