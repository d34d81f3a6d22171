import { useMemo, type ReactNode } from 'react';
import { Confetti } from '../../../controls/board/marks';
import { hasWon, momentsOf, useAct } from '../../../controls/board/motion';
import { AT_REST } from '../../../controls/board/Piece';
import type { Grip } from '../../../controls/board/useGrip';
import type { BoardProps } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { letterOf, placeOf } from '../../../core/puzzle';
import { DRAIN, type JugPuzzle } from '../puzzle';
import { Briefcase } from './Briefcase';
import { Fall } from './Fall';
import { Fountain } from './Fountain';
import { goalMarkOf } from './Jug';
import { JugLabel } from './JugLabel';
import { LEDGE, type Layout } from './layout';
import { MovingJug } from './MovingJug';
import { choreograph, cueFor, MOVE_SECONDS } from './pour';
import { choreographStill } from './still';

const LIFTED: Point = { x: 0, y: -12 };

interface Props {
  readonly board: BoardProps<JugPuzzle>;
  readonly layout: Layout;
  readonly grip: Grip;
}

/** Everything that moves. It follows the game from a little way behind, so the controls stay outside it. */
export function Scene({ board, layout, grip }: Props): ReactNode {
  const { puzzle, hint, countdown } = board;
  const { spots, fountain, briefcase, shelves, labelHeight } = layout;
  const { hold } = grip;
  const { act, hand } = useAct(board, grip, MOVE_SECONDS, cueFor);
  const { from, to, move, triumph, timing } = act;
  const moments = momentsOf(act);

  const lead = act.lead && placeOf(act.lead.place) in spots ? (act.lead.drag ?? LIFTED) : AT_REST;
  const { tracks, amounts, streams, carried } = useMemo(() => {
    const frames = moments.map(
      move
        ? choreograph(puzzle, layout, from, to, move, lead)
        : choreographStill(puzzle, layout, from, to, triumph),
    );
    return {
      tracks: to.map((_, jug) => frames.map(({ jugs }) => jugs[jug])),
      amounts: to.map((_, jug) => frames.map((frame) => frame.amounts[jug])),
      streams: move ? frames.flatMap(({ stream }) => stream ?? []) : undefined,
      carried: frames[0].carried,
    };
  }, [puzzle, layout, moments, from, to, move, triumph, lead]);
  const winner = hasWon(act) ? (puzzle.winningJugs(to)[0] ?? 0) : undefined;
  const caseState = hasWon(act) ? 'defused' : countdown?.hasRunOut ? 'blown' : 'armed';

  return (
    <div aria-hidden>
      <svg className="layer">
        {fountain && <Fountain place={fountain} />}
        {briefcase && <Briefcase place={briefcase} face={countdown?.face} state={caseState} />}
        {shelves.map(({ x, y, width }) => (
          <g key={y}>
            <rect className="shelf-front" x={x} y={y} width={width} height={labelHeight + LEDGE - 2} rx={6} />
            <rect className="stone" x={x - 2} y={y} width={width + 4} height={7} rx={3.5} />
          </g>
        ))}
        {spots.map(({ x, y, glass }, jug) => (
          <ellipse
            key={letterOf(jug)}
            className={`shadow ${jug === carried ? 'faint' : ''}`}
            cx={x}
            cy={y}
            rx={glass.width * 0.5}
            ry={glass.width * 0.045}
          />
        ))}
      </svg>

      {spots.map(({ glass }, jug) => {
        const letter = letterOf(jug);
        const offset = hand?.place === letter && jug !== carried ? (hand.drag ?? LIFTED) : AT_REST;
        const classes = [
          [hold?.place, hand?.place].includes(letter) && 'held',
          offset === hand?.drag && 'dragged',
          move?.includes(letter) && 'moving',
          jug === carried && 'carried',
          (hold?.over === letter || hint?.includes(letter)) && 'marked',
        ];
        return (
          <MovingJug
            key={letter}
            {...{ glass, letter, offset, timing }}
            frames={tracks[jug]}
            streams={move?.[1] === letter ? streams : undefined}
            className={classes.filter(Boolean).join(' ')}
            {...goalMarkOf(puzzle, jug)}
          />
        );
      })}

      {streams && move?.[1] === DRAIN && <Fall streams={streams} timing={timing} />}
      {tracks.map((frames, jug) => (
        <JugLabel
          key={letterOf(jug)}
          {...{ frames, timing }}
          amounts={amounts[jug]}
          capacity={puzzle.capacities[jug]}
          isStacked={labelHeight > 30}
        />
      ))}
      {winner !== undefined && (
        <Confetti
          at={{ x: tracks[winner][0].pose.x, y: tracks[winner][0].pose.y - spots[winner].glass.height }}
          reach={spots[winner].glass.height * 0.8}
        />
      )}
    </div>
  );
}
