// The choreography of a ball's move, as a pure function of time.
import { easeIn, easeInOut, easeOut, mixNumber as mix } from 'framer-motion';
import { during } from '../../../controls/board/motion';
import { standing } from '../../../controls/board/vessel';
import type { Cue } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { placeOf, type Move, type Position } from '../../../core/puzzle';
import { heightOf } from '../tube';
import { middleOfUnit } from './glass';
import type { Layout } from './layout';
import { atRest, CORK_START, type TubeFrame } from './pour';

export const HOP_SECONDS = 0.7;

/** The ball has left its tube, is over the other, and has landed. Then it bounces once. All fall on keyframes. */
const OUT = 0.2;
const OVER = 0.6;
const LANDED = 0.8;

interface HopFrames {
  readonly giver: readonly TubeFrame[];
  readonly taker: readonly TubeFrame[];
  /** The middle of the ball, which is in neither tube while it hops. */
  readonly ball: readonly Point[];
}

/** `lead` is how far from home the player had already carried the tube. */
export function choreographHop(
  { glasses, glass: tallest, spots }: Layout,
  from: Position,
  move: Move,
  lead: Point,
  moments: readonly number[],
): HopFrames {
  const giver = placeOf(move[0]);
  const taker = placeOf(move[1]);
  const home = spots[giver];
  const target = spots[taker];
  const held = { x: home.x + lead.x, y: home.y + lead.y };
  const clearance = tallest.width * 0.55;
  const startY = held.y + middleOfUnit(glasses[giver], heightOf(from[giver]) - 1);
  const outY = held.y - glasses[giver].height - clearance;
  const overY = target.y - glasses[taker].height - clearance;
  const endY = target.y + middleOfUnit(glasses[taker], heightOf(from[taker]));
  const arch = Math.min(tallest.width * 0.7, Math.abs(target.x - held.x) * 0.5);

  function ballAt(moment: number): Point {
    if (moment < OUT) return { x: held.x, y: mix(startY, outY, during(0, OUT, moment)) };
    if (moment < OVER) {
      const share = during(OUT, OVER, moment);
      const y = mix(outY, overY, easeInOut(share)) - 4 * arch * share * (1 - share);
      return { x: mix(held.x, target.x, easeInOut(share)), y };
    }
    if (moment < LANDED) {
      const share = during(OVER, LANDED, moment);
      return { x: target.x, y: mix(overY, endY, mix(share, easeIn(share), 0.5)) };
    }
    return { x: target.x, y: endY - tallest.width * 0.16 * Math.sin(Math.PI * during(LANDED, 1, moment)) };
  }

  return {
    giver: moments.map((moment) => {
      const back = easeOut(during(OUT, OVER, moment));
      const pose = standing({ x: mix(held.x, home.x, back), y: mix(held.y, home.y, back) });
      return { ...atRest(home), pose, corking: during(0, OUT / 2, moment) };
    }),
    taker: moments.map((moment) => ({
      ...atRest(target),
      filled: 0,
      corking: during(CORK_START, 1, moment),
    })),
    ball: moments.map(ballAt),
  };
}

export const landingCue = (
  _puzzle: unknown,
  _before: Position,
  _after: Position,
  _move: Move,
  seconds: number,
): Cue => ({ type: 'land', delay: seconds * LANDED, weight: 0.15 });
