import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineOf, splashOf, stretchOf } from '../../../controls/board/stream';
import { allPlaced, below, levelIn, placed } from '../../../controls/board/vessel';
import { lettersUpTo } from '../../../core/puzzle';
import { numeral } from '../../../locales/format';
import { puzzleOf } from '../../../notation/notation';
import { choices, jugPuzzles, seeded, wander } from '../../testing';
import { jugChapters } from '../levels';
import { sumOf } from '../rules';
import { makeGlass, middleOfWater } from './glass';
import { BRIEFCASE_WIDTH, DIGIT_WIDTH, layOut, leastHeight, SCALE_HEIGHT } from './layout';
import { amountFont, amountPlace, tagOn } from './lettering';
import { dropTargetOf, zonesOf } from './places';
import { choreograph } from './pour';

/** The shoelace formula, as a check on the game's own way of measuring. */
function areaOf(polygon) {
  const twice = polygon.reduce((sum, { x, y }, index) => {
    const next = polygon[(index + 1) % polygon.length];
    return sum + x * next.y - next.x * y;
  }, 0);
  return Math.abs(twice) / 2;
}

const SCREENS = [
  { width: 320, height: 150 },
  { width: 320, height: 260 },
  { width: 336, height: 290 },
  { width: 550, height: 150 },
  { width: 360, height: 340 },
  { width: 390, height: 480 },
  { width: 1280, height: 490 },
  { width: 1920, height: 780 },
];
const PUZZLES = fc.oneof(
  jugPuzzles({ jugs: [1, 8], largest: 20 }),
  jugPuzzles({ jugs: [2, 2], largest: 1_000_000 }),
);
/** The levels whose vessels have other shapes. */
const STORIES = fc.constantFrom(
  ...jugChapters.flatMap(({ levels }) =>
    levels.filter(({ story }) => story).map(({ notation }) => puzzleOf(notation)),
  ),
);
const MOMENTS = Array.from({ length: 51 }, (_, frame) => frame / 50);

const between = (min, max) => fc.double({ min, max, noNaN: true });

const waterArea = (glass, tilt, level) => areaOf(below(allPlaced(glass.inside, { x: 0, y: 0, tilt }), level));

function fitted(puzzle, { width, height }, hasBriefcase) {
  const furniture = { hasBriefcase, hasButtons: true };
  return layOut(
    puzzle,
    { width, height: Math.max(height, leastHeight(puzzle, width, furniture)) },
    furniture,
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
      between(1.5, 2.4),
      between(-2.1, 2.1),
      fc.integer({ min: 0, max: 40 }),
      (aspect, tilt, fortieths) => {
        const glass = makeGlass(100, 100 * aspect);
        const share = fortieths / 40;
        const drawn = waterArea(glass, tilt, levelIn(glass, tilt, share)) / glass.fullArea;
        expect(Math.abs(drawn - share)).toBeLessThanOrEqual(share && 0.002);
      },
    ),
    seeded(500),
  );
});

test('jugs and their buttons stay on the screen, apart, and as large to tap as the width allows', () => {
  fc.assert(
    fc.property(PUZZLES, fc.constantFrom(...SCREENS), fc.boolean(), (puzzle, screen, hasBriefcase) => {
      const layout = fitted(puzzle, screen, hasBriefcase);
      const { spots, buttons } = layout;
      const zones = zonesOf(puzzle, layout);
      const finger = Math.min(44, screen.width / spots.length) - 0.01;
      const under = buttons.xs.map((x) => ({ left: x - buttons.width / 2, width: buttons.width }));
      for (const boxes of [lettersUpTo(spots.length).map((letter) => zones[letter]), under]) {
        for (const [index, { left, width }] of boxes.entries()) {
          const before = boxes[index - 1] ?? { left: 0, width: 0 };
          expect(left).toBeGreaterThanOrEqual(before.left + before.width - 0.01);
          expect(left + width).toBeLessThanOrEqual(screen.width + 0.01);
          expect(width).toBeGreaterThanOrEqual(finger);
        }
      }
      if (!puzzle.hasTap || !puzzle.hasDrain) return;
      expect(buttons.width / (buttons.isStacked ? 1 : 2)).toBeGreaterThanOrEqual(finger);
      expect(buttons.height / (buttons.isStacked ? 2 : 1)).toBeGreaterThanOrEqual(44);
    }),
    seeded(1000),
  );
});

test.each(SCREENS)(
  'the bomb is about as large as a jug, and holds the winner on the screen, at %o',
  (screen) => {
    const { spots, briefcase } = fitted(puzzleOf('3 5 4'), screen, true);
    const { width, height } = spots[1].glass;
    const share = (BRIEFCASE_WIDTH * SCALE_HEIGHT * briefcase.size ** 2) / (width * height);
    expect(share).toSatisfy((each) => each > 1 && each < 1.5);
    expect(briefcase.y - SCALE_HEIGHT * briefcase.size - height).toBeGreaterThan(-1);
  },
);

test('the middle of the water is in the water, however the jug is tipped', () => {
  fc.assert(
    fc.property(between(1.5, 2.4), between(-2.1, 2.1), between(0.2, 1), (aspect, tilt, share) => {
      const glass = makeGlass(100, 100 * aspect);
      const level = levelIn(glass, tilt, share);
      const middle = middleOfWater(glass, tilt, level);
      expect(placed(middle, { x: 0, y: 0, tilt }).y).toBeGreaterThan(level);
      expect([Math.abs(middle.x) < 50, middle.y < 0, middle.y > -glass.height]).toEqual([true, true, true]);
    }),
    seeded(300),
  );
});

test('no jug stands before the middle of the spout or the basin', () => {
  fc.assert(
    fc.property(PUZZLES, fc.constantFrom(...SCREENS), fc.boolean(), (puzzle, screen, hasBriefcase) => {
      const zones = zonesOf(puzzle, fitted(puzzle, screen, hasBriefcase));
      for (const prop of [zones.T, zones.X].filter(Boolean)) {
        const x = prop.left + prop.width / 2;
        const y = prop.top + prop.height / 2;
        const inFront = lettersUpTo(puzzle.capacities.length).filter((letter) => {
          const { left, top, width } = zones[letter];
          return x >= left && x <= left + width && y >= top;
        });
        expect(inFront).toEqual([]);
      }
    }),
    seeded(1000),
  );
});

test('a jug lands where it is: on or over another jug, in the basin, or up at the spout', () => {
  fc.assert(
    fc.property(PUZZLES, fc.constantFrom(...SCREENS), fc.boolean(), (puzzle, screen, hasBriefcase) => {
      const layout = fitted(puzzle, screen, hasBriefcase);
      const { spots, fountain } = layout;
      const home = spots.at(-1);
      const letters = lettersUpTo(spots.length);
      const targetAt = (x, base) =>
        dropTargetOf(puzzle, layout, letters.at(-1), { x: x - home.x, y: base - home.y }, { x: 0, y: 0 });
      expect(spots.map(({ x, y }) => targetAt(x, y))).toEqual(letters);
      // Under a terrace, the room over a jug's mouth is shared with the props.
      const open = layout.terrace === layout.ground ? spots : [];
      expect(open.map(({ x, y, glass }) => targetAt(x, y - glass.height - 5))).toEqual(
        letters.slice(0, open.length),
      );
      const atFountain =
        fountain &&
        [fountain.pool, fountain.spout.y + home.glass.height].map((base) => targetAt(fountain.spout.x, base));
      expect(atFountain).toEqual(fountain && [puzzle.hasDrain ? 'X' : 'T', puzzle.hasTap ? 'T' : 'X']);
      expect(targetAt(home.x, home.y + home.glass.height + 100)).toBeUndefined();
    }),
    seeded(500),
  );
});

test.each([
  ['any puzzle', PUZZLES],
  ['a story', STORIES],
])(
  'in every frame of %s, water is only in a jug or in a stream that lands inside its target',
  (_, puzzles) => {
    fc.assert(
      fc.property(puzzles, fc.constantFrom(...SCREENS), choices, (puzzle, screen, picks) => {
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

          const target =
            taker in jugs ? { ...jugs[taker].pose, glass: layout.spots[taker].glass } : undefined;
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
  },
);

const LEVELS = fc.constantFrom(
  ...jugChapters.flatMap(({ levels }) => levels.map(({ notation }) => puzzleOf(notation))),
);

/** How far the upright amount is below the tag, which turns with the jug. Digits are 0.72 of their font high. */
function gapUnderTag(glass, capacity, amount, frame) {
  const font = amountFont(glass, capacity);
  const { tilt } = frame.pose;
  const reach =
    Math.abs(Math.sin(tilt)) * numeral(amount).length * DIGIT_WIDTH + Math.abs(Math.cos(tilt)) * 0.72;
  const { top, height } = tagOn(glass, capacity);
  return amountPlace(glass, capacity, frame).y - (font * reach) / 2 - (top + height);
}

test('an amount stays clear of its jug’s size, at rest and all through a move', () => {
  fc.assert(
    fc.property(
      fc.oneof(PUZZLES, LEVELS),
      fc.constantFrom(...SCREENS),
      fc.boolean(),
      choices,
      (puzzle, screen, hasBriefcase, picks) => {
        const layout = fitted(puzzle, screen, hasBriefcase);
        const from = wander(puzzle, picks).at(-1).position;
        const gaps = puzzle.moves
          .filter((move) => puzzle.play(from, move).ok)
          .slice(-4)
          .flatMap((move) =>
            MOMENTS.map(
              choreograph(puzzle, layout, from, puzzle.play(from, move).value, move, { x: 0, y: 0 }),
            ).flatMap(({ jugs, amounts }) =>
              jugs.map((frame, jug) =>
                gapUnderTag(layout.spots[jug].glass, puzzle.capacities[jug], amounts[jug], frame),
              ),
            ),
          );
        expect(Math.min(...gaps)).toBeGreaterThan(0);
      },
    ),
    seeded(200),
  );
});
