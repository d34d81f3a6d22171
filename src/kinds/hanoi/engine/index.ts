import { censusOfTotals } from '../../../core/census';
import type { Engine, Excerpt } from '../../../core/engine';
import { letterOf, placeOf } from '../../../core/puzzle';
import { plainEngine } from '../../../core/search';
import { lengthFound } from '../../../core/solution';
import { shouldGoRound } from '../recursion';
import { HanoiPuzzle, topDisc } from '../rules';
import { threePegCensus } from './census';
import { hanoiRecipes } from './draw';
import { fourPegSolver, sweepFourPegs } from './fourPegs';
import { hanoiKeys } from './keys';
import { restrictedSolver, sweepRestricted } from './restricted';
import { movesByRound } from './rounds';

type Search = Pick<Engine<HanoiPuzzle>, 'solverFor' | 'census'>;

const byRecursion: Search = {
  solverFor:
    ({ goal }) =>
    (from) => ({ status: 'solved', route: { from, plan: Number(shouldGoRound(from, goal)) } }),
  census: ({ start }) => threePegCensus(start),
};

const onFourPegs: Search = {
  solverFor: ({ goal }) => fourPegSolver(goal),
  census: ({ start }, onProgress) => censusOfTotals(sweepFourPegs(start, onProgress)),
};

const withRestrictedMoves: Search = {
  solverFor: restrictedSolver,
  census: (puzzle) => censusOfTotals(sweepRestricted(puzzle)),
};

/** Each tuned search serves the cases named here. A rule that is added to the notation starts with the plain one. */
function searchFor({ pegs, rule }: HanoiPuzzle): Search {
  if (pegs === 3 && rule === 'free') return byRecursion;
  if (pegs === 4 && rule === 'free') return onFourPegs;
  if (pegs === 3 && (rule === 'adjacent' || rule === 'cyclic')) return withRestrictedMoves;
  return plainEngine();
}

/** Step, disc, from and to. */
function printDiscs({ moves, from, skipped, hasStates }: Excerpt): string {
  const position = [...from];
  let lines = '';
  let step = skipped;
  for (const move of moves) {
    const disc = topDisc(position, move[0]);
    position[disc - 1] = placeOf(move[1]);
    lines += `${++step} ${disc} ${move[0]} ${move[1]}${hasStates ? ` ${position.map(letterOf).join('')}` : ''}\n`;
  }
  return lines;
}

export const hanoiEngine: Engine<HanoiPuzzle> = {
  solverFor: (puzzle) => searchFor(puzzle).solverFor(puzzle),
  distanceFromStart({ pegs, start, rule }, to, onProgress) {
    const aimed = new HanoiPuzzle(pegs, start, to, rule);
    return lengthFound(aimed, hanoiEngine.solverFor(aimed)(start, onProgress));
  },
  census: (puzzle, onProgress) => searchFor(puzzle).census(puzzle, onProgress),
  print: (_, excerpt) => printDiscs(excerpt),
  keysFor: hanoiKeys,
  movesByRound,
  recipes: hanoiRecipes,
};
