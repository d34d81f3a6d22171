import type { Engine, Excerpt } from '../../../core/engine';
import { samePosition } from '../../../core/puzzle';
import { unwrap } from '../../../core/result';
import { plainCensus, plainSolver } from '../../../core/search';
import { lengthFound } from '../../../core/solution';
import type { TubePuzzle } from '../rules';
import { deal } from './deal';
import { nearest, nearestByExtra } from './nearest';
import { tubeSolver } from './solver';

/** The lesson counts positions as the player sees them, with no tube standing in for another, and there are many. */
const MOST_COUNTED = 50_000;

function print(puzzle: TubePuzzle, { moves, from, hasStates }: Excerpt): string {
  let lines = '';
  let position = from;
  for (const move of moves) {
    position = unwrap(puzzle.play(position, move));
    lines += `${move[0]} ${move[1]}${hasStates ? ` ${puzzle.write(position)}` : ''}\n`;
  }
  return lines;
}

export const tubesEngine: Engine<TubePuzzle> = {
  solverFor: tubeSolver,
  distanceFromStart: (puzzle, to, onProgress) =>
    lengthFound(
      puzzle,
      plainSolver(puzzle, (position) => samePosition(position, to))(puzzle.start, onProgress, MOST_COUNTED),
    ),
  census: (puzzle, onProgress) => plainCensus(puzzle, onProgress, MOST_COUNTED),
  nearest,
  nearestByExtra,
  print,
  toPublicPosition: (puzzle, position) => position.map((tube) => puzzle.spell(tube)),
  recipes: {
    easy: { draw: (random) => deal(random, random(3, 4), 4, random(1, 2)), par: [8, 14] },
    medium: { draw: (random) => deal(random, random(6, 8), 4, 2), par: [19, 28] },
    hard: { draw: (random) => deal(random, random(10, 12), 4, 2), par: [33, 44] },
  },
};
