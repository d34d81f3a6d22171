// A position is packed into a key with one mixed-radix digit for each jug, and unpacked into shared arrays.
import type { Position } from '../../../core/puzzle';
import { MOST_JUGS } from '../rules';
import { facesOfJug } from './faces';

export const PLACES = MOST_JUGS + 1;
const ENDLESS = 2 ** 29;

const capacity = new Int32Array(PLACES);
/** What one unit in a jug adds to the key. The second form serves keys that fit an integer. */
export const stride = new Float64Array(PLACES);
export const smallStride = new Int32Array(PLACES);

// The position in focus. Place 0 is the tap and the drain: it never runs dry or over, and is no part of the key.
export const held = new Int32Array(PLACES).fill(ENDLESS);
export const room = new Int32Array(PLACES).fill(ENDLESS);
/** The key with one jug's digit left out. */
export const without = new Int32Array(PLACES);

/** Makes the rest of this file work with these jugs, and gives the number of keys. */
export function setJugs(capacities: readonly number[]): number {
  let combinations = 1;
  for (let jug = 1; jug <= capacities.length; jug++) {
    capacity[jug] = capacities[jug - 1];
    stride[jug] = smallStride[jug] = combinations;
    combinations *= capacity[jug] + 1;
  }
  return combinations;
}

export const pack = (position: Position): number =>
  position.reduce((key, amount, jug) => key + amount * stride[jug + 1], 0);

export const unpack = (key: number, jugs: number): Position =>
  Array.from({ length: jugs }, (_, jug) => Math.floor(key / stride[jug + 1]) % (capacity[jug + 1] + 1));

/** Unpacks a key into `held`, `room` and `without`, and gives the faces that it lies on. */
export function focus(key: number, jugs: number): number {
  let faces = 0;
  for (let jug = jugs, lower = key, higher = 0; jug >= 1; jug--) {
    const unit = stride[jug];
    const most = capacity[jug];
    const amount = (jug > 1 ? lower / unit : lower) | 0;
    lower -= amount * unit;
    held[jug] = amount;
    room[jug] = most - amount;
    without[jug] = higher * unit + lower;
    higher = (Math.imul(higher, most + 1) + amount) | 0;
    faces |= facesOfJug(jug, amount, most - amount);
  }
  return faces;
}

/** Unpacks a key that fits an integer into `held` and `room` alone, which is quicker. */
export function focusSmall(key: number, jugs: number): void {
  for (let jug = jugs, lower = key | 0; jug >= 1; jug--) {
    const unit = smallStride[jug];
    const amount = jug > 1 ? (lower / unit) | 0 : lower;
    lower = (lower - Math.imul(amount, unit)) | 0;
    held[jug] = amount;
    room[jug] = capacity[jug] - amount;
  }
}
