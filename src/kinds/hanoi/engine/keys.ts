import type { Keys } from '../../../core/keys';
import { placeOf, targetPlaceOf } from '../../../core/puzzle';
import type { HanoiPuzzle } from '../rules';
import { lowBitsOf, MOST_DISCS_PACKED, pack, topOf, unpack } from './packing';

export function hanoiKeys({ start, moves }: HanoiPuzzle): Keys | undefined {
  if (start.length > MOST_DISCS_PACKED) return undefined;
  const lowBits = lowBitsOf(start);
  const pegs = moves.map((move) => ({ from: placeOf(move), to: targetPlaceOf(move) }));
  return {
    keyOf: pack,
    positionOf: (key) => unpack(key, start.length),
    forEachMove(key, visit) {
      for (const { from, to } of pegs) {
        const disc = topOf(key, from, lowBits);
        if (disc < topOf(key, to, lowBits)) visit(key ^ (disc * (from ^ to)), 0);
      }
    },
  };
}
