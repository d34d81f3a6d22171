import type { Keys } from '../../../core/keys';
import { sumOf, type JugPuzzle } from '../rules';

/** A digit for each jug. Unlike `packing.ts` it shares nothing, so a search may pause. */
export function jugKeys({ capacities, hasTap, hasDrain }: JugPuzzle): Keys {
  const jugs = capacities.length;
  /** What one unit in a jug adds to the key. */
  const strides = [1];
  for (const [jug, capacity] of capacities.entries()) strides.push(strides[jug] * (capacity + 1));

  function positionOf(key: number): number[] {
    const position = capacities.slice();
    for (let jug = jugs - 1, rest = key; jug >= 0; jug--) {
      position[jug] = (rest / strides[jug]) | 0;
      rest -= position[jug] * strides[jug];
    }
    return position;
  }

  return {
    keyOf: (position) => sumOf(position.map((amount, jug) => amount * strides[jug])),
    positionOf,
    forEachMove(key, visit) {
      const held = positionOf(key);
      for (let jug = 0; jug < jugs; jug++) {
        const room = capacities[jug] - held[jug];
        if (hasTap && room > 0) visit(key + room * strides[jug], room);
        if (hasDrain && held[jug] > 0) visit(key - held[jug] * strides[jug], held[jug]);
      }
      for (let from = 0; from < jugs; from++)
        for (let to = 0; to < jugs; to++) {
          const poured = Math.min(held[from], capacities[to] - held[to]);
          if (poured > 0 && from !== to) visit(key + poured * (strides[to] - strides[from]), poured);
        }
    },
  };
}
