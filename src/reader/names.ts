// The usual ways to name a puzzle's places, for dialects to choose from. `order` has the places' letters.
import { lettersUpTo } from '../core/puzzle';
import { columnOf, type Choice } from './dialect';

export type Names = [name: string, letter: string][];

export const isLetter = (name: string): boolean => /^[A-Z]$/.test(name);

export const isNumber = (name: string): boolean => /^\d+$/.test(name);

export const paired = (names: readonly string[], letters: readonly string[]): Names =>
  names.slice(0, letters.length).map((name, index) => [name, letters[index]]);

/** Every way to take one from each list. */
export const combinations = <T>(lists: readonly T[][]): T[][] =>
  lists.reduce<T[][]>(
    (sofar, list) => sofar.flatMap((chosen) => list.map((each) => [...chosen, each])),
    [[]],
  );

export const byLetter = (order: readonly string[]): Names => paired(lettersUpTo(order.length), order);

export const byColumn = (order: readonly string[]): Names =>
  order.map((letter, place) => [columnOf(place), letter]);

/** Names that the verdict should spell out, where any of them is used. */
export function spelledOut(places: Names, used: ReadonlySet<string>): Choice {
  const names = places.filter(([name]) => used.has(name));
  return { places, note: names.length > 0 ? { is: 'names', names } : undefined };
}

/** Words that give a place by where it stands. */
export function byPosition(order: readonly string[]): Names {
  const sides = order.length === 3 ? ['left', 'middle'] : ['left'];
  return [
    ...paired(['first', 'second', 'third', 'fourth'], order),
    ...paired(sides, order),
    ['right', order[order.length - 1]],
  ];
}

/** Numbers from 1, and from 0. */
export function byNumber(order: readonly string[], used: ReadonlySet<string>): Choice[] {
  if (![...used].some(isNumber)) return [{}];
  const from = (first: number): Names => order.map((letter, place) => [String(first + place), letter]);
  return [
    { places: from(1), rivalNote: { is: 'counted-from', first: 1 } },
    { places: from(0), note: { is: 'counted-from', first: 0 }, isRemote: !used.has('0') },
  ];
}

/** Other letters in the alphabet's order. The list must use two of them, or one in the alphabet that has X, Y and Z. */
export function otherAlphabets(order: readonly string[], used: ReadonlySet<string>): Choice[] {
  return [order.length === 4 ? 'WXYZ' : 'XYZ', 'PQRS', 'MN']
    .filter((letters) => letters.length >= order.length)
    .map((letters) => letters.slice(0, order.length).split(''))
    .filter(
      (letters) => letters.filter((letter) => used.has(letter)).length > (letters.includes('X') ? 0 : 1),
    )
    .map((letters) => spelledOut(paired(letters, order), used));
}
