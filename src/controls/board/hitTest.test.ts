import { expect, test } from 'vitest';
import { hitTest } from './hitTest';

/** In one second it goes 300 to the right, stays there, and comes back. */
const FLIGHT = {
  place: 'A',
  width: 40,
  height: 100,
  home: { x: 0, y: 0 },
  poses: [0, 300, 300, 300, 0].map((x) => ({ x, y: 0, tilt: 0 })),
};
const hitAt = (seconds, x, rival) => hitTest(FLIGHT, (ago) => seconds - ago, { x, y: -50 }, rival);

test('a piece is hit where it is drawn, and where it has only just been', () => {
  expect(hitAt(0.5, 310)).toEqual({ place: 'A', lead: { x: 300, y: 0 } });
  expect(hitAt(0.5, 200)).toBeUndefined();
  expect(hitAt(0.85, 300)?.place).toBe('A');
  expect(hitAt(0.99, 300)).toBeUndefined();
});

test('a piece hides what it stays in front of, but not what it only sweeps past', () => {
  expect(hitAt(0.5, 310, { x: 310, y: -50 })?.place).toBe('A');
  expect(hitAt(0.125, 160, { x: 160, y: -50 })).toBeUndefined();
  expect(hitAt(0.125, 150, { x: 170, y: -50 })?.place).toBe('A');
});

test('a tilted piece is hit along its length', () => {
  const lying = { ...FLIGHT, poses: [{ x: 0, y: 0, tilt: Math.PI / 2 }] };
  expect(hitTest(lying, () => 1, { x: 90, y: 0 })?.place).toBe('A');
  expect(hitTest(lying, () => 1, { x: 0, y: -90 })).toBeUndefined();
});
