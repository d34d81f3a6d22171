import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exploreGraph } from '../../../core/graph';
import { layOutMap } from '../../../kinds';
import { seeded } from '../../../kinds/testing';
import { loadCatalogue } from '../../../locales/catalogue';
import { puzzleOf } from '../../../notation/notation';
import { LANGUAGES } from '../../../notation/options';
import { fitMap, reachOf } from './projection';

test.each(['jugs=3,5 goal=4', 'hanoi=3'])(
  'the dots of %s have no negative size in a room too small for them',
  (notation) => {
    const puzzle = puzzleOf(notation);
    expect(fitMap(layOutMap(puzzle), exploreGraph(puzzle), { width: 10, height: 0 }, 1).radius).toBe(0);
  },
);

const SIZES = fc.integer({ min: 1, max: 40 });
const MAPPED = fc.oneof(
  fc.tuple(SIZES, SIZES).map((sizes) => `jugs=${sizes.join()} goal=1`),
  fc.tuple(SIZES, SIZES, SIZES).map((sizes) => `jugs=${sizes.join()} start=${sizes[0]},0,0 tap=no goal=1`),
  fc.integer({ min: 1, max: 6 }).map((discs) => `hanoi=${discs}`),
);
/** From the least that a phone gives the map. */
const ROOMS = fc.record({
  width: fc.integer({ min: 220, max: 700 }),
  height: fc.integer({ min: 132, max: 400 }),
});

const gapBetween = (box, { x, y, width = 0, height = 0 }) =>
  Math.hypot(
    Math.max(0, Math.abs(box.x - x) - (box.width + width) / 2),
    Math.max(0, Math.abs(box.y - y) - (box.height + height) / 2),
  );

test.each(LANGUAGES)(
  'in %s, a map fits its room, and no label runs into another, into a dot or off the picture',
  async (language) => {
    (await loadCatalogue(language, [language]))();
    fc.assert(
      fc.property(MAPPED, ROOMS, fc.constantFrom(1, 2, 8), (notation, room, zoom) => {
        const puzzle = puzzleOf(notation);
        const { labels, points, radius, width, height } = fitMap(
          layOutMap(puzzle),
          exploreGraph(puzzle),
          room,
          zoom,
        );
        const isClear = (label) =>
          labels.every((other) => other === label || gapBetween(label, other) > 0) &&
          points.every((point) => gapBetween(label, point) > reachOf(radius));
        const isInside = (label) =>
          2 * Math.min(label.x, width - label.x) > label.width - 0.01 &&
          2 * Math.min(label.y, height - label.y) > label.height - 0.01;
        expect(labels.filter((label) => !isClear(label) || !isInside(label))).toEqual([]);
        expect(Math.max(width / room.width, height / room.height)).toBeLessThanOrEqual(zoom);
      }),
      { ...seeded(100), examples: [['jugs=37,40 goal=1', { width: 220, height: 132 }, 1]] },
    );
  },
);
