export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / (values.length || 1);

/** The value that a share of the others lie below. */
export const quantile = (values: readonly number[], share: number): number =>
  new Float64Array(values).toSorted()[Math.floor(share * values.length)] ?? 0;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Evenly spaced, with both ends included. */
export const spaced = (from: number, to: number, count: number): number[] =>
  range(0, count - 1).map((index) => from + ((to - from) * index) / (count - 1));

/** The whole numbers between two bounds, both included. */
export function range(from: number, to: number): number[] {
  const numbers: number[] = [];
  for (let number = Math.ceil(from); number <= to; number++) numbers.push(number);
  return numbers;
}

/** The item with the highest score, and the first of them in a tie. The list must not be empty. */
export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(scores.reduce((most, score) => Math.max(most, score), -Infinity))];
}

/** From the highest score down, keeps each item that clashes with none that is already kept. */
export function strongest<T extends { readonly score: number }>(
  items: readonly T[],
  clash: (a: T, b: T) => boolean,
): T[] {
  const kept: T[] = [];
  for (const item of items.toSorted((a, b) => b.score - a.score))
    if (!kept.some((other) => clash(item, other))) kept.push(item);
  return kept;
}
