// Every verdict comes from replaying the pupil's moves.
import { plural, t } from '@lingui/core/macro';
import { lastStep, replay } from '../core/history';
import type { Puzzle } from '../core/puzzle';
import { lengthOf, type Answer } from '../core/solution';
import { describeUnsolved, textOf } from '../kinds/text';
import { numeral } from '../locales/format';
import type { PupilAnswer } from '../notation/assignment';
import { describeProblem } from '../notation/problems';
import { describeGivingUp } from '../reader/describe';
import { describeEnding } from '../reader/ending';
import { verdictOf, type Verdict } from '../reader/reading';
import type { Pupil } from './collect';
import type { Attempts, CommonMistake } from './mistake';

export interface Mark extends PupilAnswer {
  readonly verdict: Verdict | 'missing';
  readonly count?: bigint;
  readonly par?: bigint;
  /** The solver's word on the puzzle, whatever the pupil says. */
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
  const verdict = verdictOf(
    puzzle,
    { readings: [], skipped: 0, saysImpossible },
    { history, notes: [] },
    best,
  );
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

/** The puzzle that the fewest got right, and then the fewest at par. */
function describeHardest(pupils: readonly MarkedPupil[]): string | undefined {
  const tallies = pupils[0].marks.map((_, index) => ({
    number: index + 1,
    right: pupils.filter(({ marks }) => isRight(marks[index])).length,
    best: pupils.filter(({ marks }) => marks[index].verdict === 'shortest').length,
  }));
  const [{ number, right, best }] = tallies.toSorted((a, b) => a.right - b.right || a.best - b.best);
  if (best === pupils.length) return t`Every answer is right, and as short as can be.`;
  if (tallies.length === 1) return undefined;
  return t`Puzzle ${number} was the hardest. Right answers: ${{ right: numeral(right) }} of ${{ all: numeral(pupils.length) }}.`;
}

function describeMistake(
  pupils: readonly MarkedPupil[],
  { index, step, from, move, better, count }: CommonMistake,
): string {
  const text = textOf(pupils[0].setup.assignment.puzzles[index].puzzle);
  const number = index + 1;
  const moveNumber = numeral(step);
  const made = text.move(from, move);
  const best = text.move(from, better);
  return plural(count, {
    one: `At move ${moveNumber} of puzzle ${number}, # pupil left the shortest way with “${made}”. “${best}” is better.`,
    other: `The shortest way was most often left at move ${moveNumber} of puzzle ${number}, by # pupils. Their commonest move was “${made}”, where “${best}” is better.`,
  });
}

export const summaryOf = (pupils: readonly MarkedPupil[], mistake: CommonMistake | undefined): string[] =>
  [describeHardest(pupils), mistake && describeMistake(pupils, mistake)].filter(
    (sentence) => sentence !== undefined,
  );

export const sharedName = (): string => t`Another hand-in has this name.`;

export const aboutTrust = (): string =>
  t`Every mark comes from replaying the moves. Help is the pupil’s own statement. A link can be copied or edited, so it does not prove who did the work.`;
