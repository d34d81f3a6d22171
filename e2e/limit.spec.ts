// Not beside the solver, because Vitest's module wrappers make this search ten times slower.
import { expect, test } from 'playwright/test';
import { solve } from '../src/kinds/engines';
import { puzzleOf } from '../src/notation/notation';

test('a search says "too large", not "impossible", only after ten million positions, and reports progress', () => {
  const reports = [];
  const answer = solve(puzzleOf('jugs=4001,4003,4007 goal=A2000,B2001,C0'), undefined, (visited) =>
    reports.push(visited),
  );
  expect(answer).toEqual({ status: 'too-large' });
  expect(reports.at(-1)).toBeGreaterThan(9_900_000);
});
