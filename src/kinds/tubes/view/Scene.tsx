import { useMemo, type ReactNode } from 'react';
import { RISEN } from '../../../controls/board/animator';
import { Confetti } from '../../../controls/board/Confetti';
import { hasWon, momentsOf, useAct, useFlight } from '../../../controls/board/motion';
import { AT_REST } from '../../../controls/board/Piece';
import type { Stream } from '../../../controls/board/stream';
import { rounded, Tween } from '../../../controls/board/Tween';
import type { Grip } from '../../../controls/board/useGrip';
import type { BoardProps } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { letterOf, placeOf, samePosition } from '../../../core/puzzle';
import type { TubePuzzle } from '../rules';
import { topOf } from '../tube';
import { choreographHop, HOP_SECONDS, landingCue } from './hop';
import type { Layout } from './layout';
import { MovingTube } from './MovingTube';
import {
  atRest,
  choreographJump,
  choreographPour,
  choreographWin,
  cueFor,
  MOVE_SECONDS,
  type TubeFrame,
} from './pour';
import { Rack } from './Rack';
import { Ball } from './Tube';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './tube.module.css';

const CHEER_SECONDS = 0.15;

interface Frames {
  /** By tube. */
  readonly tracks: readonly (readonly TubeFrame[])[];
  readonly streams?: readonly Stream[];
  readonly ball?: readonly Point[];
}

interface Props {
  readonly board: BoardProps<TubePuzzle>;
  readonly layout: Layout;
  readonly grip: Grip;
}

/** Everything that moves. It follows the game from a little way behind, so the controls stay outside it. */
export function Scene({ board, layout, grip }: Props): ReactNode {
  const { puzzle } = board;
  const isBalls = puzzle.rule === 'balls';
  const { glass, glasses, spots, shelves } = layout;
  const { hold } = grip;
  const { act, hand } = useAct(
    board,
    grip,
    isBalls ? HOP_SECONDS : MOVE_SECONDS,
    CHEER_SECONDS,
    isBalls ? landingCue : cueFor,
  );
  const { from, to, move, startHold, celebration, timing } = act;
  const moments = momentsOf(act);
  // The next move is marked only once the last has been shown.
  const hint = samePosition(from, board.position) ? board.hint : undefined;
  const [giver, taker] = Array.from(move ?? '', placeOf);

  const lifted = useMemo(() => ({ x: 0, y: -glass.width * 0.55 }), [glass]);
  const lead = startHold && startHold.place === move?.[0] ? (startHold.drag ?? lifted) : AT_REST;
  // A tube that stands still keeps its frames, and so is not drawn again.
  const resting = useMemo(() => spots.map((spot) => [atRest(spot)]), [spots]);
  const { tracks, streams, ball } = useMemo((): Frames => {
    if (move) {
      const {
        giver: giving,
        taker: taking,
        ...between
      } = isBalls
        ? choreographHop(layout, from, move, lead, moments)
        : choreographPour(layout, from, to, move, lead, moments);
      const pouring = resting.map((frames, place) =>
        letterOf(place) === move[0] ? giving : letterOf(place) === move[1] ? taking : frames,
      );
      return { tracks: pouring, ...between };
    }
    const isCheering = celebration[0] < RISEN && celebration[1] === RISEN;
    return {
      tracks: layout.spots.map((spot, place) => {
        if (isCheering && to[place] !== 0) return choreographWin(layout, spot, moments);
        return from[place] === to[place] ? resting[place] : choreographJump(spot, moments);
      }),
    };
  }, [isBalls, layout, resting, moments, from, to, move, celebration, lead]);
  useFlight(
    grip,
    act,
    move === undefined
      ? undefined
      : {
          place: move[0],
          width: glass.width,
          height: glasses[giver].height,
          home: spots[giver],
          poses: tracks[giver].map(({ pose }) => pose),
        },
  );

  return (
    <div aria-hidden>
      <Rack layout={layout} hint={hint} lastMove={board.lastMove} />
      {tracks.map((frames, place) => {
        const letter = letterOf(place);
        const offset = hand?.place === letter && place !== giver ? (hand.drag ?? lifted) : AT_REST;
        const states = [
          [hold?.place, hand?.place].includes(letter) && 'held',
          offset === hand?.drag && 'dragged',
          move?.includes(letter) && 'moving',
          place === giver && 'carried',
          hold?.place === letter && hold.over && 'over-target',
          (hold?.over === letter || hint?.includes(letter)) && 'marked',
        ];
        return (
          <MovingTube
            key={letter}
            {...{ frames, offset }}
            glass={glasses[place]}
            wasCorked={puzzle.isFinished(from[place], place)}
            isCorked={puzzle.isFinished(to[place], place)}
            from={from[place]}
            to={to[place]}
            timing={frames.length > 1 ? timing : undefined}
            streams={place === taker ? streams : undefined}
            state={states.filter(Boolean).join(' ')}
          />
        );
      })}
      {ball && (
        <Tween
          className={styles.hopping}
          timing={timing}
          transforms={ball.map(({ x, y }) => `translate(${rounded(x)}px, ${rounded(y)}px)`)}
        >
          <svg className={boardStyles.layer}>
            <Ball glass={glass} colour={topOf(to[taker])} />
          </svg>
        </Tween>
      )}
      {hasWon(act) && !board.isPreview && (
        <Confetti
          at={{ x: layout.width / 2, y: shelves[0].top - glass.height / 2 }}
          reach={shelves[0].width * 0.45}
        />
      )}
    </div>
  );
}
