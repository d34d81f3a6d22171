import type { Solution } from '../core/solution';
import { inOneLine } from '../locales/format';
import { hanoiNudge, hanoiReason } from './hanoi/reasons';
import { jugNudge, jugReason, planSentences } from './jugs/reasons';
import type { AnyPuzzle } from './kinds';
import type { Plan } from './plan';

/** Why the first move is made, of a shortest solution that has one. It depends on no earlier move. */
export const reasonFor = (puzzle: AnyPuzzle, solution: Solution): string =>
  inOneLine(...(puzzle.kind === 'jugs' ? jugReason(puzzle, solution) : hanoiReason(puzzle, solution)));

/** The next thing to aim for, without the move. */
export const nudgeFor = (puzzle: AnyPuzzle, solution: Solution): string =>
  puzzle.kind === 'jugs' ? jugNudge(puzzle, solution) : hanoiNudge(puzzle, solution);

/** Only jugs have a plan. */
export const describePlan = (puzzle: AnyPuzzle, plan: Plan): string =>
  puzzle.kind === 'jugs' ? inOneLine(...planSentences(puzzle.capacities, plan)) : '';
