import type { Difficulty, Recipe } from '../../../core/engine';
import type { Random } from '../../../core/random';
import { HanoiPuzzle } from '../rules';

/** The adjacent and cyclic rules are left out: after the first move they leave nothing to choose. */
const drawTower =
  (discsOnThree: number, discsOnFour: number) =>
  (random: Random): HanoiPuzzle => {
    const pegs = random(3, 4);
    const discs = pegs === 3 ? discsOnThree : discsOnFour;
    const scramble = (): number[] => Array.from({ length: discs }, () => random(0, pegs - 1));
    const start = scramble();
    const goal = random(0, 2) ? scramble() : Array<number>(discs).fill(pegs - 1);
    // A largest disc that is home already would only be in the picture.
    const peg = (goal[discs - 1] + random(1, pegs - 1)) % pegs;
    return new HanoiPuzzle(pegs, [...start.slice(0, -1), peg], goal);
  };

export const hanoiRecipes: Record<Difficulty, Recipe<HanoiPuzzle>> = {
  easy: { draw: drawTower(3, 4), par: [5, 7] },
  medium: { draw: drawTower(4, 5), par: [8, 12], mostGoodShare: 0.5 },
  hard: { draw: drawTower(5, 6), par: [13, 20], mostGoodShare: 0.5 },
};
