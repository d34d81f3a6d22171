// A stream has one shape, which each frame stretches between two points of its own curve.
import { clamp, mixNumber as mix } from 'framer-motion';
import type { Point } from '../../core/graph';

const SEGMENTS = 14;
/** The share of the fall that is at a steady speed. The rest gathers speed. */
const STEADY = 0.15;

/** Water falling from `source`. Only the part from `tail` to `head`, as shares of the fall, is in the air. */
export interface Stream {
  readonly source: Point;
  /** Where it first meets water. As the level rises, its end is hidden. */
  readonly landing: Point;
  readonly width: number;
  readonly head: number;
  readonly tail: number;
  /** The height of the water that it falls into. */
  readonly surface: number;
}

export interface Stretch extends Point {
  readonly scaleX: number;
  readonly scaleY: number;
}

/** Water leaves the lip sideways and soon falls straight. */
const pointAt = ({ source, landing, width }: Stream, time: number): Point => ({
  x: mix(source.x, landing.x, 1 - (1 - time) ** 2),
  y: mix(source.y - width * 0.25, landing.y, time * time * (1 - STEADY) + time * STEADY),
});

/** The whole stream, from its own start. It thins as it speeds up, and ends in a point. */
export function outlineOf(stream: Stream): Point[] {
  const start = pointAt(stream, 0);
  const edge = (side: number): Point[] =>
    Array.from({ length: SEGMENTS + 1 }, (_, segment) => {
      const time = segment / SEGMENTS;
      const here = pointAt(stream, time);
      const ahead = pointAt(stream, time + 0.01);
      const dx = ahead.x - here.x;
      const dy = ahead.y - here.y;
      const thickness = segment === SEGMENTS ? 0.15 : mix(0.55, 0.38, time);
      const half = (side * stream.width * thickness) / Math.hypot(dx, dy);
      return { x: here.x - start.x + dy * half, y: here.y - start.y - dx * half };
    });
  return [...edge(1), ...edge(-1).toReversed()];
}

/** Puts the outline of `whole` over the part of `stream` that is in the air. A shorter part is thinner too. */
export function stretchOf(stream: Stream, whole: Stream): Stretch {
  const tail = pointAt(stream, stream.tail);
  const head = pointAt(stream, stream.head);
  const start = pointAt(whole, 0);
  const end = pointAt(whole, 1);
  return {
    ...tail,
    scaleX: start.x === end.x ? Math.sqrt(stream.head - stream.tail) : (head.x - tail.x) / (end.x - start.x),
    scaleY: (head.y - tail.y) / (end.y - start.y),
  };
}

/** Where the stream passes through the surface. */
export function splashOf(stream: Stream): Point {
  const top = pointAt(stream, 0).y;
  const fallen = clamp(0, 1, (stream.surface - top) / (stream.landing.y - top));
  const time = (Math.sqrt(STEADY ** 2 + 4 * (1 - STEADY) * fallen) - STEADY) / (2 * (1 - STEADY));
  return pointAt(stream, time);
}
