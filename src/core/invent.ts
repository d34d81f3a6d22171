import type { Difficulty, Engine, OnProgress, Recipe } from './engine';
import { hasWrongOpenings, isRepetitive, isWonByRound, openingsOf } from './interest';
import type { Position, Puzzle } from './puzzle';
import type { Random } from './random';
import { lengthOf, toAnswer, type Answer } from './solution';

/** Together these keep a hopeless request to about a second. */
const MOST_DRAWS = 3000;
const MOST_POSITIONS_PER_SEARCH = 20_000;

/** The cheap tests come first, as most draws fail one of them. */
function isWorthPlaying<P extends Puzzle>(
  engine: Engine<P>,
  puzzle: P,
  { par: [least, most], mostGoodShare = 1 }: Recipe<P>,
): boolean {
  const solver = engine.solverFor(puzzle);
  const solve = (from: Position): Answer =>
    toAnswer(puzzle, solver(from, undefined, MOST_POSITIONS_PER_SEARCH));
  const answer = solve(puzzle.start);
  if (answer.status !== 'solved') return false;
  const { solution } = answer;
  const par = Number(solution.length);
  if (par < least || par > most) return false;
  if (isRepetitive(solution.movesAfter(0n, par)) || isWonByRound(engine, puzzle, par)) return false;

  const openings = openingsOf(puzzle);
  const wrong = Math.max(1, openings.length - Math.floor(openings.length * mostGoodShare));
  return hasWrongOpenings(openings, wrong, (opening) => {
    const onwards = solve(opening);
    return onwards.status !== 'too-large' && lengthOf(onwards) !== solution.length - 1n;
  });
}

/** Draws puzzles until one has a par in range, a first move that matters, and no routine that wins. It may give up. */
export function invent<P extends Puzzle>(
  engine: Engine<P>,
  random: Random,
  difficulty: Difficulty,
  onProgress?: OnProgress,
): P | undefined {
  const recipe = engine.recipes?.[difficulty];
  if (!recipe) return undefined;
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const puzzle = recipe.draw(random);
    if (isWorthPlaying(engine, puzzle, recipe)) return puzzle;
    onProgress?.(draws);
  }
  return undefined;
}
