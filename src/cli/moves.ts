// A solution's lines, as the command prints them.
import { letterOf, placeOf, type Move, type Position } from '../core/puzzle';
import { unwrap } from '../core/result';
import type { Solution } from '../core/solution';
import { topDisc } from '../puzzles/hanoi/puzzle';
import { MOVE_BY_CODE, sourceOf, targetOf } from '../puzzles/jugs/puzzle';
import type { AnyPuzzle } from '../puzzles/kinds';

export const MOVES_PER_WRITE = 4096;

/** Looking a line up by character codes is several times faster than by the move's text. */
const indexOfMove = (move: Move): number => ((move.charCodeAt(0) & 31) << 5) | (move.charCodeAt(1) & 31);

/** In the form of POJ 3414. */
function judgeLine(code: number): string {
  const [from, to] = [sourceOf(code), targetOf(code)];
  return from && to ? `POUR(${from},${to})` : `${to ? 'FILL' : 'DROP'}(${from || to})`;
}

const JUDGE_LINES = Array<string>(2 ** 10);
for (const [code, move] of MOVE_BY_CODE.entries()) JUDGE_LINES[indexOfMove(move)] = `${judgeLine(code)}\n`;

function poursWithStates(puzzle: AnyPuzzle, moves: readonly Move[], from: Position): string {
  let [lines, position] = ['', from];
  for (const move of moves) {
    position = unwrap(puzzle.play(position, move));
    lines += `${judgeLine(MOVE_BY_CODE.indexOf(move))} (${position.join(', ')})\n`;
  }
  return lines;
}

/** Step, disc, from and to. */
function discLines(moves: readonly Move[], from: Position, skipped: bigint, hasStates: boolean): string {
  const position = [...from];
  let [lines, step] = ['', skipped];
  for (const move of moves) {
    const disc = topDisc(position, move[0]);
    position[disc - 1] = placeOf(move[1]);
    lines += `${++step} ${disc} ${move[0]} ${move[1]}${hasStates ? ` ${position.map(letterOf).join('')}` : ''}\n`;
  }
  return lines;
}

/** One write's worth of the moves that follow the first `skipped`. */
export function linesOfMoves(
  puzzle: AnyPuzzle,
  solution: Solution,
  skipped: bigint,
  hasStates: boolean,
): string {
  const moves = solution.movesAfter(skipped, MOVES_PER_WRITE);
  if (puzzle.kind === 'hanoi') return discLines(moves, solution.positionAfter(skipped), skipped, hasStates);
  if (hasStates) return poursWithStates(puzzle, moves, solution.positionAfter(skipped));
  let lines = '';
  for (const move of moves) lines += JUDGE_LINES[indexOfMove(move)];
  return lines;
}
