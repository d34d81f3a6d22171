import type { ReactNode } from 'react';
import { Confetti } from '../../../controls/board/marks';
import type { Grip } from '../../../controls/board/useGrip';
import { during, useMotion } from '../../../controls/board/useMotion';
import type { BoardProps, Cue } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import type { Move, Position } from '../../../core/puzzle';
import { topDisc, type HanoiPuzzle } from '../puzzle';
import { flight, LANDING, liftedY, restingPoses, type DiscPose, type Layout } from './layout';
import { Disc } from './pieces';

const MOVE_SECONDS = 0.65;

const cueFor = (
  _puzzle: HanoiPuzzle,
  before: Position,
  _after: Position,
  move: Move,
  seconds: number,
): Cue => ({
  type: 'land',
  delay: seconds * LANDING,
  weight: topDisc(before, move[0]) / before.length,
});

interface Props {
  readonly board: BoardProps<HanoiPuzzle>;
  readonly layout: Layout;
  readonly grip: Grip;
}

/** Everything that moves. It is drawn again for each frame, so the controls stay outside it. */
export function Discs({ board, layout, grip: { hold, released } }: Props): ReactNode {
  const { position, hint, spotlight } = board;
  const { from, to, move, progress, triumph } = useMotion(board, MOVE_SECONDS, cueFor);
  const resting = restingPoses(layout, to);
  const flying = move ? topDisc(from, move[0]) : 0;
  // A disc can leave its peg only once the picture has caught up with the game.
  const held = hold && to === position ? topDisc(position, hold.place) : 0;
  const hinted = hint ? topDisc(position, hint[0]) : 0;

  /** A held disc hovers over its peg, and follows a drag without sinking among the others. */
  const inHand = ({ x }: Point, drag: Point = { x: 0, y: 0 }): Point => ({
    x: x + drag.x,
    y: liftedY(layout) + Math.max(-30, Math.min(0, drag.y / 4)),
  });

  function poseOf(disc: number): DiscPose {
    const home = resting[disc - 1];
    if (disc === flying) {
      const origin = restingPoses(layout, from)[disc - 1];
      const wasHeld = released?.position === from && released.place === move?.[0];
      // A disc in hand has already made the first part of the journey.
      return wasHeld
        ? flight(layout, inHand(origin, released.drag), home, 0.22 + 0.78 * progress)
        : flight(layout, origin, home, progress);
    }
    if (disc === held) return inHand(home, hold?.drag);
    const depth = (disc - 1) / layout.discs;
    const hop = Math.sin(Math.PI * during(depth * 0.3, 1 - depth * 0.3, triumph)) * (1 - depth);
    return { x: home.x, y: home.y - hop * 14 };
  }

  return (
    <>
      <svg className={`layer discs ${spotlight ? 'has-spotlight' : ''}`} aria-hidden>
        {resting
          .map((_, index) => index + 1)
          .toReversed()
          .map((disc) => {
            const eases = disc === held ? !hold?.drag : disc !== flying && progress === 1 && triumph === 0;
            const classes = [
              eases && 'eases',
              (disc === held || disc === hinted) && 'marked',
              spotlight?.includes(disc) && 'lit',
            ];
            return (
              <Disc
                key={disc}
                layout={layout}
                disc={disc}
                {...poseOf(disc)}
                className={classes.filter(Boolean).join(' ')}
              />
            );
          })}
      </svg>
      {triumph === 1 && <Confetti at={{ x: resting[0].x, y: layout.pegTop }} reach={layout.pitch * 0.8} />}
    </>
  );
}
