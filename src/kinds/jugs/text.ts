import { plural, t } from '@lingui/core/macro';
import type { PuzzleText } from '../../core/kind';
import { letterOf, samePosition, type Move, type Position, type Unit } from '../../core/puzzle';
import { inOneLine, listed, numeral, separated } from '../../locales/format';
import type { Plan } from './engine/plan';
import { jugNudge, jugReason, planSentences } from './hints/reasons';
import { gcd, type JugObstacle } from './obstacles';
import { amountsOf, DRAIN, TAP, JugPuzzle, type JugRefusal, type Wanted } from './rules';
import { storyOf } from './story';

const volumeOf = (amount: number, unit: Unit): string =>
  unit === 'gallons'
    ? plural(amount, { one: '# gallon', other: '# gallons' })
    : plural(amount, { one: '# litre', other: '# litres' });

/** "4 gallons in B and 5 in C": with a unit, the first amount has it. */
const listWanted = (wanted: readonly Wanted[], unit?: Unit): string =>
  listed(
    wanted.map(
      ({ jug, amount }, index) =>
        t`${{ amount: unit && index === 0 ? volumeOf(amount, unit) : numeral(amount) }} in ${{ jug: letterOf(jug) }}`,
    ),
  );

function describeMultiple(
  { capacities, start }: JugPuzzle,
  amount: string,
  factor: number,
  from: Position,
): string {
  const jugs = listed(capacities.map(numeral));
  const contents = listed(from.map(numeral));
  const divisor = numeral(factor);
  const isFromStart = start.every((each) => each % factor === 0);
  const isOfJugsAlone = capacities.reduce(gcd) === factor;
  if (isOfJugsAlone) {
    return isFromStart
      ? t`Every amount you can make with ${jugs} is a multiple of ${divisor}, and ${amount} is not.`
      : t`From here, every amount you can make with ${jugs} is a multiple of ${divisor}, and ${amount} is not.`;
  }
  return isFromStart
    ? t`Every amount you can make with ${jugs}, starting from ${contents}, is a multiple of ${divisor}, and ${amount} is not.`
    : t`From here, every amount you can make with ${jugs}, starting from ${contents}, is a multiple of ${divisor}, and ${amount} is not.`;
}

function describeSearch({ goal }: JugPuzzle, positions: string): string {
  switch (goal.type) {
    case 'any':
      return t`None of the ${positions} reachable positions has ${{ amount: numeral(goal.amount) }} in a jug.`;
    case 'total':
      return t`None of the ${positions} reachable positions has ${{ amount: numeral(goal.amount) }} in the jugs together.`;
    case 'listed':
      return t`None of the ${positions} reachable positions has ${{ amounts: listed(goal.amounts.map(numeral)) }}, each in a jug of its own.`;
    case 'named':
      return t`None of the ${positions} reachable positions has ${{ amounts: listWanted(goal.wanted) }}.`;
  }
}

function describeJugObstacle(puzzle: JugPuzzle, obstacle: JugObstacle): string {
  const amount = 'amount' in obstacle ? numeral(obstacle.amount) : '';
  switch (obstacle.is) {
    case 'jug-too-small':
      return t`Jug ${{ jug: letterOf(obstacle.jug) }} is not large enough: it holds ${{ capacity: numeral(puzzle.capacities[obstacle.jug]) }}, and the goal asks for ${amount}.`;
    case 'each-too-small':
      return t`No jug is large enough for ${amount}: the largest holds ${{ most: numeral(obstacle.most) }}.`;
    case 'all-too-small':
      return t`The jugs are not large enough for ${amount}: together they hold ${{ most: numeral(obstacle.most) }}.`;
    case 'not-a-multiple':
      return describeMultiple(puzzle, amount, obstacle.divisor, obstacle.from);
    case 'too-little-water':
      if (storyOf(puzzle).liquid)
        return t`There is not enough left: the goal needs ${amount}, the jugs have ${{ left: numeral(obstacle.water) }}, and there is no tap.`;
      return t`There is not enough water: the goal needs ${amount}, the jugs have ${{ water: numeral(obstacle.water) }}, and there is no tap.`;
    case 'too-much-water':
      return t`There is too much water: the goal leaves room for ${{ most: numeral(obstacle.most) }}, the jugs have ${{ water: numeral(obstacle.water) }}, and there is no drain.`;
    case 'too-few-large': {
      const { count, needed } = obstacle;
      return plural(count, {
        one: `The goal needs ${needed} jugs that can hold ${amount}, and there is only #.`,
        other: `The goal needs ${needed} jugs that can hold ${amount}, and there are only #.`,
      });
    }
    case 'no-sum':
      return t`The amounts now in the jugs cannot add up to the goal, however many whole jugs are added or taken away.`;
    case 'none-empty-or-full':
      return t`After any move some jug is empty or full, and in this goal none is.`;
    case 'no-move':
      return t`No move can be made, and this position is not the goal.`;
    case 'none-reachable':
      return describeSearch(puzzle, numeral(obstacle.positions));
  }
}

function describeJugs({ capacities, hasTap }: JugPuzzle, unit: Unit): string {
  const sizes = listed(
    capacities.map((size, jug) => (jug === capacities.length - 1 ? volumeOf(size, unit) : numeral(size))),
  );
  return inOneLine(
    plural(capacities.length, {
      one: `You have a jug of ${sizes}, with no marks.`,
      other: `You have jugs of ${sizes}, with no marks.`,
    }),
    !hasTap && t`There is no tap.`,
  );
}

function describeGoal({ goal, capacities }: JugPuzzle, unit: Unit): string {
  if (goal.type === 'listed') {
    const [first, ...others] = goal.amounts;
    const volume = volumeOf(first, unit);
    return others.every((amount) => amount === first)
      ? t`Get ${volume} each in ${{ count: goal.amounts.length }} of the jugs.`
      : t`Get ${{ amounts: listed([volume, ...others.map(numeral)]) }}, each in a jug of its own.`;
  }
  if (goal.type === 'named') {
    const [first, ...others] = goal.wanted;
    const volume = volumeOf(first.amount, unit);
    const jugs = listed(goal.wanted.map(({ jug }) => letterOf(jug)));
    if (others.length === 0) return t`Get exactly ${volume} in jug ${{ jug: jugs }}.`;
    return others.every(({ amount }) => amount === first.amount)
      ? t`Get ${volume} each in ${jugs}.`
      : t`Get ${{ amounts: listWanted(goal.wanted, unit) }}.`;
  }
  const volume = volumeOf(goal.amount, unit);
  if (capacities.length === 1) return t`Get exactly ${volume} in the jug.`;
  if (goal.type === 'total') return t`Get exactly ${volume} in the jugs together.`;
  return capacities.length === 2
    ? t`Get exactly ${volume} in either jug.`
    : t`Get exactly ${volume} in any jug.`;
}

function describeChange(puzzle: JugPuzzle, nearest: JugPuzzle, unit: Unit): string | undefined {
  const { capacities, goal } = nearest;
  const addsTap = nearest.hasTap !== puzzle.hasTap;
  const addsDrain = nearest.hasDrain !== puzzle.hasDrain;
  const resized = capacities.findIndex((capacity, jug) => capacity !== puzzle.capacities[jug]);
  const [first, ...others] = amountsOf(goal);
  const isNewGoal = amountsOf(goal).join() !== amountsOf(puzzle.goal).join();
  if (!samePosition(nearest.start, puzzle.start)) return undefined;
  if (addsTap || addsDrain) {
    if (isNewGoal || resized >= 0) return undefined;
    if (addsTap && addsDrain) return t`Try it with a tap and a drain`;
    return addsTap ? t`Try it with a tap` : t`Try it with a drain`;
  }
  if (resized >= 0)
    return t`Try it with jug ${{ jug: letterOf(resized) }} holding ${{ volume: volumeOf(capacities[resized], unit) }}`;
  const amounts =
    goal.type === 'named' && others.length > 0
      ? listWanted(goal.wanted, unit)
      : listed([volumeOf(first, unit), ...others.map(numeral)]);
  return t`Try ${amounts} instead`;
}

export function describeRefusal(refusal: JugRefusal): string {
  const jug = 'jug' in refusal ? letterOf(refusal.jug) : '';
  switch (refusal.is) {
    case 'not-two-letters':
      return t`A move needs two letters, from and to.`;
    case 'needs-a-jug':
      return t`A move needs a jug.`;
    case 'into-itself':
      return t`A jug cannot be poured into itself.`;
    case 'only-pouring':
      return t`This puzzle has no tap or drain: you can only pour.`;
    case 'no-tap':
      return t`This puzzle has no tap: you can pour and empty, but not fill.`;
    case 'no-drain':
      return t`This puzzle has no drain: you can fill and pour, but not empty.`;
    case 'no-source':
      return t`There is no jug ${{ jug: refusal.letter }} to pour from.`;
    case 'no-target':
      return t`There is no jug ${{ jug: refusal.letter }} to pour into.`;
    case 'full':
      return t`${jug} is already full.`;
    case 'empty':
      return t`${jug} is already empty.`;
    case 'nothing-to-pour':
      return t`${jug} is empty: nothing to pour.`;
  }
}

export function describeMove([from, to]: Move): string {
  if (from === TAP) return t`Fill ${{ jug: to }}`;
  return to === DRAIN ? t`Empty ${{ jug: from }}` : t`Pour ${from} into ${to}`;
}

const describePosition = ({ capacities }: JugPuzzle, position: Position): string =>
  separated(
    position.map(
      (amount, jug) =>
        t`${{ jug: letterOf(jug) }} has ${{ amount: numeral(amount) }} of ${{ capacity: numeral(capacities[jug]) }}`,
    ),
    'clauses',
  );

/** Only where every amount is there: a stray one on the way to several is no near miss. */
function wrongJug({ capacities, goal }: JugPuzzle, position: Position): string | undefined {
  if (goal.type !== 'named') return undefined;
  const anywhere = new JugPuzzle(capacities, { type: 'listed', amounts: amountsOf(goal) });
  const missing = goal.wanted.find(({ jug, amount }) => amount > 0 && position[jug] !== amount);
  if (!missing || !anywhere.isSolved(position)) return undefined;
  const holder = position.findIndex(
    (amount, jug) =>
      amount === missing.amount && !goal.wanted.some((each) => each.jug === jug && each.amount === amount),
  );
  const amount = numeral(missing.amount);
  const wrong = letterOf(holder);
  const right = letterOf(missing.jug);
  return t`You have ${amount} in ${wrong}, but the goal wants it in ${right}.`;
}

export const jugsText = (puzzle: JugPuzzle): PuzzleText => ({
  goal: (unit) => describeGoal(puzzle, unit),
  goalWithBomb: (unit) =>
    puzzle.goal.type === 'any'
      ? t`Put exactly ${{ volume: volumeOf(puzzle.goal.amount, unit) }} on the scale.`
      : undefined,
  given: (unit) => describeJugs(puzzle, unit),
  move: (_before, move) => describeMove(move),
  moveName: describeMove,
  position: (position) => describePosition(puzzle, position),
  longestPosition: () => describePosition(puzzle, puzzle.capacities),
  shortPosition: (position) => `(${position.join(', ')})`,
  aboutShortPositions: () => t`A position is written as the amount in each jug, from A on.`,
  cells: (position) => position.map(numeral),
  refusal: describeRefusal,
  reason: (solution) => inOneLine(...jugReason(puzzle, solution)),
  nudge: (solution) => jugNudge(puzzle, solution),
  obstacle: (obstacle: JugObstacle) => describeJugObstacle(puzzle, obstacle),
  instead: (nearest: JugPuzzle, unit) => describeChange(puzzle, nearest, unit),
  nearMiss: (position) => wrongJug(puzzle, position),
  plan: (plan: Plan) => inOneLine(...planSentences(puzzle.capacities, plan)),
});
