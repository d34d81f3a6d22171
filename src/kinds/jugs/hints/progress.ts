// The sentences that say how far along its plan a long solution is.
import { plural, t } from '@lingui/core/macro';
import { letterOf } from '../../../core/puzzle';
import { numeral } from '../../../locales/format';
import type { Milestone } from './milestones';
import type { Round } from './rounds';

/** A jug is named once, after the last of its amounts in a row. */
export function describeOverview(milestones: readonly Milestone[]): string {
  const steps = milestones
    .map(({ jug, amount }, index) =>
      milestones[index + 1]?.jug === jug
        ? numeral(amount)
        : t`${{ amount: numeral(amount) }} in ${{ jug: letterOf(jug) }}`,
    )
    .reduce((earlier, later) => t`${earlier}, then ${later}`);
  return t`The plan: make ${steps}.`;
}

export function describeNewRound({ size, end, gain, more, isRepeat }: Round): string[] {
  const jug = letterOf(end.jug);
  const amount = numeral(Math.abs(gain));
  const rounds = more + 1;
  if (more === 0)
    return [t`The same round one last time: it will leave ${{ amount: numeral(end.amount) }} in ${jug}.`];
  const toGo = plural(rounds, { 2: 'Two rounds to go.', other: '# rounds to go.' });
  if (isRepeat)
    return [
      gain > 0
        ? t`The same round again: each one leaves ${amount} more in ${jug}.`
        : t`The same round again: each one leaves ${amount} less in ${jug}.`,
      toGo,
    ];
  return [
    gain > 0
      ? t`Start a round of ${size} moves: each round leaves ${amount} more in ${jug}.`
      : t`Start a round of ${size} moves: each round leaves ${amount} less in ${jug}.`,
    toGo,
  ];
}

export function describeRound({ end, gain, more }: Round): string {
  const jug = letterOf(end.jug);
  const amount = numeral(end.amount);
  const last = numeral(end.amount + more * gain);
  return end.index > 0
    ? t`This round makes ${amount} in ${jug}, on the way to ${last}.`
    : plural(more, { one: `One more round makes ${last}.`, other: `Another # rounds make ${last}.` });
}

export function describeMilestone(next: Milestone): string {
  const jug = letterOf(next.jug);
  const amount = numeral(next.amount);
  const moves = next.index;
  return plural(moves, {
    one: `The next move makes ${amount} in ${jug}.`,
    other: `Now for ${amount} in ${jug}, in # more moves.`,
  });
}
