// Which piece a press lands on while the pieces are away from their buttons.
import { clamp, mixNumber as mix } from 'framer-motion';
import type { Point } from '../../core/graph';
import type { Pose } from './Piece';

/** A player aims at where the piece was a moment ago, so a press is tested against its pose this many seconds back. */
const LOOKS_BACK = [0, 0.05, 0.1, 0.15];
/** A thin disc is hard to hit exactly. */
const MARGIN = 6;

/** A piece that the act on show draws away from home. */
export interface Flight {
  /** The place that a press on it picks. */
  readonly place: string;
  readonly width: number;
  readonly height: number;
  readonly home: Point;
  /** One for each of the act's keyframes. */
  readonly poses: readonly Pose[];
}

export interface Hit {
  readonly place: string;
  /** How far from home the piece is drawn. */
  readonly lead: Point;
}

/** How far the act had got, from 0 to 1, so many seconds ago. */
export type Progress = (secondsAgo: number) => number;

function poseAt(poses: readonly Pose[], progress: number): Pose {
  const keyframe = clamp(0, 1, progress) * (poses.length - 1);
  const from = poses[Math.floor(keyframe)];
  const to = poses[Math.ceil(keyframe)];
  const share = keyframe % 1;
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), tilt: mix(from.tilt, to.tilt, share) };
}

/** A point as measured from the middle of a piece, along the piece's own axes. */
function fromMiddle({ height }: Flight, { x, y, tilt }: Pose, at: Point): Point {
  const across = at.x - x;
  const down = at.y - y;
  const sin = Math.sin(tilt);
  const cos = Math.cos(tilt);
  return { x: across * cos + down * sin, y: down * cos - across * sin + height / 2 };
}

/**
 * `rival` is the middle of another piece's place, or of a button, under the point. A piece that only sweeps past
 * one takes no press that is nearer to the rival, or it would steal a quick player's taps.
 */
export function hitTest(
  flight: Flight,
  progress: Progress,
  at: Point,
  rival: Point | undefined,
): Hit | undefined {
  const { place, width, height, home } = flight;
  const poses = LOOKS_BACK.map((seconds) => poseAt(flight.poses, progress(seconds)));
  const points = poses.map((pose) => fromMiddle(flight, pose, at));
  const covers = ({ x, y }: Point): boolean =>
    Math.abs(x) <= width / 2 + MARGIN && Math.abs(y) <= height / 2 + MARGIN;
  const [now] = points;
  const isNearer = rival && Math.hypot(now.x, now.y) < Math.hypot(at.x - rival.x, at.y - rival.y);
  const isHit = rival ? points.every(covers) || (covers(now) && isNearer) : points.some(covers);
  if (!isHit) return undefined;
  const pose = poses[points.findIndex(covers)];
  const middle = {
    x: pose.x + (Math.sin(pose.tilt) * height) / 2,
    y: pose.y - (Math.cos(pose.tilt) * height) / 2,
  };
  return { place, lead: { x: middle.x - home.x, y: middle.y + height / 2 - home.y } };
}
