import type { Difficulty, Recipe } from '../../../core/engine';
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

type Family = (random: Random, largest: number) => JugPuzzle;

/** An amount that fits a jug and does not fill it. */
const partOf = (random: Random, capacity: number): number => random(1, capacity - 1);

const measure: Family = (random, largest) => {
  const capacities = drawCapacities(random, 3, largest + 4);
  return new JugPuzzle(capacities, { type: 'any', amount: partOf(random, capacities[2]) });
};

const measureTwo: Family = (random, largest) => {
  const capacities = drawCapacities(random, 3, largest);
  const wanted = [1, 2].map((jug) => ({ jug, amount: partOf(random, capacities[jug]) }));
  return new JugPuzzle(capacities, { type: 'named', wanted });
};

const withoutDrain: Family = (random, largest) => {
  const { capacities, goal, start } = measureTwo(random, largest);
  return new JugPuzzle(capacities, goal, start, true, false);
};

const fromCask =
  (jugs: number, hasDrain: boolean): Family =>
  (random, largest) => {
    const capacities = drawCapacities(random, jugs, largest).toReversed();
    const start = capacities.map((capacity, jug) => (jug === 0 ? capacity : 0));
    const first = random(2, capacities[0] - 1);
    const second = random(1, Math.min(capacities[1] - 1, capacities[0] - first));
    const wanted = [first, second].map((amount, jug) => ({ jug, amount }));
    return new JugPuzzle(capacities, { type: 'named', wanted }, start, false, hasDrain);
  };

const drawFrom =
  (families: readonly Family[], largest: number) =>
  (random: Random): JugPuzzle =>
    families[random(0, families.length - 1)](random, largest);

export const jugRecipes: Record<Difficulty, Recipe<JugPuzzle>> = {
  easy: { draw: drawFrom([measure, measure, measureTwo, fromCask(3, true)], 12), par: [4, 6] },
  medium: {
    draw: drawFrom([measure, measureTwo, withoutDrain, fromCask(3, true), fromCask(4, false)], 14),
    par: [7, 10],
    mostGoodShare: 0.5,
  },
  hard: {
    draw: drawFrom([measureTwo, withoutDrain, fromCask(3, true)], 17),
    par: [11, 18],
    mostGoodShare: 0.5,
  },
};
