// Which puzzle the picture shows, and by what way.
import type { Move } from '../../../../core/puzzle';
import type { Answer } from '../../../../core/solution';
import { TubePuzzle, type Rule } from '../../rules';
import { PALETTE, tubeOf } from '../../tube';
import { bestTry } from './bestTry';

/** On a phone, the marks of a larger rack run together. */
const MOST_PLACES = 112;
const SOLVABLE = ['RYB', 'YBR', 'BRY', ''];
const IMPOSSIBLE = ['RYB', 'RYB', 'RYB', ''];

interface Shown {
  readonly puzzle: TubePuzzle;
  readonly moves: readonly Move[];
}

/** Each holds as much as the first has. */
export const tubesOf = (tubes: readonly string[], rule: Rule): TubePuzzle =>
  new TubePuzzle(
    tubes.map((tube) => tubeOf(Array.from(tube, (letter) => PALETTE.indexOf(letter) + 1))),
    tubes.map(() => tubes[0].length),
    { rule },
  );

function standIn(tubes: readonly string[], { rule }: TubePuzzle): Shown {
  const puzzle = tubesOf(tubes, rule);
  return { puzzle, moves: bestTry(puzzle) ?? [] };
}

export function shownFor(puzzle: TubePuzzle, answer: Answer): Shown {
  const fits = !puzzle.hasHidden && puzzle.sizes.length * puzzle.largestSize <= MOST_PLACES;
  if (fits && answer.status === 'solved')
    return { puzzle, moves: answer.solution.movesAfter(0n, Number(answer.solution.length)) };
  if (answer.status !== 'impossible') return standIn(SOLVABLE, puzzle);
  const moves = fits ? bestTry(puzzle) : undefined;
  return moves ? { puzzle, moves } : standIn(IMPOSSIBLE, puzzle);
}
