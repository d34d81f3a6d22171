// Every verdict comes from replaying the pupil's moves.
import { lastStep, replay } from '../core/history';
import type { Puzzle } from '../core/puzzle';
import { lengthOf, type Answer } from '../core/solution';
import { describeUnsolved } from '../kinds/text';
import type { PupilAnswer } from '../notation/assignment';
import { describeProblem } from '../notation/problems';
import { describeGivingUp } from '../reader/describe';
import { describeEnding } from '../reader/ending';
import { verdictOf, type Verdict } from '../reader/reading';
import type { Pupil } from './collect';
import type { Attempts } from './mistake';

export interface Mark extends PupilAnswer {
  readonly verdict: Verdict | 'missing';
  readonly count?: bigint;
  readonly par?: bigint;
  /** The solver has found that the puzzle has no solution, whatever the pupil says. */
  readonly isImpossible: boolean;
  readonly reason?: string;
}

export interface MarkedPupil extends Pupil {
  readonly name: string;
  readonly marks: readonly Mark[];
}

function markAnswer(puzzle: Puzzle, best: Answer, given: PupilAnswer): Mark {
  const { moves, saysImpossible } = given;
  const mark = { ...given, par: lengthOf(best), isImpossible: best.status === 'impossible' };
  if (moves.length === 0 && !saysImpossible && mark.par !== 0n) return { ...mark, verdict: 'missing' };
  const { history, refused } = replay(puzzle, moves);
  if (refused)
    return {
      ...mark,
      verdict: 'illegal',
      reason: describeProblem({ is: 'move-refused', puzzle, ...refused }),
    };
  const verdict = verdictOf(puzzle, { saysImpossible }, { history }, best);
  if (saysImpossible) return { ...mark, verdict, reason: describeGivingUp(puzzle, best) };
  const reason =
    verdict === 'unsolved'
      ? describeEnding(puzzle, history, undefined)
      : verdict === 'ambiguous'
        ? describeUnsolved(puzzle, { status: 'too-large' })
        : undefined;
  return { ...mark, verdict, count: lastStep(history).count, reason };
}

/** `best` is the solver's answer to each puzzle, found once for the whole class. */
export function markPupil(pupil: Pupil, best: readonly Answer[]): MarkedPupil {
  const { puzzles, handIn } = pupil.setup.assignment;
  const marks = puzzles.map(({ puzzle }, index) => markAnswer(puzzle, best[index], handIn.answers[index]));
  return { ...pupil, name: handIn.name, marks };
}

/** Where the search gave up, moves that solve the puzzle are right, though par is not known. */
export const isRight = ({ verdict, saysImpossible }: Mark): boolean =>
  verdict === 'shortest' || verdict === 'longer' || (verdict === 'ambiguous' && !saysImpossible);

/** For each puzzle with a solution, the moves of the pupils who may have left the shortest way. */
export const attemptsOf = (pupils: readonly MarkedPupil[]): Attempts[] =>
  pupils[0].setup.assignment.puzzles.map(({ puzzle }, index) => ({
    puzzle: puzzle.notation,
    par: pupils[0].marks[index].par,
    lists: pupils.flatMap(({ marks }) => (marks[index].verdict === 'shortest' ? [] : [marks[index].moves])),
  }));
