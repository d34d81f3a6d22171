import { itemsOf, readEach, readNumber } from '../../core/fields';
import { letterOf, placeOf, type Fields, type Position } from '../../core/puzzle';
import { fail, ok, type Result } from '../../core/result';
import { counted, quoted } from '../../core/words';
import { JugPuzzle, LARGEST_CAPACITY, MOST_JUGS, type Goal, type Wanted } from './puzzle';

/** Positions are packed into one double, which is exact up to here. */
const MOST_COMBINATIONS = 2n ** 53n;

export function readJugs(fields: Fields): Result<JugPuzzle> {
  const capacities = readCapacities(fields.jugs ?? '');
  if (!capacities.ok) return capacities;
  const start = readStart(fields.start, capacities.value);
  if (!start.ok) return start;
  const goal = readGoal(fields.goal, capacities.value.length);
  if (!goal.ok) return goal;
  const tap = fields.tap?.toLowerCase() ?? 'yes';
  if (tap !== 'yes' && tap !== 'no') return fail(`The tap must be “yes” or “no”, not ${quoted(tap)}.`, 'tap');
  return ok(new JugPuzzle(capacities.value, goal.value, start.value, tap === 'yes'));
}

/** POJ 3414's input: two capacities and a goal. */
export function readBareNumbers(numbers: readonly string[]): Result<JugPuzzle> {
  if (numbers.length !== 3) {
    return fail(
      `Bare numbers must be three, two jugs and a goal as in 3 5 4, but there are ${numbers.length}.`,
    );
  }
  const capacities = readEach(numbers.slice(0, 2), readCapacity);
  if (!capacities.ok) return capacities;
  const amount = readAmount(numbers[2]);
  return amount.ok ? ok(new JugPuzzle(capacities.value, { type: 'any', amount: amount.value })) : amount;
}

const readCapacity = (text: string, item: number): Result<number> =>
  readNumber(text, {
    name: `Jug ${letterOf(item)}’s capacity`,
    least: 1,
    most: LARGEST_CAPACITY,
    field: 'jugs',
    item,
  });

/** A goal that no jug can hold is not bad input, only impossible. */
const readAmount = (text: string): Result<number> =>
  readNumber(text, { name: 'The goal’s amount', least: 0, most: Number.MAX_SAFE_INTEGER, field: 'goal' });

function readCapacities(text: string): Result<number[]> {
  if (/\d\s+\d/.test(text))
    return fail(`Jugs need commas between them, as in jugs=3,5, but are ${quoted(text)}.`, 'jugs');
  const items = itemsOf(text);
  if (items.length > MOST_JUGS)
    return fail(`A puzzle may have at most ${MOST_JUGS} jugs, not ${items.length}.`, 'jugs');
  const capacities = readEach(items, readCapacity);
  if (
    capacities.ok &&
    capacities.value.reduce((product, each) => product * BigInt(each + 1), 1n) > MOST_COMBINATIONS
  ) {
    return fail(
      'These jugs are too large together: the product of (capacity + 1) may be at most 2^53.',
      'jugs',
    );
  }
  return capacities;
}

function readStart(text: string | undefined, capacities: readonly number[]): Result<Position | undefined> {
  if (text === undefined) return ok(undefined);
  const items = itemsOf(text);
  if (items.length !== capacities.length) {
    return fail(
      `The start needs ${counted(capacities.length, 'amount')}, one for each jug, but has ${items.length}.`,
      'start',
    );
  }
  return readEach(items, (amount, item) =>
    readNumber(amount, {
      name: `Jug ${letterOf(item)}’s starting amount`,
      least: 0,
      most: capacities[item],
      field: 'start',
      item,
    }),
  );
}

function readGoal(text: string | undefined, jugs: number): Result<Goal> {
  if (!text) return fail('The goal is missing: add an amount, as in goal=4.', 'goal');
  if (/^\d+ ?,/.test(text))
    return fail(`A goal is one amount, or names its jugs as in A4,B4, but is ${quoted(text)}.`, 'goal');
  const isTotal = /^total/i.test(text);
  if (isTotal || !/^[a-z]/i.test(text)) {
    const amount = readAmount(isTotal ? text.slice('total'.length) : text);
    return amount.ok ? ok({ type: isTotal ? 'total' : 'any', amount: amount.value }) : amount;
  }
  const wanted = readEach(itemsOf(text), (item) => readWanted(item, jugs));
  if (!wanted.ok) return wanted;
  const sorted = wanted.value.toSorted((a, b) => a.jug - b.jug);
  const twice = sorted.find(({ jug }, index) => jug === sorted[index + 1]?.jug);
  return twice
    ? fail(`The goal names jug ${letterOf(twice.jug)} twice.`, 'goal')
    : ok({ type: 'named', wanted: sorted });
}

function readWanted(text: string, jugs: number): Result<Wanted> {
  if (!/^[a-z](?![a-z])/i.test(text))
    return fail(`A goal is written as 4, A2 or total8, not ${quoted(text)}.`, 'goal');
  const jug = placeOf(text.toUpperCase());
  if (jug >= jugs)
    return fail(`The goal names jug ${letterOf(jug)}, but the last jug is ${letterOf(jugs - 1)}.`, 'goal');
  const amount = readAmount(text.slice(1));
  return amount.ok ? ok({ jug, amount: amount.value }) : fail(amount.reason, 'goal', jug);
}
