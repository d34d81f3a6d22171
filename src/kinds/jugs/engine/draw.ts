import type { Random } from '../../../core/random';
import { gcd } from '../obstacles';
import { JugPuzzle } from '../rules';

/** Different sizes with no common factor, smallest first, so no two draws are one puzzle reordered or scaled. */
function drawCapacities(random: Random, jugs: number, largest: number): number[] {
  for (;;) {
    const capacities = Array.from({ length: jugs }, () => random(2, largest)).toSorted((a, b) => a - b);
    if (new Set(capacities).size === jugs && capacities.reduce(gcd) === 1) return capacities;
  }
}

function measure(random: Random): JugPuzzle {
  const capacities = drawCapacities(random, random(2, 3), 19);
  return new JugPuzzle(capacities, { type: 'any', amount: random(1, Math.max(...capacities) - 1) });
}

function measureTwo(random: Random): JugPuzzle {
  const capacities = drawCapacities(random, 3, 17);
  const wanted = [1, 2].map((jug) => ({ jug, amount: random(1, capacities[jug] - 1) }));
  return new JugPuzzle(capacities, { type: 'named', wanted });
}

function shareOut(random: Random): JugPuzzle {
  const capacities = drawCapacities(random, 3, 24).toReversed();
  return new JugPuzzle(
    capacities,
    { type: 'any', amount: random(1, capacities[0] - 1) },
    [capacities[0], 0, 0],
    false,
  );
}

const FAMILIES = [measure, measureTwo, shareOut];

export const drawJugs = (random: Random): JugPuzzle => FAMILIES[random(0, FAMILIES.length - 1)](random);
