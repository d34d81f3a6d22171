// The usual ways to name a puzzle's places, for dialects to choose from.
import { letterOf, lettersUpTo } from '../core/puzzle';
import { columnOf, type Choice } from './dialect';

export type Names = [name: string, letter: string][];

export const isLetter = (name: string): boolean => /^[A-Z]$/.test(name);

export const isNumber = (name: string): boolean => /^\d+$/.test(name);

export const paired = (names: readonly string[], letters: readonly string[]): Names =>
  names.slice(0, letters.length).map((name, index) => [name, letters[index]]);

/** The names in order, as the first places. */
export const inTurn = (names: readonly string[]): Names => paired(names, lettersUpTo(names.length));

/** Every way to take one from each list. */
export const combinations = <T>(lists: readonly T[][]): T[][] =>
  lists.reduce<T[][]>(
    (sofar, list) => sofar.flatMap((chosen) => list.map((each) => [...chosen, each])),
    [[]],
  );

export const ownLetters = (count: number): Names => inTurn(lettersUpTo(count));

export const columns = (count: number): string[] => lettersUpTo(count).map((_, place) => columnOf(place));

/** Names that the verdict should spell out, where any of them is used. */
export function spelledOut(places: Names, used: ReadonlySet<string>): Choice {
  const names = places.filter(([name]) => used.has(name));
  return { places, note: names.length > 0 ? { is: 'names', names } : undefined };
}

/** Words that give a place by where it stands. */
export function byPosition(count: number): Names {
  return [
    ...inTurn(['first', 'second', 'third', 'fourth'].slice(0, count)),
    ...inTurn(count === 3 ? ['left', 'middle'] : ['left']),
    ['right', letterOf(count - 1)],
  ];
}

/** Numbers from 1, and from 0. */
export function byNumber(count: number, used: ReadonlySet<string>): Choice[] {
  if (![...used].some(isNumber)) return [{}];
  const from = (first: number): Names => inTurn(lettersUpTo(count).map((_, place) => String(first + place)));
  return [
    { places: from(1), rivalNote: { is: 'counted-from', first: 1 } },
    { places: from(0), note: { is: 'counted-from', first: 0 }, isRemote: !used.has('0') },
  ];
}

/** Other letters in the alphabet's order. One letter alone is enough only of X, Y and Z. */
export function otherAlphabets(count: number, used: ReadonlySet<string>): Choice[] {
  return [count === 4 ? 'WXYZ' : 'XYZ', 'PQRS', 'MN']
    .filter((letters) => letters.length >= count)
    .map((letters) => letters.slice(0, count).split(''))
    .filter(
      (letters) => letters.filter((letter) => used.has(letter)).length > (letters.includes('X') ? 0 : 1),
    )
    .map((letters) => spelledOut(inTurn(letters), used));
}
