import { useMemo, type ReactNode } from 'react';
import { RISEN } from '../../../controls/board/animator';
import { Confetti } from '../../../controls/board/Confetti';
import { hasWon, momentsOf, useAct, useFlight } from '../../../controls/board/motion';
import { AT_REST } from '../../../controls/board/Piece';
import type { Grip } from '../../../controls/board/useGrip';
import type { BoardProps } from '../../../controls/board/view';
import { letterOf, placeOf } from '../../../core/puzzle';
import type { TubePuzzle } from '../rules';
import type { Layout } from './layout';
import { MovingTube } from './MovingTube';
import { atRest, choreographJump, choreographPour, choreographWin, cueFor, MOVE_SECONDS } from './pour';
import { Rack } from './Rack';

const CHEER_SECONDS = 0.15;

interface Props {
  readonly board: BoardProps<TubePuzzle>;
  readonly layout: Layout;
  readonly grip: Grip;
}

/** Everything that moves. It follows the game from a little way behind, so the controls stay outside it. */
export function Scene({ board, layout, grip }: Props): ReactNode {
  const { hint } = board;
  const { glass, spots, shelves } = layout;
  const { hold } = grip;
  const { act, hand } = useAct(board, grip, MOVE_SECONDS, CHEER_SECONDS, cueFor);
  const { from, to, move, startHold, celebration, timing } = act;
  const moments = momentsOf(act);
  const [giver, taker] = Array.from(move ?? '', placeOf);

  const lifted = useMemo(() => ({ x: 0, y: -glass.width * 0.45 }), [glass]);
  const lead = startHold && startHold.place === move?.[0] ? (startHold.drag ?? lifted) : AT_REST;
  // A tube that stands still keeps its frames, and so is not drawn again.
  const resting = useMemo(() => spots.map((spot) => [atRest(spot)]), [spots]);
  const { tracks, streams } = useMemo(() => {
    if (move) {
      const pour = choreographPour(layout, from, to, move, lead, moments);
      const pouring = resting.map((frames, place) =>
        letterOf(place) === move[0] ? pour.giver : letterOf(place) === move[1] ? pour.taker : frames,
      );
      return { tracks: pouring, streams: pour.streams };
    }
    const isCheering = celebration[0] < RISEN && celebration[1] === RISEN;
    return {
      tracks: layout.spots.map((spot, place) => {
        if (isCheering && to[place] !== 0) return choreographWin(layout, spot, moments);
        return from[place] === to[place] ? resting[place] : choreographJump(spot, moments);
      }),
    };
  }, [layout, resting, moments, from, to, move, celebration, lead]);
  useFlight(
    grip,
    act,
    move === undefined
      ? undefined
      : {
          place: move[0],
          width: glass.width,
          height: glass.height,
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
            {...{ glass, frames, offset }}
            from={from[place]}
            to={to[place]}
            timing={frames.length > 1 ? timing : undefined}
            streams={place === taker ? streams : undefined}
            state={states.filter(Boolean).join(' ')}
          />
        );
      })}
      {hasWon(act) && !board.isPreview && (
        <Confetti
          at={{ x: layout.width / 2, y: shelves[0].top - glass.height / 2 }}
          reach={shelves[0].width * 0.45}
        />
      )}
    </div>
  );
}
