// Whether the sizes and the goal that a text states are the puzzle's, and in which order it has the jugs.
import { letterOf, lettersUpTo, placeOf } from '../../../core/puzzle';
import type { Claim, Stated, Statement } from '../../../reader/dialect';
import { hasMove } from '../../../reader/lines';
import { isLetter, isNumber } from '../../../reader/names';
import type { TextLine } from '../../../reader/text';
import { amountsOf, MOST_JUGS, sumOf, type JugPuzzle } from '../rules';

interface Item {
  readonly name?: string;
  readonly value: number;
}

/** The sizes, or the goal, of one run of a program. */
interface Given {
  readonly line: number;
  readonly isFirm: boolean;
  readonly items: Item[];
  readonly mayEndInGoal?: boolean;
  /** In "Fill A (2L)" the number may be what is poured. */
  readonly isDoubtful?: boolean;
}

export const sorted = (amounts: readonly number[]): string => amounts.toSorted((a, b) => a - b).join();

const valuesOf = (items: readonly Item[]): number[] => items.map(({ value }) => value);

const itemsIn = (words: string): Item[] =>
  Array.from(words.matchAll(/(?:(\S+) (?:place )?[:=(] )?(-?\d\S*)/g), ([, name, value]) => ({
    name: name?.replace(/^a$/, 'A'),
    value: Number(value),
  }));

function itemsOf(claim: Claim): Item[] {
  if (claim.is === 'row') return claim.values.map((value) => ({ value }));
  return claim.is === 'position'
    ? claim.holdings.map(({ name, values }) => ({ name, value: values[0] }))
    : [];
}

/** Names of one run are all numbers or none is, and each comes once. */
const isSibling = ({ name }: Item, other: string): boolean =>
  name !== undefined && name !== other && isNumber(name) === isNumber(other);

/** The first lines of a list, where they give sizes in the form of a position: `A = 5, B = 3`, or `5 3 4`. */
function headerOf(puzzle: JugPuzzle, lines: readonly TextLine[]): [Given, number] | undefined {
  const { capacities, start } = puzzle;
  const items: Item[] = [];
  let length = 0;
  for (const { read } of lines) {
    const more = read.claims.flatMap(itemsOf);
    const goesOn = more.every(({ name }) => name && items.every((item) => isSibling(item, name)));
    if (hasMove(read) || !(goesOn || (length === 0 && read.claims.length === 1))) break;
    items.push(...more);
    length++;
  }
  const amounts = valuesOf(items);
  const firstPositions = puzzle.moves.map((move) => puzzle.play(start, move));
  const mayBePosition =
    amounts.some((amount) => amount <= 0 || !Number.isFinite(amount)) ||
    firstPositions.some((played) => sorted(played.ok ? played.value : start) === sorted(amounts));
  if (amounts.length < 2 || capacities.length < 2 || mayBePosition) return undefined;

  // Sizes that are not the puzzle's may as well be a wrong position, unless the list begins after them.
  const isNamed = items[0].name !== undefined;
  const next = lines[length]?.read.claims.flatMap(itemsOf) ?? [];
  const isBeforeList =
    next.length === 0 ||
    hasMove(lines[length].read) ||
    sorted(valuesOf(next)) === sorted(start) ||
    (isNamed && !next[0].name);
  const isOther =
    isBeforeList &&
    (isNamed || amounts.length > start.length) &&
    !/state|start|final|step/.test(lines[0].read.shape);
  const isOwn = sorted(amounts.slice(0, capacities.length)) === sorted(capacities);
  return isOwn || isOther
    ? [{ line: lines[0].number, isFirm: true, items, mayEndInGoal: true }, length]
    : undefined;
}

/** Sizes that are stated one by one belong together until a name comes again. */
function sizesIn(statements: readonly Statement[]): Given[] {
  const all: Given[] = [];
  const open = new Map<boolean, Given>();
  for (const { line, slots, isFirm } of statements) {
    const { name, size = slots.number, sizes = slots.numbers } = slots;
    const mayEndInGoal = Boolean(slots.number ?? slots.numbers);
    if (sizes) all.push({ line, isFirm, items: itemsIn(sizes), mayEndInGoal });
    if (!size) continue;
    let given = open.get(isFirm);
    if (!given || given.items.some((item) => item.name === name)) {
      given = { line, isFirm, items: [], mayEndInGoal, isDoubtful: slots.inStep !== undefined };
      open.set(isFirm, given);
      all.push(given);
    }
    given.items.push({ name, value: Number(size) });
  }
  return all.filter(({ items }) => items.every(({ value }) => value > 0));
}

const NAMES_IN_ORDER = [lettersUpTo(MOST_JUGS), ['X', 'Y', 'Z'], ['first', 'second', 'third', 'fourth']];

/** Each item's place by its name, or nothing where a name such as "big" does not tell. */
function placesOf(items: readonly Item[]): number[] | undefined {
  const first = items.some(({ name }) => name === '0') ? 0 : 1;
  const places = items.map(({ name }, index) => {
    if (!name || isNumber(name)) return name ? Number(name) - first : index;
    return Math.max(...NAMES_IN_ORDER.map((names) => names.indexOf(name)));
  });
  return places.includes(-1) ? undefined : places;
}

function written({ items }: Given): string {
  const places = placesOf(items) ?? [...items.keys()];
  return valuesOf(items.toSorted((a, b) => places[items.indexOf(a)] - places[items.indexOf(b)])).join();
}

/** The puzzle's letter for each of the text's jugs, or nothing where they are other jugs. */
function orderOf({ capacities }: JugPuzzle, { items, isFirm }: Given): string[] | undefined {
  if (isFirm && items.length > 1 && items.length !== capacities.length) return undefined;
  const places = placesOf(items) ?? [...items.keys()];
  const free = lettersUpTo(capacities.length);
  const order = new Map<number, string>();
  for (const [index, { value }] of items.entries()) {
    const fitting = free.filter((letter) => capacities[placeOf(letter)] === value);
    const letter = fitting.find((each) => each === letterOf(places[index])) ?? fitting.at(0);
    if (!letter || places[index] >= capacities.length) return undefined;
    free.splice(free.indexOf(letter), 1);
    order.set(places[index], letter);
  }
  return capacities.flatMap((_, place) => order.get(place) ?? free.splice(0, 1));
}

/** A goal may be stated as one amount, or as a position that has it. */
function isOwnGoal({ goal }: JugPuzzle, { items }: Given): boolean {
  const stated = valuesOf(items);
  if (goal.type === 'total') return sumOf(stated) === goal.amount;
  const wanted = amountsOf(goal);
  return stated.length === 1 ? wanted.includes(stated[0]) : wanted.every((amount) => stated.includes(amount));
}

/** The goal in the puzzle's letters, where the text wants the right amounts and has them in other jugs. */
function misplaced({ goal }: JugPuzzle, { items }: Given, order: readonly string[]): string | undefined {
  const places = items.length > 1 || items[0].name ? placesOf(items) : undefined;
  if (goal.type !== 'named' || !places?.every((place) => place in order)) return undefined;
  const stated = items.flatMap(({ value }, index) => (value > 0 ? order[places[index]] + value : []));
  const wanted = goal.wanted.flatMap(({ jug, amount }) => (amount > 0 ? letterOf(jug) + amount : []));
  const isOwn =
    wanted.every((each) => stated.includes(each)) || stated.every((each) => wanted.includes(each));
  return isOwn ? undefined : `goal=${stated.toSorted().join()}`;
}

/** Once the puzzle's own goal is mentioned, any other that is mentioned in passing is a stage on the way. */
function goalsIn(puzzle: JugPuzzle, statements: readonly Statement[]): Given[] {
  const goals = statements
    .map(({ line, isFirm, slots }): Given => ({
      line,
      isFirm,
      items: itemsIn(slots.goal ?? '').map((item) => ({ ...item, name: item.name ?? slots.name })),
    }))
    .filter(({ items }) => items.some(({ value }) => value > 0));
  const own = goals.find((given) => isOwnGoal(puzzle, given));
  return own ? goals.filter((given) => given.isFirm || given === own) : goals;
}

/** What is said in passing counts only where nothing is said firmly. */
const surest = (all: Given[]): Given[] =>
  all.some(({ isFirm }) => isFirm) ? all.filter(({ isFirm }) => isFirm) : all;

export function compare(
  puzzle: JugPuzzle,
  statements: readonly Statement[],
  lines: readonly TextLine[],
): Stated {
  const { capacities } = puzzle;
  const [opening, header] = headerOf(puzzle, lines) ?? [];
  // Once the list has begun, "ends with (3, 4)" gives amounts.
  const isPosition = ({ line, items, mayEndInGoal }: Given): boolean =>
    mayEndInGoal === true && line > lines[0]?.number && puzzle.isPosition(valuesOf(items));
  const allSizes = [
    ...(opening ? [opening] : []),
    ...sizesIn(statements).filter((given) => !isPosition(given)),
  ];
  const allGoals = goalsIn(puzzle, statements);
  for (const given of allSizes) {
    const { items, mayEndInGoal } = given;
    const { name } = items[items.length - 1];
    if (mayEndInGoal && items.length === capacities.length + 1 && (!name || isLetter(name)))
      allGoals.push({ ...given, items: items.splice(-1) });
  }
  const sizes = surest(allSizes).toSorted((a, b) => b.items.length - a.items.length);
  const goals = surest(allGoals);

  const otherSizes = sizes.find((given) => !orderOf(puzzle, given));
  const otherGoal = goals.find((given) => !isOwnGoal(puzzle, given));
  const odd = otherSizes?.isDoubtful ? (otherGoal ?? otherSizes) : (otherSizes ?? otherGoal);
  const notation = Object.entries({ jugs: otherSizes ?? sizes.at(0), goal: otherGoal ?? goals.at(0) })
    .flatMap(([key, given]) => (given ? `${key}=${written(given)}` : []))
    .join(' ');

  const orders = sizes.map((given) => orderOf(puzzle, given)?.join(''));
  const letters = orders.find((order) => order && order !== lettersUpTo(capacities.length).join(''));
  const isFirm = sizes.every(
    (given, index) => given.isFirm && placesOf(given.items) && orders[index] === letters,
  );
  // The text may have its jugs in an order that it does not state.
  const [elsewhere] = goals.flatMap((given) => {
    const goal = misplaced(puzzle, given, letters?.split('') ?? lettersUpTo(capacities.length));
    return goal ? { line: given.line, notation: goal, isDoubtful: true } : [];
  });
  return {
    header,
    other: odd ? { line: odd.line, notation, isDoubtful: odd.isDoubtful } : elsewhere,
    order: letters ? { letters: letters.split(''), isFirm } : undefined,
  };
}
