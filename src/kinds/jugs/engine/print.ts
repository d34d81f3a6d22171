// A solution's lines, as the command prints them.
import type { Excerpt } from '../../../core/engine';
import type { Move } from '../../../core/puzzle';
import { unwrap } from '../../../core/result';
import { JugPuzzle, MOVE_BY_CODE, sourceOf, targetOf } from '../rules';

/** Looking a line up by character codes is several times faster than by the move's text. */
const indexOfMove = (move: Move): number => ((move.charCodeAt(0) & 31) << 5) | (move.charCodeAt(1) & 31);

/** In the form of POJ 3414. */
function judgeLine(code: number): string {
  const from = sourceOf(code);
  const to = targetOf(code);
  return from && to ? `POUR(${from},${to})` : `${to ? 'FILL' : 'DROP'}(${from || to})`;
}

const JUDGE_LINES = Array<string>(2 ** 10);
for (const [code, move] of MOVE_BY_CODE.entries()) JUDGE_LINES[indexOfMove(move)] = `${judgeLine(code)}\n`;

export function printPours(puzzle: JugPuzzle, { moves, from, hasStates }: Excerpt): string {
  let lines = '';
  let position = from;
  for (const move of moves) {
    if (hasStates) {
      position = unwrap(puzzle.play(position, move));
      lines += `${judgeLine(MOVE_BY_CODE.indexOf(move))} (${position.join(', ')})\n`;
    } else lines += JUDGE_LINES[indexOfMove(move)];
  }
  return lines;
}
