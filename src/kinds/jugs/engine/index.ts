import { censusOfTotals } from '../../../core/census';
import type { Engine } from '../../../core/engine';
import { lengthFound } from '../../../core/solution';
import { JugPuzzle } from '../rules';
import { jugRecipes } from './draw';
import { jugKeys } from './keys';
import { nearestJugs } from './nearest';
import { jugPlan } from './plan';
import { printPours } from './print';
import { movesByRound } from './rounds';
import { jugSolver } from './solver';
import { sweepAlone } from './sweep';

export const jugsEngine: Engine<JugPuzzle> = {
  solverFor: jugSolver,
  distanceFromStart({ capacities, start, hasTap, hasDrain }, to, onProgress) {
    const wanted = to.map((amount, jug) => ({ jug, amount }));
    const aimed = new JugPuzzle(capacities, { type: 'named', wanted }, start, hasTap, hasDrain);
    return lengthFound(aimed, jugSolver(aimed)(start, onProgress));
  },
  census(puzzle, onProgress) {
    const { is, totals } = sweepAlone(puzzle, puzzle.start, undefined, onProgress);
    return censusOfTotals(totals, is === 'exhausted');
  },
  print: printPours,
  keysFor: jugKeys,
  plan: jugPlan,
  nearest: nearestJugs,
  movesByRound,
  recipes: jugRecipes,
};
