// After any move some jug is empty or full, so of the box of all amounts only the faces are ever visited.
// One bit for each place on a face takes 740 kB for three jugs of about 1,000; the whole box would take 121 MB.
// Face `2 * jug` has that jug empty, and face `2 * jug + 1` has it full.
import { codeOf, MOST_JUGS } from '../rules';
import { markBit } from './bits';

const MOST_SLOTS = 2 ** 28;

const firstSlot = new Int32Array(2 * (MOST_JUGS + 1));
/** At `codeOf(jug, other)`: how far one more unit in `other` moves a position on the faces of `jug`. */
const weight = new Int32Array(codeOf(MOST_JUGS + 1, 0));

/** Makes the rest of this file work with these jugs. Gives the number of slots, or nothing if they are too many. */
export function setFaces(capacities: readonly number[], combinations: number): number | undefined {
  let slots = 0;
  for (let jug = 1; jug <= capacities.length; jug++) {
    const size = combinations / (capacities[jug - 1] + 1);
    firstSlot[2 * jug] = slots;
    firstSlot[2 * jug + 1] = slots + size;
    slots += 2 * size;
    if (slots > MOST_SLOTS) return undefined;
    for (let other = 1, stride = 1; other <= capacities.length; other++) {
      weight[codeOf(jug, other)] = other === jug ? 0 : stride;
      if (other !== jug) stride *= capacities[other - 1] + 1;
    }
  }
  return slots;
}

/** 1 for zero and 0 for anything larger, without a branch to mispredict. */
const isZero = (amount: number): number => (amount - 1) >>> 31;

/** A bit for the face, if any, on which a jug puts the position. */
export const facesOfJug = (jug: number, held: number, room: number): number =>
  (isZero(held) | (isZero(room) << 1)) << (2 * jug);

export const facesAfterMove = (
  faces: number,
  from: number,
  to: number,
  left: number,
  roomLeft: number,
): number =>
  (faces & ~((3 << (2 * from)) | (3 << (2 * to)))) |
  (isZero(left) << (2 * from)) |
  (isZero(roomLeft) << (2 * to + 1));

/**
 * Marks the position after a move, on the last of its faces, and says whether it is new.
 * `without[jug]` is the key of the position before the move, with that jug's digit left out.
 */
export function markFace(
  table: Int32Array,
  faces: number,
  without: Int32Array,
  from: number,
  to: number,
  poured: number,
): boolean {
  const face = 31 - Math.clz32(faces);
  const jug = face >> 1;
  const slot =
    (firstSlot[face] +
      without[jug] +
      Math.imul(poured, weight[codeOf(jug, to)] - weight[codeOf(jug, from)])) |
    0;
  return markBit(table, slot);
}
