// The solvable puzzle that differs least from an impossible one: in its goal, else in a rule, else in a jug's size.
import type { OnProgress } from '../../../core/engine';
import type { Position } from '../../../core/puzzle';
import { lengthFound } from '../../../core/solution';
import { findObstacle, gcd } from '../obstacles';
import { amountsOf, JugPuzzle, LARGEST_CAPACITY, sumOf, type Goal } from '../rules';
import { jugSolver } from './solver';

/** Where this many moves reach every position, every goal is weighed. */
const MOST_MOVES_TRIED = 250_000;
/** What a search is charged at least, so that many small ones come to an end too. */
const LEAST_CHARGE = 50_000;
const RESIZINGS = [1, -1, 2, -2, 3, -3];
/** A puzzle of one move is offered only for want of any other. */
const LEAST_PAR = 2;

/** The positions that all the searches for one offer share. It covers any two jugs, and more jugs cost more each. */
const budgetOf = ({ capacities }: JugPuzzle): number => (16 * LARGEST_CAPACITY) / capacities.length ** 2;

type Amounts = readonly number[];
type ParOf = (puzzle: JugPuzzle) => number;

interface Option {
  readonly amounts: Amounts;
  readonly par: number;
}

function goalWith(goal: Goal, amounts: Amounts): Goal {
  if (goal.type === 'listed') return { type: 'listed', amounts: amounts.toSorted((a, b) => b - a) };
  return goal.type === 'named'
    ? { type: 'named', wanted: goal.wanted.map(({ jug }, index) => ({ jug, amount: amounts[index] })) }
    : { type: goal.type, amount: amounts[0] };
}

const aimedAt = ({ capacities, goal, start, hasTap, hasDrain }: JugPuzzle, amounts: Amounts): JugPuzzle =>
  new JugPuzzle(capacities, goalWith(goal, amounts), start, hasTap, hasDrain);

const choices = (amounts: Amounts, count: number): Amounts[] =>
  count === 0
    ? [[]]
    : amounts.flatMap((first, index) =>
        choices(amounts.slice(index + 1), count - 1).map((rest) => [first, ...rest]),
      );

/** The amounts of every goal of this shape that a position meets. */
function goalsMet(goal: Goal, position: Position): Amounts[] {
  if (goal.type === 'total') return [[sumOf(position)]];
  if (goal.type === 'named') return [goal.wanted.map(({ jug }) => position[jug])];
  const largestFirst = position.toSorted((a, b) => b - a);
  return choices(largestFirst, amountsOf(goal).length);
}

/** Breadth first, so the position that first meets a goal gives its par. */
function survey(puzzle: JugPuzzle, onStep: () => void): { options: Option[]; isWhole: boolean } {
  const { start, goal, moves } = puzzle;
  const most = MOST_MOVES_TRIED / moves.length;
  const reached = new Map([[start.join(), { position: start, par: 0 }]]);
  const options = new Map<string, Option>();
  for (const { position, par } of reached.values()) {
    onStep();
    for (const amounts of goalsMet(goal, position))
      if (!options.has(amounts.join())) options.set(amounts.join(), { amounts, par });
    for (const move of reached.size < most ? moves : []) {
      const next = puzzle.play(position, move);
      if (next.ok && !reached.has(next.value.join()))
        reached.set(next.value.join(), { position: next.value, par: par + 1 });
    }
  }
  return { options: [...options.values()], isWhole: reached.size < most };
}

/** For a puzzle too large to survey: the goal cut down to what the jugs can hold and measure, and its neighbours. */
function likelyGoals({ capacities, start, goal, hasTap }: JugPuzzle): Amounts[] {
  const divisor = [...capacities, ...start].reduce(gcd);
  const largestFirst = capacities.toSorted((a, b) => b - a);
  const rooms = goal.type === 'named' ? goal.wanted.map(({ jug }) => capacities[jug]) : largestFirst;
  const fitted = amountsOf(goal).map((amount, index) => {
    const room = goal.type === 'total' ? sumOf(capacities) : rooms[index];
    return Math.min(amount - (amount % divisor), room, hasTap ? room : sumOf(start));
  });
  const neighbours = fitted.flatMap((amount, index) =>
    [amount + divisor, amount - divisor, rooms[index], 0].map((other) => fitted.with(index, other)),
  );
  return [fitted, ...neighbours];
}

/** The goals that can be reached, nearest first, and of two as near the one that takes longer. */
function reachableGoals(puzzle: JugPuzzle, parOf: ParOf, onStep: () => void): Option[] {
  const wanted = amountsOf(puzzle.goal);
  const gapOf = (amounts: Amounts): number =>
    sumOf(amounts.map((amount, index) => Math.abs(amount - wanted[index])));
  // Nobody who asked for water wants to be offered none.
  const isFair = (amounts: Amounts): boolean =>
    amounts.every((amount, index) => amount > 0 || (amount === 0 && wanted[index] === 0));
  const { options, isWhole } = survey(puzzle, onStep);
  const likely = isWhole ? [] : likelyGoals(puzzle).filter(isFair);
  for (const amounts of likely.toSorted((a, b) => gapOf(a) - gapOf(b))) {
    const par = parOf(aimedAt(puzzle, amounts));
    options.push({ amounts, par });
    if (par >= LEAST_PAR) break;
  }
  return options
    .filter(({ amounts, par }) => par > 0 && isFair(amounts))
    .map((option) => ({ ...option, gap: gapOf(option.amounts) }))
    .toSorted((a, b) => a.gap - b.gap || b.par - a.par);
}

/** The same goal with the tap or the drain put back, or else with one jug a little larger or smaller. */
function variantsOf({ capacities, goal, start, hasTap, hasDrain }: JugPuzzle): JugPuzzle[] {
  const freed = [
    [true, hasDrain],
    [hasTap, true],
    [true, true],
  ].filter(([tap, drain]) => tap !== hasTap || drain !== hasDrain);
  const resized = RESIZINGS.flatMap((change) =>
    capacities.flatMap((capacity, jug) => {
      const size = capacity + change;
      return size >= Math.max(1, start[jug]) && size <= LARGEST_CAPACITY ? [capacities.with(jug, size)] : [];
    }),
  ).filter((sizes) => Number.isSafeInteger(sizes.reduce((product, size) => product * (size + 1), 1)));
  return [
    ...freed.map(([tap, drain]) => new JugPuzzle(capacities, goal, start, tap, drain)),
    ...resized.map((sizes) => new JugPuzzle(sizes, goal, start, hasTap, hasDrain)),
  ];
}

export function nearestJugs(puzzle: JugPuzzle, onProgress?: OnProgress): JugPuzzle | undefined {
  const budget = budgetOf(puzzle);
  let spent = 0;
  const onStep = (): void => {
    spent++;
    onProgress?.(spent);
  };

  /** Zero where no solution is found. */
  function parOf(candidate: JugPuzzle): number {
    const before = spent;
    if (before >= budget || findObstacle(candidate, candidate.start)) return 0;
    const count = (visited: number): void => {
      spent = before + visited;
      onProgress?.(spent);
    };
    const finding = jugSolver(candidate)(candidate.start, count, budget - before);
    spent = Math.max(spent, before + LEAST_CHARGE);
    return Number(lengthFound(candidate, finding) ?? 0);
  }

  function search(from: JugPuzzle): JugPuzzle | undefined {
    const goals = reachableGoals(from, parOf, onStep);
    const worthwhile = goals.find(({ par }) => par >= LEAST_PAR);
    if (worthwhile) return aimedAt(from, worthwhile.amounts);
    const variant = variantsOf(from).find((each) => parOf(each) >= LEAST_PAR);
    if (variant) return variant;
    if (goals.length > 0) return aimedAt(from, goals[0].amounts);
    const { capacities, goal, start, hasTap, hasDrain } = from;
    // No one change will do, so the tap and the drain come back, and after that the jugs start empty.
    if (!hasTap || !hasDrain) return search(new JugPuzzle(capacities, goal, start));
    return sumOf(start) > 0 ? search(new JugPuzzle(capacities, goal)) : undefined;
  }

  return search(puzzle);
}
