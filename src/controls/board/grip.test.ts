import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptied, handOf, IDLE, LONGEST_TAP_MS, REST_MS, stepGrip, TAP_SLACK, waitOf } from './grip';

/** Four places in a row, 100 apart. D has nothing to pick up. */
const XS = { A: 0, B: 100, C: 200, D: 300 };
const RULES = {
  canPick: (place) => place !== 'D',
  targetOf: (place, { x, y }) => (y > 100 ? undefined : 'ABCD'[Math.round((XS[place] + x) / 100)]),
  moveFor: (from, to) => from + to,
};

const controlOf = (name) => (name.length === 1 ? { place: name } : { move: name });
/** A button is 80 wide, about its place or else about the press. */
const buttonOf = (name, x) => ({ left: (XS[name] ?? x) - 40, top: -40, width: 80, height: 80 });
const down = (pointer, name, x = XS[name] ?? 0) => ({
  is: 'down',
  pointer,
  isFinger: true,
  at: { x, y: 0 },
  ...(name && { control: controlOf(name), button: buttonOf(name, x) }),
});
const slide = (pointer, x, y = 0) => ({ is: 'move', pointer, at: { x, y } });
const up = (pointer, x, y = 0) => ({ is: 'up', pointer, at: { x, y } });
const tap = (name, pause = 400) => [pause, down(9, name), 40, up(9, XS[name] ?? 0)];

/** A number among the inputs is a pause, in milliseconds. */
function run(inputs, from = IDLE) {
  let state = from;
  let time = 0;
  const events = inputs.flat().flatMap((input) => {
    if (typeof input === 'number') {
      time += input;
      return [];
    }
    const step = stepGrip(state, { time, ...input }, RULES);
    state = step.state;
    return step.events;
  });
  return { state, events, moves: events.flatMap(({ move }) => move ?? []), hand: handOf(state, RULES) };
}

test('a tap picks up, a second tap moves, and a tap on the same place puts back', () => {
  expect(run([tap('B')]).hand).toEqual({ place: 'B' });
  expect(run([tap('B'), tap('A')])).toMatchObject({ moves: ['BA'], hand: undefined });
  expect(run([tap('B'), tap('B')]).events.at(-1)).toEqual({ is: 'putBack' });
});

test.each([3, 10, 18, TAP_SLACK])('a tap that slides %i px is a tap', (by) => {
  const sliding = [tap('B'), down(1, 'A'), slide(1, by)];
  expect(run(sliding).hand).toEqual({ place: 'B' });
  expect(run([...sliding, up(1, by)]).moves).toEqual(['BA']);
  expect(run([down(1, 'TB'), slide(1, by), up(1, by)]).moves).toEqual(['TB']);
});

test('a piece follows the pointer before the press is known to be a drag', () => {
  expect(run([down(1, 'A'), slide(1, 10)]).hand).toEqual({ place: 'A', drag: { x: 10, y: 0 } });
});

test.each([
  ['first', [up(1, 100), up(2, 0)]],
  ['last', [up(2, 0), up(1, 100)]],
])('overlapping taps count in the order they began, when the first lifts %s', (_, lifts) => {
  expect(run([down(1, 'B'), down(2, 'A'), lifts])).toMatchObject({ moves: ['BA'], hand: undefined });
  expect(run([down(1, 'TB', 100), down(2, 'AX'), lifts]).moves).toEqual(['TB', 'AX']);
  expect(run([down(1, 'TB', 100), down(2, 'A'), lifts])).toMatchObject({
    moves: ['TB'],
    hand: { place: 'A' },
  });
});

test('a drop is judged by where the piece is, wherever it was grabbed', () => {
  const grabbedAtEdge = [down(1, 'A', 45), slide(1, 160)];
  expect(run(grabbedAtEdge).hand.over).toBe('B');
  expect(run([...grabbedAtEdge, up(1, 160)]).moves).toEqual(['AB']);
});

test('a flick with no events between its ends is a drag', () => {
  expect(run([down(1, 'A'), up(1, 200)]).moves).toEqual(['AC']);
});

test('a drag takes over from a held piece, and makes no move if it comes home or ends nowhere', () => {
  const dragging = [tap('B'), down(1, 'A'), slide(1, 200)];
  expect(run([...dragging, up(1, 200)]).moves).toEqual(['AC']);
  expect(run([...dragging, up(1, 0)])).toMatchObject({ moves: [], hand: { place: 'A' } });
  for (const end of [up(1, 200, 300), { is: 'cancel', pointer: 1 }, { is: 'escape' }])
    expect(run([...dragging, end, up(1, 200)])).toMatchObject({ moves: [], hand: undefined });
});

test('a press that slides off a button, or that is part of a pinch, does nothing', () => {
  expect(run([down(1, 'A'), down(2, 'B'), slide(2, 200), up(2, 200), up(1, 0)]).events).toEqual([]);
  expect(run([down(1, 'TB'), slide(1, 60), up(1, 60)]).events).toEqual([]);
  expect(run([tap('B'), down(1, 'A'), { is: 'cancel', pointer: 1 }, up(1, 0)]).moves).toEqual([]);
});

test('an empty place is refused once, by tap or drag, but can be moved to', () => {
  const refused = [{ is: 'refused', place: 'D' }];
  expect(run([tap('D')]).events).toEqual(refused);
  expect(run([down(1, 'D'), slide(1, 200), slide(1, 100), up(1, 100)]).events).toEqual(refused);
  expect(run([tap('A'), tap('D')]).moves).toEqual(['AD']);
});

const afterEmptying = (inputs, last) => run([{ ...last, time: 500 }], emptied(run(inputs).state));

test('emptying the hand ends a drag, and keeps a tap that is under way', () => {
  expect(afterEmptying([down(1, 'A'), slide(1, 100)], up(1, 100)).events).toEqual([]);
  expect(afterEmptying([tap('B'), down(1, 'A')], up(1, 0))).toMatchObject({
    moves: [],
    hand: { place: 'A' },
  });
});

test('nothing that other fingers do changes a drag', () => {
  const pointers = fc.integer({ min: 2, max: 4 });
  const xs = fc.integer({ min: 0, max: 300 });
  const stray = fc.oneof(
    fc.tuple(pointers, fc.constantFrom('A', 'B', 'C', 'TA')).map((each) => down(...each)),
    fc.tuple(pointers, xs).map((each) => slide(...each)),
    fc.tuple(pointers, xs).map((each) => up(...each)),
    pointers.map((pointer) => ({ is: 'cancel', pointer })),
  );
  fc.assert(
    fc.property(fc.array(stray), (strays) => {
      const lifts = [2, 3, 4].map((pointer) => up(pointer, 0));
      const { moves, hand } = run([down(1, 'B'), slide(1, 60), strays, up(1, 0), lifts]);
      expect([moves, hand]).toEqual([['BA'], undefined]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('quick taps on one jug and slow ones between jugs make every pour, and no other', () => {
  const pours = ['AB', 'BC', 'CA', 'BC', 'AB', 'BC', 'CA'];
  const taps = pours
    .flatMap((pour) => pour.split(''))
    .map((name, index, names) => tap(name, name === names[index - 1] ? 160 : 350));
  expect(run(taps)).toMatchObject({ moves: pours, hand: undefined });
});

test('any timing of the same taps gives the same game as keys do', () => {
  const timedTap = fc.record({
    name: fc.constantFrom('A', 'B', 'C', 'D', 'TA', 'BX'),
    isFinger: fc.boolean(),
    // From the start of the tap before, so taps may overlap.
    pause: fc.oneof(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 1, max: 5000 })),
    length: fc.nat(REST_MS - 1),
  });
  fc.assert(
    fc.property(fc.array(timedTap, { maxLength: 30, size: 'max' }), (taps) => {
      let time = 0;
      const touches = taps.flatMap(({ name, isFinger, pause, length }, pointer) => {
        time += pause;
        return [
          { ...down(pointer, name), isFinger, time },
          { ...up(pointer, XS[name] ?? 0), time: time + length },
        ];
      });
      const keys = taps.map(({ name }) => ({ is: 'activate', control: controlOf(name) }));
      expect(run(touches.toSorted((a, b) => a.time - b.time))).toEqual(run(keys));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a piece that is caught in flight is dragged from where it is drawn', () => {
  const caught = { ...down(1, 'D'), control: { place: 'A' }, lead: { x: 300, y: 0 } };
  expect(run([caught, slide(1, 200), up(1, 100)]).moves).toEqual(['AB']);
});

test('a long slide that stays on its button is a tap', () => {
  expect(run([down(1, 'TB'), slide(1, 35), up(1, 35)]).moves).toEqual(['TB']);
  expect(run([tap('B'), 400, down(1, 'A', -30), slide(1, 10), up(1, 10)]).moves).toEqual(['BA']);
  expect(run([tap('B'), 400, down(1, 'D', 270), slide(1, 310), up(1, 310)]).moves).toEqual(['BD']);
});

test.each(['C', 'D', 'TB', undefined])('a thumb that rests on %s is no tap, and stops nothing', (name) => {
  const rest = down(1, name);
  const x = XS[name] ?? 0;
  const lift = [600, up(1, x)];
  for (const pause of [160, 3000]) {
    expect(run([rest, tap('A', pause), tap('B'), lift])).toMatchObject({ moves: ['AB'], hand: undefined });
    expect(run([rest, pause, down(2, 'A'), up(2, 100), lift])).toMatchObject({
      moves: ['AB'],
      hand: undefined,
    });
  }
  expect(run([rest, 2000, slide(1, x + 30), tap('A'), tap('B'), lift]).moves).toEqual(['AB']);
  expect(run([tap('A'), 400, rest, LONGEST_TAP_MS, up(1, x)])).toMatchObject({
    moves: [],
    hand: { place: 'A' },
  });
});

test('a tap waits for an earlier finger only until that proves to be resting', () => {
  const waiting = [down(1, 'A'), tap('TB', 100)];
  expect(run(waiting).moves).toEqual([]);
  expect(waitOf(run(waiting).state)).toEqual({ until: REST_MS, delay: REST_MS - 140 });
  const { moves, state } = run([...waiting, { is: 'timeout', time: REST_MS }]);
  expect([moves, waitOf(state)]).toEqual([['TB'], undefined]);
});

test('a slow tap counts, and so does a drag after a long think', () => {
  expect(run([down(1, 'TB'), 800, up(1, 0)]).moves).toEqual(['TB']);
  expect(run([down(1, 'A'), 5000, slide(1, 30), slide(1, 100), up(1, 100)]).moves).toEqual(['AB']);
});

test('a finger on nothing can be half of a pinch', () => {
  expect(run([down(1, undefined), down(2, 'B'), slide(2, 200), up(2, 200), up(1, 0)]).events).toEqual([]);
});
