import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleOf } from '../notation';
import { hanoiPuzzles, seeded, solutionOf } from '../testing';
import { explainMove } from './explain';

test.each([
  ['hanoi=4', 'Disc 4 has to reach C, so discs 1 to 3 gather on B first.'],
  ['hanoi=2', 'Disc 2 has to reach C, so disc 1 goes to B first.'],
  ['hanoi=3 start=BBA', 'Disc 3 is the largest out of place. Once on C, it never moves again.'],
  ['hanoi=3 start=CCA goal=AAC', 'Disc 3 has to reach C, and no way is shorter than going round by B.'],
  ['hanoi=1', undefined],
])('%s: %s', (notation, reason) => {
  const puzzle = puzzleOf(notation);
  expect(explainMove(puzzle, solutionOf(puzzle))).toBe(reason);
});

test('the subgoal is true of the solution', () => {
  fc.assert(
    fc.property(fc.oneof(hanoiPuzzles(3, 7), hanoiPuzzles(4, 7)), (puzzle) => {
      const solution = solutionOf(puzzle);
      const reason = explainMove(puzzle, solution);
      fc.pre(reason !== undefined);
      const layouts = Array.from({ length: Number(solution.length) + 1 }, (_, step) =>
        solution.positionAfter(BigInt(step)).map((peg) => 'ABCD'[peg]),
      );
      const disc = Number(/^Disc (\d+)/.exec(reason)[1]);
      const home = /(?:reach|Once on) (\w)/.exec(reason)[1];
      const stop = /(?:way of|round by) (\w)/.exec(reason)?.[1] ?? home;
      const waiting = /(?:gather on|goes to) (.*) first/.exec(reason)?.[1].split(/, | and /);
      const moved = layouts.findIndex((layout) => layout[disc - 1] !== layouts[0][disc - 1]);

      expect(layouts.at(-1)[disc - 1]).toBe(home);
      expect(layouts[moved][disc - 1]).toBe(stop);
      expect(new Set(layouts.slice(moved).map((layout) => layout[disc - 1])).size === 1).toBe(stop === home);
      expect(new Set(layouts.map((layout) => layout.slice(disc).join())).size).toBe(1);
      expect(waiting).toEqual(
        moved > 1
          ? [...new Set(layouts[moved].slice(0, disc - 1))].toSorted((a, b) => a.localeCompare(b))
          : undefined,
      );
    }),
    seeded(400),
  );
});
