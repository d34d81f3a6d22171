// The sentences around a table of marks, for the page and the command alike.
import { plural, t } from '@lingui/core/macro';
import { textOf } from '../kinds/text';
import { numeral } from '../locales/format';
import { isRight, type MarkedPupil } from './marks';
import type { CommonMistake } from './mistake';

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

export const noHandIn = (): string =>
  t`There is no hand-in in this text. A hand-in is the link that a pupil gets from “Hand in”.`;

export const noHandInFile = (file: string): string => t`There is no hand-in in ${file}.`;
