import { expect, test } from 'vitest';
import { exploreGraph } from '../../../core/graph';
import { layOutMap } from '../../../kinds';
import { puzzleOf } from '../../../notation/notation';
import { fitMap } from './projection';

test.each(['jugs=3,5 goal=4', 'hanoi=3'])(
  'the dots of %s have no negative size in a room too small for them',
  (notation) => {
    const puzzle = puzzleOf(notation);
    expect(fitMap(layOutMap(puzzle), exploreGraph(puzzle), { width: 10, height: 0 }, 1).radius).toBe(0);
  },
);
