// Follows a move's purpose on from one use to the next, to the amount of the goal that it serves.
import type { Aim } from './explain';
import { purposeOfWater, type Outlook, type Purpose, type Result } from './purposes';

export interface Consequences {
  /** The amounts that come of the move, each from the one before. */
  readonly amounts: readonly Aim[];
  /** What the last of them is for, where that is in sight: the goal, or a total that it belongs to or is over. */
  readonly end?: Purpose;
}

export function consequencesOf(outlook: Outlook, purpose: Purpose): Consequences {
  const amounts: Aim[] = [];
  let end: Purpose | undefined = purpose;
  while (end && 'result' in end) {
    const { jug, index }: Result = end.result;
    amounts.push({ jug, amount: outlook.turns[index].after[jug] });
    end = purposeOfWater(outlook, jug, index);
  }
  if (end?.is === 'wanted') amounts.push({ jug: end.jug, amount: end.amount });
  const isFinal = end?.is === 'wanted' || end?.is === 'part-of-total' || end?.is === 'surplus';
  return { amounts, end: isFinal ? end : undefined };
}
