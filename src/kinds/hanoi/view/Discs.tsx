import { mixNumber as mix } from 'framer-motion';
import type { ReactNode } from 'react';
import { RISEN } from '../../../controls/board/animator';
import { Confetti } from '../../../controls/board/Confetti';
import { during, hasWon, momentsOf, useAct, useFlight } from '../../../controls/board/motion';
import { AT_REST, type Pose } from '../../../controls/board/Piece';
import type { Grip } from '../../../controls/board/useGrip';
import type { BoardProps, Cue } from '../../../controls/board/view';
import { letterOf, type Move, type Position } from '../../../core/puzzle';
import { topDisc, type HanoiPuzzle } from '../rules';
import { discWidth, flight, inHand, LANDING, restingPoses, type Layout } from './layout';
import { MovingDisc } from './MovingDisc';
import styles from './pieces.module.css';

const MOVE_SECONDS = 0.65;
const CHEER_SECONDS = 0.15;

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

/** Everything that moves. It follows the game from a little way behind, so the controls stay outside it. */
export function Discs({ board, layout, grip }: Props): ReactNode {
  const { position, hint, spotlight } = board;
  const { act, hand } = useAct(board, grip, MOVE_SECONDS, CHEER_SECONDS, cueFor);
  const { from, to, move, startHold, celebration, timing } = act;
  const before = restingPoses(layout, from);
  const resting = restingPoses(layout, to);
  const flying = move ? topDisc(from, move[0]) : 0;
  const lifted = hand ? topDisc(to, hand.place) : 0;
  const held = grip.hold ? topDisc(position, grip.hold.place) : lifted;
  const hinted = hint ? topDisc(position, hint[0]) : 0;

  function poseOf(disc: number, progress: number): Pose {
    const home = resting[disc - 1];
    if (disc === flying) {
      const origin = before[disc - 1];
      // A disc in hand has already made the first part of the journey.
      return startHold
        ? flight(layout, inHand(layout, origin, startHold.drag), home, 0.22 + 0.78 * progress)
        : flight(layout, origin, home, progress);
    }
    const depth = (disc - 1) / layout.discs;
    const hop =
      Math.sin(Math.PI * during(depth * 0.3, 1 - depth * 0.3, mix(...celebration, progress))) * (1 - depth);
    return { x: home.x, y: home.y - hop * 14, tilt: 0 };
  }

  const flightPoses = flying ? momentsOf(act).map((moment) => poseOf(flying, moment)) : undefined;
  useFlight(
    grip,
    act,
    flightPoses && {
      place: letterOf(to[flying - 1]),
      width: discWidth(layout, flying),
      height: layout.discHeight,
      home: resting[flying - 1],
      poses: flightPoses,
    },
  );

  const discs = resting.map((_, index) => index + 1).toReversed();
  const isCheering = celebration.includes(0) && celebration.includes(RISEN);
  return (
    <div className={spotlight ? styles.hasSpotlight : undefined} aria-hidden>
      {discs.map((disc) => {
        const journey =
          timing && (disc === flying || isCheering)
            ? { timing, poses: flightPoses ?? momentsOf(act).map((moment) => poseOf(disc, moment)) }
            : undefined;
        const { x, y } = resting[disc - 1];
        const at = disc === lifted && inHand(layout, { x, y }, hand?.drag);
        const states = [
          disc === held && 'held',
          disc === lifted && hand?.drag && 'dragged',
          disc === flying && 'moving',
          disc === hinted && 'marked',
          spotlight?.includes(disc) && 'lit',
        ];
        return (
          <MovingDisc
            key={disc}
            {...{ layout, disc, x, y, journey }}
            isTop={[from, to].some((each) => each.indexOf(each[disc - 1]) === disc - 1)}
            offset={at ? { x: at.x - x, y: at.y - y } : AT_REST}
            state={states.filter(Boolean).join(' ')}
          />
        );
      })}
      {hasWon(act) && !board.isPreview && (
        <Confetti at={{ x: resting[0].x, y: layout.pegTop }} reach={layout.pitch * 0.8} />
      )}
    </div>
  );
}
