import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../../notation/notation';
import { engineFor } from '../../engines';
import { fewestMoves, jugPuzzles, plainSearch, seeded } from '../../testing';
import { textOf } from '../../text';
import { amountsOf, JugPuzzle, sumOf } from '../rules';

const nearestTo = (puzzle, onProgress?) => engineFor(puzzle.kind).nearest(puzzle, onProgress);

test.each([
  ['6 9 4', 'Try 3 gallons instead'],
  ['3 5 7', 'Try 4 gallons instead'],
  ['jugs=3,5 goal=total9', 'Try 8 gallons instead'],
  ['jugs=3,5 goal=A1,B4', 'Try 1 gallon in A and 5 in B instead'],
  ['jugs=3,5 goal=4,4', 'Try 4 gallons and 3 instead'],
  ['2 4 3', 'Try it with jug B holding 5 gallons'],
  ['jugs=3,5 goal=4 start=3,5 tap=no', 'Try it with a tap and a drain'],
  ['jugs=3,5 goal=2 start=3,5 tap=no', 'Try it with a drain'],
  ['jugs=4 goal=3', 'Try 4 gallons instead'],
  ['jugs=99998,100000 goal=50001', 'Try 50,000 gallons instead'],
])('for %s, the offer is “%s”', (notation, offer) => {
  const puzzle = puzzleOf(notation);
  expect(textOf(puzzle).instead(nearestTo(puzzle), 'gallons')).toBe(offer);
});

test('the work is bounded, however large the puzzle', () => {
  const puzzle = puzzleOf('jugs=98,86,74,62,50,42,38,26 goal=97,75,53,31');
  let work = 0;
  expect(nearestTo(puzzle, (visited) => (work = visited))).toBeDefined();
  expect(work).toBeLessThan(500_000);
});

const gapOf = (a, b) => sumOf(a.map((amount, index) => Math.abs(amount - b[index])));

/** Every goal of the same shape with amounts up to `most`, except those that ask for none where some was wanted. */
function goalsLike({ goal }, most) {
  const lists = amountsOf(goal).reduce(
    (heads, wanted) =>
      heads.flatMap((head) =>
        [...Array(most + 1).keys()].slice(wanted > 0 ? 1 : 0).map((amount) => [...head, amount]),
      ),
    [[]],
  );
  if (goal.type === 'named')
    return lists.map((list) => ({
      ...goal,
      wanted: goal.wanted.map(({ jug }, at) => ({ jug, amount: list[at] })),
    }));
  return goal.type === 'listed'
    ? lists
        .filter((list) => list.every((amount, at) => at === 0 || amount <= list[at - 1]))
        .map((amounts) => ({ ...goal, amounts }))
    : lists.map(([amount]) => ({ ...goal, amount }));
}

test('what is offered can be done, and no nearer goal takes two moves or more', () => {
  fc.assert(
    fc.property(jugPuzzles({ jugs: [1, 3], largest: 7 }), (puzzle) => {
      fc.pre(fewestMoves(puzzle) === undefined);
      const { capacities, start, hasTap, hasDrain } = puzzle;
      const reachable = plainSearch(puzzle);
      const most = puzzle.goal.type === 'total' ? sumOf(capacities) : Math.max(...capacities);
      const gaps = goalsLike(puzzle, most).flatMap((goal) => {
        const other = new JugPuzzle(capacities, goal, start, hasTap, hasDrain);
        const par = reachable.find(({ position }) => other.isSolved(position))?.distance;
        return par >= 2 ? gapOf(amountsOf(goal), amountsOf(puzzle.goal)) : [];
      });

      const nearest = nearestTo(puzzle);
      expect(fewestMoves(puzzleOf(nearest.notation))).toBeGreaterThan(gaps.length > 0 ? 1 : 0);
      if (gaps.length === 0) return;
      expect(nearest.notation).toBe(
        new JugPuzzle(capacities, nearest.goal, start, hasTap, hasDrain).notation,
      );
      expect(gapOf(amountsOf(nearest.goal), amountsOf(puzzle.goal))).toBe(Math.min(...gaps));
    }),
    seeded(500),
  );
});
