// A solution's lines, as the command prints them.
import { letterOf, placeOf, type Move, type Position, type Puzzle } from '../core/puzzle';
import { unwrap } from '../core/result';
import type { Solution } from '../core/solution';
import { topDisc } from '../kinds/hanoi/rules';
import { MOVE_BY_CODE, sourceOf, targetOf } from '../kinds/jugs/rules';
import { stampOf, type Printout, type Stamp } from './printout';

export const MOVES_PER_WRITE = 4096;

/** Looking a line up by character codes is several times faster than by the move's text. */
const indexOfMove = (move: Move): number => ((move.charCodeAt(0) & 31) << 5) | (move.charCodeAt(1) & 31);

/** In the form of POJ 3414. */
function judgeLine(code: number): string {
  const [from, to] = [sourceOf(code), targetOf(code)];
  return from && to ? `POUR(${from},${to})` : `${to ? 'FILL' : 'DROP'}(${from || to})`;
}

const JUDGE_LINES = Array<Stamp>(2 ** 10);
for (const [code, move] of MOVE_BY_CODE.entries())
  JUDGE_LINES[indexOfMove(move)] = stampOf(`${judgeLine(code)}\n`);

function printPours(out: Printout, puzzle: Puzzle, moves: readonly Move[], from: Position): void {
  let position = from;
  for (const move of moves) {
    position = unwrap(puzzle.play(position, move));
    out.add(`${judgeLine(MOVE_BY_CODE.indexOf(move))} (${position.join(', ')})\n`);
  }
}

/** Step, disc, from and to. */
function printDiscs(
  out: Printout,
  moves: readonly Move[],
  from: Position,
  skipped: bigint,
  hasStates: boolean,
): void {
  const position = [...from];
  let step = skipped;
  for (const move of moves) {
    const disc = topDisc(position, move[0]);
    position[disc - 1] = placeOf(move[1]);
    out.add(
      `${++step} ${disc} ${move[0]} ${move[1]}${hasStates ? ` ${position.map(letterOf).join('')}` : ''}\n`,
    );
  }
}

/** Adds one write's worth of the moves that follow the first `skipped`. */
export function printMoves(
  out: Printout,
  puzzle: Puzzle,
  solution: Solution,
  skipped: bigint,
  hasStates: boolean,
): void {
  const moves = solution.movesAfter(skipped, MOVES_PER_WRITE);
  if (puzzle.kind === 'hanoi') printDiscs(out, moves, solution.positionAfter(skipped), skipped, hasStates);
  else if (hasStates) printPours(out, puzzle, moves, solution.positionAfter(skipped));
  else for (const move of moves) out.stamp(JUDGE_LINES[indexOfMove(move)]);
}
