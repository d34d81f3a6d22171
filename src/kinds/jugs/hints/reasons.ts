import { plural, t } from '@lingui/core/macro';
import { letterOf } from '../../../core/puzzle';
import type { Solution } from '../../../core/solution';
import { numeral } from '../../../locales/format';
import type { Plan } from '../engine/plan';
import type { JugPuzzle } from '../rules';
import { storyOf } from '../story';
import { explainFirstMove, nextAim, type MoveEffect, type Reason } from './explain';
import { bearingOf, type Bearing, type Milestone } from './milestones';
import { describeMilestone, describeNewRound, describeOverview, describeRound } from './progress';
import type { Purpose } from './purposes';
import { describeOnTheWay, LARGE } from './uses';

function describeEffect(effect: MoveEffect): string {
  const jug = 'jug' in effect ? letterOf(effect.jug) : '';
  const amount = 'amount' in effect ? numeral(effect.amount) : '';
  const [from, to] = 'from' in effect ? [effect.from, effect.to].map(letterOf) : [];
  const [poured, left, made] = 'from' in effect ? [effect.poured, effect.left, effect.made].map(numeral) : [];
  switch (effect.is) {
    case 'start':
      return t`Start with ${amount} in ${jug}.`;
    case 'fill':
      return t`Take a full ${amount} in ${jug}.`;
    case 'top-up':
      return t`Top ${jug} up from ${{ had: numeral(effect.had) }} to ${amount}.`;
    case 'drain':
      return t`Tip out the spare ${amount} in ${jug}.`;
    case 'measure':
      return t`${to} takes ${poured}, which leaves ${left} in ${from}.`;
    case 'measure-by-room':
      return t`${to} takes just ${poured}, which leaves ${left} in ${from}.`;
    case 'draw':
      return t`${to} takes a full ${poured} from ${from}.`;
    case 'keep':
      return t`Keep the ${poured} in ${to}.`;
    case 'carry':
      return t`The ${poured} moves over to ${to}.`;
    case 'add':
      return t`${{ had: numeral(effect.made - effect.poured) }} and ${poured} make ${made} in ${to}.`;
    case 'set-aside':
      return t`Put the ${poured} out of the way in ${to}.`;
  }
}

function describePurpose(purpose: Purpose): string {
  const jug = 'jug' in purpose ? letterOf(purpose.jug) : '';
  const amount = 'amount' in purpose ? numeral(purpose.amount) : '';
  const total = 'total' in purpose ? numeral(purpose.total) : '';
  const other = 'other' in purpose && purpose.other !== undefined ? letterOf(purpose.other) : '';
  const [poured, left] = 'poured' in purpose ? [purpose.poured, purpose.left].map(numeral) : [];
  switch (purpose.is) {
    case 'goal':
      return t`That is the goal!`;
    case 'goal-completed':
      return t`That completes the goal!`;
    case 'total-reached':
      return t`Now there is ${total} in all, and that is the goal!`;
    case 'part-of-total':
      return t`That will be part of the ${total} you need.`;
    case 'enough':
      return t`That leaves just the ${total} that the goal needs.`;
    case 'surplus':
      return t`Tipping out that ${amount} will leave ${total} in all.`;
    case 'too-much':
      return t`${jug} will stay empty, as you need just ${total} in all.`;
    case 'wanted':
      if (purpose.amount === 0) return t`The goal wants ${jug} empty.`;
      return purpose.isThere
        ? t`That is one part of the goal.`
        : t`That ${amount} will end up in ${jug}, for the goal.`;
    case 'needed':
      return t`That ${amount} will help you make ${{ result: numeral(purpose.made) }}.`;
    case 'pour-off':
      return t`Pouring off ${poured} will leave ${left}.`;
    case 'waits':
      return purpose.left > 0
        ? t`Once ${jug} is empty, pouring off ${poured} will leave ${left}.`
        : t`Once ${jug} is empty, the ${poured} will go there.`;
    case 'room':
      return purpose.isThere
        ? t`${jug} will then have room for just ${poured}.`
        : t`Once in ${jug}, it will leave room for just ${poured}.`;
    case 'sum': {
      const [added, made] = [purpose.added, purpose.made].map(numeral);
      return other
        ? t`With the ${added} in ${other}, that will make ${made}.`
        : t`With ${added} more, that will make ${made}.`;
    }
    case 'supply':
      return t`${{ from: letterOf(purpose.from) }} will then have enough to fill ${jug}.`;
    case 'fit':
      return t`All of ${{ from: letterOf(purpose.from) }} will then fit into ${jug}.`;

    case 'free-to-keep':
      return other
        ? t`That frees ${jug} to keep the ${amount} from ${other}.`
        : t`That frees ${jug} to keep ${amount} later.`;
    case 'free-to-measure':
    case 'pour-off-later':
      return other
        ? t`${jug} will then take ${poured} from ${other}, leaving ${left}.`
        : t`Later ${jug} will take ${poured} from ${{ amount: numeral(purpose.poured + purpose.left) }}, leaving ${left}.`;
    case 'later':
      return t`It will be needed later.`;
  }
}

/** There is room for one sentence beside the plan: the purpose where it reads well alone, or else the effect. */
function describeInBrief({ effect, purpose }: Reason): string {
  const standsAlone =
    purpose.is === 'free-to-keep' ||
    (purpose.is === 'free-to-measure' && purpose.other !== undefined) ||
    (purpose.is === 'room' && purpose.isThere);
  return standsAlone ? describePurpose(purpose) : describeEffect(effect);
}

/** The first step of the plan that the move serves. */
function describeShare(plan: readonly Milestone[], { held, consequences }: Reason): string[] {
  const served = [held, ...consequences.amounts].find((aim) =>
    plan.some(({ jug, amount }) => jug === aim.jug && amount === aim.amount),
  );
  return served
    ? [t`This move is for ${{ amount: numeral(served.amount) }} in ${{ jug: letterOf(served.jug) }}.`]
    : [];
}

function describeBearing(puzzle: JugPuzzle, bearing: Bearing, reason: Reason): string[] | undefined {
  switch (bearing.is) {
    case 'overview':
      return [describeOverview(bearing.milestones), ...describeShare(bearing.milestones, reason)];
    case 'method': {
      const [filled, emptied] = [bearing.filled, bearing.emptied].map(letterOf);
      return [
        t`The method: pour ${filled} into ${emptied}, fill ${filled} when it is empty, and empty ${emptied} when it is full.`,
      ];
    }
    case 'new-round':
      return describeNewRound(bearing);
    case 'in-round': {
      const { index, amount } = bearing.end;
      if (index === 0) return [describeEffect(reason.effect), describeRound(bearing)];
      // One move of a round says where the rounds lead, and large amounts leave it room for no more.
      if (index !== 2) return describeOnTheWay(puzzle, reason);
      return [...(amount < LARGE ? [describeInBrief(reason)] : []), describeRound(bearing)];
    }
    case 'part': {
      const jug = letterOf(bearing.reached.jug);
      const amount = numeral(bearing.reached.amount);
      return [t`That makes ${amount} in ${jug}, one part of the goal.`, describeMilestone(bearing.next)];
    }
    case 'on-the-way':
      return describeOnTheWay(puzzle, reason);
  }
}

/** What the first move does and what that is for, or on a long way, its place in the plan. */
export function jugReason(puzzle: JugPuzzle, solution: Solution): string[] {
  const reason = explainFirstMove(puzzle, solution);
  const bearing = bearingOf(puzzle, solution);
  return (
    (bearing && describeBearing(puzzle, bearing, reason)) ?? [
      describeEffect(reason.effect),
      describePurpose(reason.purpose),
    ]
  );
}

export function jugNudge(puzzle: JugPuzzle, solution: Solution): string {
  const { jug, amount } = nextAim(puzzle, solution);
  if (amount === 0)
    return storyOf(puzzle).liquid
      ? t`Look for an amount that you do not need.`
      : t`Look for water that you do not need.`;
  return amount === puzzle.capacities[jug]
    ? t`One of the jugs has to end up full.`
    : t`Try to get ${{ amount: numeral(amount) }} into ${{ jug: letterOf(jug) }}.`;
}

/** Where each number of the sum comes from, and then the sum. */
export function planSentences(capacities: readonly number[], plan: Plan): string[] {
  const { fills, takings } = plan;
  const [jug, other] = [plan.filled, 1 - plan.filled].map(letterOf);
  const filledSize = capacities[plan.filled];
  const otherSize = capacities[1 - plan.filled];
  const [held, size, takenSize, result] = [plan.held, filledSize, otherSize, plan.result].map(numeral);
  const [added, taken] = [fills * filledSize, takings * otherSize].map(numeral);
  const filling = plural(fills, {
    1: `You fill ${jug} once: that is ${size}.`,
    2: `You fill ${jug} twice: 2 × ${size} = ${added}.`,
    other: `You fill ${jug} # times: # × ${size} = ${added}.`,
  });
  const taking = plural(takings, {
    1: `You pour off a full ${other} once: that is ${takenSize}.`,
    2: `You pour off a full ${other} twice: 2 × ${takenSize} = ${taken}.`,
    other: `You pour off a full ${other} # times: # × ${takenSize} = ${taken}.`,
  });
  if (plan.held === 0)
    return takings > 0 ? [filling, taking, t`So ${added} − ${taken} = ${result}.`] : [filling];
  const having = t`You start with ${held}.`;
  return takings > 0
    ? [having, filling, taking, t`So ${held} + ${added} − ${taken} = ${result}.`]
    : [having, filling, t`So ${held} + ${added} = ${result}.`];
}
