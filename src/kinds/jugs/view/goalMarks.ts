import { amountsOf, type JugPuzzle } from '../rules';

/** Lines for more amounts than this would hide the water, so the sign alone lists them. */
const MOST_LINES = 3;

/** A level that the goal asks for. */
export interface GoalMark {
  readonly amount: number;
  /** Of the jug. Above 1, the line is over the brim. */
  readonly share: number;
  /** Another jug would do as well. */
  readonly isOptional: boolean;
}

/** The marks on each jug. An amount for whichever jug is on all that can hold it, or else over the largest. */
export function goalMarksOf({ goal, capacities }: JugPuzzle): GoalMark[][] {
  const largest = capacities.indexOf(Math.max(...capacities));
  const amounts = goal.type === 'total' && capacities.length > 1 ? [] : amountsOf(goal);
  const distinct = [...new Set(amounts)];
  return capacities.map((capacity, jug) => {
    const mark = (amount: number, isOptional: boolean): GoalMark => ({
      amount,
      share: Math.min(1.1, amount / capacity),
      isOptional,
    });
    if (goal.type === 'named')
      return goal.wanted.filter((each) => each.jug === jug).map(({ amount }) => mark(amount, false));
    return (distinct.length > MOST_LINES ? [] : distinct)
      .filter((amount) => amount <= capacity || jug === largest)
      .map((amount) => {
        const [able, needed] = [
          capacities.filter((each) => each >= amount).length,
          amounts.filter((each) => each === amount).length,
        ];
        return mark(amount, able > needed);
      });
  });
}
