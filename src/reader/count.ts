// Finds the number of moves that a list states above itself, as an online judge's format asks.
import type { Puzzle } from '../core/puzzle';
import type { ListedStep } from './dialect';
import { folded } from './templates';
import type { TextLine } from './text';
import { isGiven } from './trial';

const COUNT = /^\W{0,3}(?<!-)(\d{1,30})( moves?| steps?)?\W{0,3}$/i;

const countOf = (line?: TextLine): RegExpExecArray | null =>
  COUNT.exec(folded(line?.text.slice(0, 99) ?? ''));

interface Count {
  readonly line: TextLine;
  readonly claimed: bigint;
  /** The number is surely meant as the count, so a wrong one makes the list wrong. */
  readonly isBinding: boolean;
  /** Every move is written in a judge's form, such as `FILL(2)`. */
  readonly isForJudge: boolean;
}

/** A number alone, straight above the moves, is their count. Outside a judge's form it may echo the input. */
export function countIn(
  puzzle: Puzzle,
  lines: readonly TextLine[],
  steps: readonly ListedStep[],
): Count | undefined {
  const moves = steps.flatMap(({ claim }) => (claim.is === 'move' ? claim : []));
  const isForJudge = moves.length > 0 && moves.every(({ form }) => form === 'judge');
  const above = lines.findIndex(({ number }) => number === steps[0]?.line) - 1;
  const isTyped = countOf(lines[above - 1]) || /[:?]\s*$/.test(lines[above - 1]?.text ?? '');
  const index = isForJudge && !isTyped && countOf(lines[above]) ? above : 0;
  const [, digits, noun] = (above !== -1 && countOf(lines[index])) || [];
  if (!digits) return undefined;
  const mayBeEcho = !isForJudge && isGiven(puzzle, Number(digits));
  const isBinding = index === above && moves.length > 0 && !noun && !mayBeEcho;
  return { line: lines[index], claimed: BigInt(digits), isBinding, isForJudge };
}
