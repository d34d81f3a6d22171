import { plural, t } from '@lingui/core/macro';
import { allOf, errorsOf, itemsOf, readNumber, type BadNumber } from '../../core/fields';
import { letterOf, placeOf, type Fields, type Position, type Problem } from '../../core/puzzle';
import { fail, ok, type Result } from '../../core/result';
import { numeral, quoted } from '../../locales/format';
import { JugPuzzle, LARGEST_CAPACITY, MOST_JUGS, type Goal, type Wanted } from './rules';

/** Positions are packed into one double, which is exact up to here. */
const MOST_COMBINATIONS = 2n ** 53n;

export type JugProblem = Problem &
  (
    | ({ readonly is: 'capacity' | 'starting-amount'; readonly item: number } & BadNumber)
    | ({ readonly is: 'goal-amount' } & BadNumber)
    | { readonly is: 'no-goal' | 'too-large-together' }
    | {
        readonly is: 'tap' | 'drain' | 'goal-form' | 'goal-has-separator';
        readonly text: string;
      }
    | { readonly is: 'not-three-numbers' | 'too-many-jugs'; readonly count: number }
    | { readonly is: 'start-length' | 'goal-length'; readonly count: number; readonly jugs: number }
    | { readonly is: 'no-such-jug'; readonly jug: number; readonly jugs: number }
    | { readonly is: 'jug-twice'; readonly jug: number }
  );

type Read<T> = Result<T, readonly JugProblem[]>;

const readCapacity = (text: string, item: number): Result<number, JugProblem> =>
  readNumber(text, 1, LARGEST_CAPACITY, { is: 'capacity', field: 'jugs', item });

/** A goal that no jug can hold is not bad input, only impossible. */
const readAmount = (text: string, item?: number): Result<number, JugProblem> =>
  readNumber(text, 0, Number.MAX_SAFE_INTEGER, { is: 'goal-amount', field: 'goal', item });

function readCapacities(text: string): Read<number[]> {
  const items = itemsOf(text);
  if (items.length > MOST_JUGS) return fail([{ is: 'too-many-jugs', field: 'jugs', count: items.length }]);
  const capacities = allOf(items.map(readCapacity));
  return capacities.ok &&
    capacities.value.reduce((product, each) => product * BigInt(each + 1), 1n) > MOST_COMBINATIONS
    ? fail([{ is: 'too-large-together', field: 'jugs' }])
    : capacities;
}

function readStart(text: string | undefined, capacities: readonly string[]): Read<Position | undefined> {
  if (text === undefined) return ok(undefined);
  const items = itemsOf(text);
  if (items.length !== capacities.length)
    return fail([{ is: 'start-length', field: 'start', count: items.length, jugs: capacities.length }]);
  return allOf(
    items.map((amount, item) => {
      const capacity = readCapacity(capacities[item], item);
      const most = capacity.ok ? capacity.value : LARGEST_CAPACITY;
      return readNumber(amount, 0, most, { is: 'starting-amount', field: 'start', item });
    }),
  );
}

function readWanted(text: string, jugs: number): Result<Wanted, JugProblem> {
  if (!/^[a-z](?![a-z])/i.test(text)) return fail({ is: 'goal-form', field: 'goal', text });
  const jug = placeOf(text.toUpperCase());
  if (jug >= jugs) return fail({ is: 'no-such-jug', field: 'goal', jug, jugs });
  const amount = readAmount(text.slice(1), jug);
  return amount.ok ? ok({ jug, amount: amount.value }) : amount;
}

function readNamedGoal(items: readonly string[], jugs: number): Read<Goal> {
  const named = allOf(items.map((item) => readWanted(item, jugs)));
  if (!named.ok) return named;
  const wanted = named.value.toSorted((a, b) => a.jug - b.jug);
  const twice = wanted.find(({ jug }, index) => jug === wanted[index + 1]?.jug);
  return twice ? fail([{ is: 'jug-twice', field: 'goal', jug: twice.jug }]) : ok({ type: 'named', wanted });
}

function readListedGoal(items: readonly string[], jugs: number): Read<Goal> {
  // The 000 of "1,000" is no amount of its own.
  if (items.slice(1).some((item) => /^0\d\d$/.test(item)))
    return fail([{ is: 'goal-has-separator', field: 'goal', text: items.join() }]);
  if (items.length > jugs) return fail([{ is: 'goal-length', field: 'goal', count: items.length, jugs }]);
  const amounts = allOf(items.map(readAmount));
  return amounts.ok ? ok({ type: 'listed', amounts: amounts.value.toSorted((a, b) => b - a) }) : amounts;
}

function readGoal(text: string | undefined, jugs: number): Read<Goal> {
  if (!text) return fail([{ is: 'no-goal', field: 'goal' }]);
  const isTotal = /^total/i.test(text);
  if (!isTotal && /^[a-z]/i.test(text)) return readNamedGoal(itemsOf(text), jugs);
  if (!isTotal && text.includes(',')) return readListedGoal(itemsOf(text), jugs);
  const amount = readAmount(isTotal ? text.slice('total'.length) : text);
  return amount.ok ? ok({ type: isTotal ? 'total' : 'any', amount: amount.value }) : fail([amount.error]);
}

function readSwitch(field: 'tap' | 'drain', fields: Fields): Read<boolean | undefined> {
  const text = fields[field]?.toLowerCase();
  if (text === undefined) return ok(undefined);
  return text === 'yes' || text === 'no' ? ok(text === 'yes') : fail([{ is: field, field, text }]);
}

export function readJugs(fields: Fields): Read<JugPuzzle> {
  const jugs = itemsOf(fields.jugs ?? '');
  const capacities = readCapacities(fields.jugs ?? '');
  const start = readStart(fields.start, jugs);
  const goal = readGoal(fields.goal, jugs.length);
  const tap = readSwitch('tap', fields);
  const drain = readSwitch('drain', fields);
  return capacities.ok && start.ok && goal.ok && tap.ok && drain.ok
    ? ok(new JugPuzzle(capacities.value, goal.value, start.value, tap.value, drain.value))
    : fail(errorsOf<JugProblem>(capacities, start, goal, tap, drain));
}

/** POJ 3414's input: two capacities and a goal. */
export function readNumbers(numbers: readonly string[]): Read<JugPuzzle> {
  if (numbers.length !== 3) return fail([{ is: 'not-three-numbers', count: numbers.length }]);
  const a = readCapacity(numbers[0], 0);
  const b = readCapacity(numbers[1], 1);
  const amount = readAmount(numbers[2]);
  return a.ok && b.ok && amount.ok
    ? ok(new JugPuzzle([a.value, b.value], { type: 'any', amount: amount.value }))
    : fail(errorsOf<JugProblem>(a, b, amount));
}

export function describeJugProblem(problem: JugProblem): string {
  const text = 'text' in problem && problem.text ? quoted(problem.text) : '';
  const [least, most] = 'least' in problem ? [problem.least, problem.most].map(numeral) : [];
  const jug = letterOf('jug' in problem ? problem.jug : (problem.item ?? 0));
  const count = 'count' in problem ? problem.count : 0;
  const jugs = 'jugs' in problem ? problem.jugs : MOST_JUGS;
  switch (problem.is) {
    case 'capacity':
      if (/\d\s+\d/.test(text))
        return t`Write each capacity without spaces, and commas between them, as in jugs=1000,300, not ${text}.`;
      return text
        ? t`Jug ${jug}’s capacity must be a whole number from ${least} to ${most}, not ${text}.`
        : t`Jug ${jug}’s capacity is missing.`;
    case 'starting-amount':
      return text
        ? t`Jug ${jug}’s starting amount must be a whole number from ${least} to ${most}, not ${text}.`
        : t`Jug ${jug}’s starting amount is missing.`;
    case 'goal-amount':
      return text
        ? t`The goal’s amount must be a whole number from ${least} to ${most}, not ${text}.`
        : t`The goal’s amount is missing.`;
    case 'no-goal':
      return t`The goal is missing: add an amount, as in goal=4.`;
    case 'too-large-together':
      return t`These jugs are too large together: the product of (capacity + 1) may be at most 2^53.`;
    case 'tap':
      return t`The tap must be “yes” or “no”, not ${{ text: quoted(problem.text) }}.`;
    case 'drain':
      return t`The drain must be “yes” or “no”, not ${{ text: quoted(problem.text) }}.`;
    case 'goal-form':
      return t`A goal is written as 4, A2 or total8, not ${{ text: quoted(problem.text) }}.`;
    case 'goal-has-separator':
      return t`In a goal, commas part the amounts. Write ${text} without one, as in goal=1000.`;
    case 'not-three-numbers':
      return t`Bare numbers must be three, two jugs and a goal as in 3 5 4, but there are ${count}.`;
    case 'too-many-jugs':
      return t`A puzzle may have at most ${jugs} jugs, not ${count}.`;
    case 'start-length':
      return plural(jugs, {
        one: `The start needs # amount, one for each jug, but has ${count}.`,
        other: `The start needs # amounts, one for each jug, but has ${count}.`,
      });
    case 'goal-length':
      return plural(jugs, {
        one: `The goal lists ${count} amounts, but there is only # jug.`,
        other: `The goal lists ${count} amounts, but there are only # jugs.`,
      });
    case 'no-such-jug':
      return t`The goal names jug ${jug}, but the last jug is ${{ last: letterOf(jugs - 1) }}.`;
    case 'jug-twice':
      return t`The goal names jug ${jug} twice.`;
  }
}
