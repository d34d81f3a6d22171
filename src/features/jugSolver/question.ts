import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { itemFor } from '../../controls/numberText';
import type { Puzzle } from '../../core/puzzle';
import { puzzleOf, readFields } from '../../notation/notation';
import { describeInForm } from '../../parts/formProblems';
import { EXAMPLE } from './example';

/** As they were typed. */
export const Question = v.object({ a: v.string(), b: v.string(), goal: v.string() });
export type Question = v.InferOutput<typeof Question>;

interface Reading {
  readonly asked?: { readonly puzzle: Puzzle; readonly swapped: Puzzle };
  readonly problems: Partial<Question>;
}

/** An empty field is still being typed, and has no problem. */
export function readQuestion(question: Question): Reading {
  const problems: Partial<Record<keyof Question, string>> = {};
  const numbers = { ...EXAMPLE };
  let isWhole = true;
  for (const field of ['a', 'b', 'goal'] as const) {
    const item = itemFor(question[field]).trim();
    // The notation would take "A2" or "total8" for another sort of goal.
    const isNumber = /^\d+$/.test(item);
    if (isNumber) numbers[field] = item;
    else if (item) problems[field] = t`Write one whole number here.`;
    isWhole &&= isNumber;
  }
  if (!isWhole) return { problems };
  const read = readFields({ jugs: `${numbers.a},${numbers.b}`, goal: numbers.goal });
  if (read.ok) {
    const swapped = puzzleOf(`jugs=${numbers.b},${numbers.a} goal=${numbers.goal}`);
    return { asked: { puzzle: read.value.puzzle, swapped }, problems };
  }
  for (const problem of read.error)
    problems[problem.field === 'goal' ? 'goal' : problem.item === 0 ? 'a' : 'b'] ??= describeInForm(problem);
  return { problems };
}
