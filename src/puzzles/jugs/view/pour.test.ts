import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../notation';
import { choices, jugPuzzles, seeded, wander } from '../../testing';
import { sumOf } from '../puzzle';
import { allPlaced, below, levelIn, makeGlass, placed } from './glass';
import { layOut, leastHeight } from './layout';
import { choreograph } from './pour';
import { outlineOf, splashOf, stretchOf } from './stream';

/** The shoelace formula, as a check on the game's own way of measuring. */
function areaOf(polygon) {
  const twice = polygon.reduce((sum, { x, y }, index) => {
    const next = polygon[(index + 1) % polygon.length];
    return sum + x * next.y - next.x * y;
  }, 0);
  return Math.abs(twice) / 2;
}

const SCREENS = [
  { width: 320, height: 260 },
  { width: 360, height: 340 },
  { width: 390, height: 480 },
  { width: 1280, height: 490 },
];
const PUZZLES = fc.oneof(
  jugPuzzles({ jugs: [1, 8], largest: 20 }),
  jugPuzzles({ jugs: [2, 2], largest: 1_000_000 }),
);
const MOMENTS = Array.from({ length: 51 }, (_, frame) => frame / 50);

const between = (min, max) => fc.double({ min, max, noNaN: true });

const waterArea = (glass, tilt, level) => areaOf(below(allPlaced(glass.inside, { x: 0, y: 0, tilt }), level));

function fitted(puzzle, { width, height }, hasBriefcase) {
  return layOut(
    puzzle,
    { width, height: Math.max(height, leastHeight(puzzle, width, hasBriefcase)) },
    hasBriefcase,
  );
}

test('equal amounts have equal areas', () => {
  const { spots } = fitted(puzzleOf('3 5 4'), SCREENS[1], true);
  const areas = [2 / 3, 2 / 5].map((share, jug) =>
    waterArea(spots[jug].glass, jug, levelIn(spots[jug].glass, jug, share)),
  );
  expect(areas[0] / areas[1]).toBeCloseTo(1, 2);
});

test('at any tilt, the level leaves the right amount of water in the glass', () => {
  fc.assert(
    fc.property(
      between(1.5, 1.85),
      between(-2.1, 2.1),
      fc.integer({ min: 0, max: 40 }),
      (aspect, tilt, fortieths) => {
        const [glass, share] = [makeGlass(100, 100 * aspect), fortieths / 40];
        const drawn = waterArea(glass, tilt, levelIn(glass, tilt, share)) / glass.fullArea;
        expect(Math.abs(drawn - share)).toBeLessThanOrEqual(share && 0.002);
      },
    ),
    seeded(500),
  );
});

test('jugs and their buttons stay on the screen, apart, and large enough to tap', () => {
  fc.assert(
    fc.property(PUZZLES, fc.constantFrom(...SCREENS), fc.boolean(), (puzzle, screen, hasBriefcase) => {
      const { spots, buttons } = fitted(puzzle, screen, hasBriefcase);
      const jugs = spots.map(({ x, y, glass }) => ({ x, y, width: Math.max(44, glass.width) }));
      for (const boxes of [jugs, buttons]) {
        for (const [index, { x, y, width }] of boxes.entries()) {
          const before = boxes[index - 1]?.y === y ? boxes[index - 1] : { x: 0, width: 0 };
          expect(x - width / 2).toBeGreaterThanOrEqual(before.x + before.width / 2 - 0.01);
          expect(x + width / 2).toBeLessThanOrEqual(screen.width);
        }
      }
      expect(Math.min(88, ...buttons.map(({ width }) => width))).toBe(88);
    }),
    seeded(400),
  );
});

test('in every frame, water is only in a jug or in a stream that lands inside its target', () => {
  fc.assert(
    fc.property(PUZZLES, fc.constantFrom(...SCREENS), choices, (puzzle, screen, picks) => {
      const history = wander(puzzle, picks.slice(0, 4));
      fc.pre(history.length > 1);
      const [{ position: from }, { position: to, move }] = history.slice(-2);
      const layout = fitted(puzzle, screen, false);
      const frameAt = choreograph(puzzle, layout, from, to, move, { x: 0, y: 0 });
      const whole = frameAt(0.5).stream;
      const taker = move.charCodeAt(1) - 65;

      for (const { jugs, amounts, stream, carried } of MOMENTS.map(frameAt)) {
        expect(sumOf(amounts)).toBeGreaterThanOrEqual(Math.min(sumOf(from), sumOf(to)));
        expect(sumOf(amounts)).toBeLessThanOrEqual(Math.max(sumOf(from), sumOf(to)));
        const { glass } = layout.spots[carried];
        const { pose, share, level } = jugs[carried];
        const lowerLip = Math.max(
          ...[-1, 1].map(
            (side) => placed({ x: side * (glass.mouth - glass.wall), y: -glass.height }, pose).y,
          ),
        );
        const overLip = share > 0 ? lowerLip - (pose.y + level) : 0;
        expect(overLip).toBeLessThan(glass.width * 0.07 + 2);
        if (stream.head === stream.tail) continue;

        const target = taker in jugs ? { ...jugs[taker].pose, glass: layout.spots[taker].glass } : undefined;
        const [left, right] = target
          ? [target.x - target.glass.mouth, target.x + target.glass.mouth]
          : [layout.fountain.x + layout.fountain.size * 0.19, layout.fountain.x + layout.fountain.size];
        const mouthY = target ? target.y - target.glass.height : layout.fountain.pool - 5;
        expect(stream.source.y).toBeLessThan(mouthY);
        const { x: dx, y: dy, scaleX, scaleY } = stretchOf(stream, whole);
        const water = [
          ...outlineOf(whole).map(({ x, y }) => ({ x: dx + x * scaleX, y: dy + y * scaleY })),
          splashOf(stream),
        ];
        expect(water.filter(({ x, y }) => y > mouthY && (x < left || x > right))).toEqual([]);
        expect(Math.max(...water.map(({ y }) => y))).toBeLessThan(target?.y ?? layout.fountain.y);
        expect(splashOf(stream).y).toBeCloseTo(stream.surface);
      }
      expect(frameAt(1).amounts).toEqual(to);
      expect(frameAt(1).jugs[frameAt(1).carried].pose.x).toBeCloseTo(layout.spots[frameAt(1).carried].x);
    }),
    seeded(150),
  );
});
