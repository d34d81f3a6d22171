import { expect, test } from 'vitest';
import { MOST_POSITIONS } from '../core/solution';
import { engineFor } from '../kinds/engines';
import { puzzleOf } from '../notation/notation';
import { run } from './testing';

const TOO_LARGE = 'jugs=4001,4003,4007 goal=A2000,B2001,C0';

// The one search to the full limit. It runs in the built command, as Vitest's module wrappers make it ten times slower.
test('a search past the limit exits with 3', () => {
  expect(run('solve', `${TOO_LARGE}\n1 2 0`)).toEqual({
    status: 3,
    stdout: 'error\n0\n',
    stderr: expect.stringContaining('line 1: This puzzle is too large'),
  });
});

test('a search says "too large", not "impossible", only at its limit of ten million, and reports progress', () => {
  expect(MOST_POSITIONS).toBe(10_000_000);
  const puzzle = puzzleOf(TOO_LARGE);
  const limit = 300_000;
  const reports = [];
  const finding = engineFor(puzzle.kind).solverFor(puzzle)(
    puzzle.start,
    (visited) => reports.push(visited),
    limit,
  );
  expect(finding).toEqual({ status: 'too-large' });
  expect(reports.at(-1)).toBeGreaterThan(limit - 100_000);
});
