import { expect, test } from 'vitest';
import { allPlaced, levelIn, lipOf, placed } from '../../../controls/board/vessel';
import { placeOf } from '../../../core/puzzle';
import { puzzleOf } from '../../../notation/notation';
import { allMoves, solutionOf } from '../../testing';
import { tubeChapters } from '../levels';
import { heightOf } from '../tube';
import { layersOf, unitsBetween } from './layers';
import { layOut, leastHeight, tubeBeside } from './layout';
import { choreographPour } from './pour';

const PHONE = { width: 360, height: 320 };
const SCREENS = [
  PHONE,
  { width: 320, height: 250 },
  { width: 420, height: 230 },
  { width: 1280, height: 500 },
];
const rackOf = (count, size, rule = 'water') => ({ sizes: Array(count).fill(size), largestSize: size, rule });
const MOMENTS = Array.from({ length: 26 }, (_, keyframe) => keyframe / 25);

test('any number of tubes of any depth stands inside the board, and no two buttons overlap', () => {
  const faults = [];
  for (const screen of SCREENS) {
    for (let count = 2; count <= 24; count++) {
      for (let depth = 2; depth <= 8; depth++) {
        const tubes = rackOf(count, depth, count % 2 ? 'balls' : 'water');
        const size = { ...screen, height: Math.max(screen.height, leastHeight(tubes, screen.width)) };
        const { zones, glass } = layOut(tubes, size);
        const isInside = zones.every(
          ({ left, top, width, height }) =>
            left >= 0 && top >= 0 && left + width <= size.width && top + height <= size.height,
        );
        const isApart = zones
          .slice(1)
          .every(
            ({ left, top }, before) =>
              left > zones[before].left + zones[before].width - 0.01 ||
              top > zones[before].top + zones[before].height - 0.01,
          );
        if (!isInside || !isApart || zones[0].width < 30 || glass.symbolSize < 7)
          faults.push([size, count, depth, glass.symbolSize]);
      }
    }
  }
  expect(faults).toEqual([]);
});

test('14 tubes on a phone are two rows of buttons that a thumb can hit', () => {
  const { zones, shelves } = layOut(rackOf(14, 4), PHONE);
  expect(shelves).toHaveLength(2);
  expect(zones[0].width).toBeGreaterThanOrEqual(44);
});

test('tubes stand in the chosen rows, and the arrow keys follow them', () => {
  const layout = layOut(rackOf(11, 4), PHONE, [3, 5, 3]);
  expect(layout.shelves.map(({ top }) => layout.spots.filter(({ y }) => y === top).length)).toEqual([
    3, 5, 3,
  ]);
  expect(['ArrowUp', 'ArrowDown', 'ArrowLeft'].map((arrow) => tubeBeside(layout, 3, arrow))).toEqual([
    0, 8, 2,
  ]);
  expect(layOut(rackOf(11, 4), PHONE, [3, 5]).spots).toHaveLength(11);
});

test('in every pour nothing spills on the way, nothing is lost, and the stream falls inside the other tube', () => {
  const faults = [];
  for (const { notation } of [
    tubeChapters[0].levels[0],
    ...tubeChapters[1].levels.slice(0, 3),
    { notation: 'tubes=ROY,RRLR,LGORY,LOGROY,OYLG,0,0 sizes=3,4,5,6,4,5,4' },
  ]) {
    const puzzle = puzzleOf(notation);
    const solution = solutionOf(puzzle);
    const layout = layOut(puzzle, PHONE);
    const { glasses, spots } = layout;
    for (const [step, move] of allMoves(solution).entries()) {
      const [from, to] = [step, step + 1].map((each) => solution.positionAfter(BigInt(each)));
      const [giver, taker] = Array.from(move, placeOf);
      const glass = glasses[giver];
      const pour = choreographPour(layout, from, to, move, { x: 0, y: 0 }, MOMENTS);
      const totalsOf = (place, frames) =>
        layersOf(unitsBetween(from[place], to[place], frames)).at(-1).totals;
      const given = totalsOf(giver, pour.giver);
      const taken = totalsOf(taker, pour.taker);
      for (const [frame, { pose }] of pour.giver.entries()) {
        const { source, landing, head, tail } = pour.streams[frame];
        const lip = placed(lipOf(glass, Math.sign(pose.tilt)), pose);
        const surface = pose.y + levelIn(glass, pose.tilt, given[frame] / glass.depth);
        const isAtMouth = Math.hypot(lip.x - source.x, lip.y - source.y) < 0.5;
        if (!isAtMouth && surface < lip.y - 1) faults.push(`${move} spills in frame ${frame}`);
        if (head > tail && !isAtMouth) faults.push(`${move} leaves its stream in frame ${frame}`);
        if ([source, landing].some(({ x }) => Math.abs(x - spots[taker].x) > glass.mouth - glass.wall))
          faults.push(`${move} misses`);
        if (allPlaced(glass.outline, pose).some(({ x }) => x < -glass.width || x > PHONE.width + glass.width))
          faults.push(`${move} leaves the screen in frame ${frame}`);
      }
      expect([given.at(-1), taken.at(-1)]).toEqual([heightOf(to[giver]), heightOf(to[taker])]);
    }
  }
  expect(faults).toEqual([]);
});
