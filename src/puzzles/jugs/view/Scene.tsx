import { mixNumber } from 'framer-motion';
import { useMemo, type ReactNode } from 'react';
import { Confetti } from '../../../controls/board/marks';
import type { Grip } from '../../../controls/board/useGrip';
import { useMotion } from '../../../controls/board/useMotion';
import type { BoardProps } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { letterOf } from '../../../core/puzzle';
import { numeral } from '../../../core/words';
import { DRAIN, type JugPuzzle } from '../puzzle';
import { Briefcase } from './Briefcase';
import { Fountain } from './Fountain';
import { goalMarkOf, Jug } from './Jug';
import { LEDGE, type Layout } from './layout';
import { choreograph, cueFor, MOVE_SECONDS, stillFrame } from './pour';
import { Stream } from './Stream';

const AT_REST: Point = { x: 0, y: 0 };
const LIFTED: Point = { x: 0, y: -12 };
const WAVES_PER_MOVE = 26;
const LABEL_MARGIN = 40;

interface Props {
  readonly board: BoardProps<JugPuzzle>;
  readonly layout: Layout;
  readonly grip: Grip;
}

/** Everything that moves. It is drawn again for each frame, so the controls stay outside it. */
export function Scene({ board, layout, grip: { hold, released } }: Props): ReactNode {
  const { puzzle, hint, countdown } = board;
  const { spots, fountain, briefcase, shelves, labelHeight } = layout;
  const motion = useMotion(board, MOVE_SECONDS, cueFor);
  const { from, to, move, progress, triumph } = motion;

  const wasCarried = released?.position === from && spots.some((_, jug) => letterOf(jug) === released.place);
  const lead = wasCarried && move?.includes(released.place) ? (released.drag ?? LIFTED) : AT_REST;
  const choreography = useMemo(
    () => move && choreograph(puzzle, layout, from, to, move, lead),
    [puzzle, layout, from, to, move, lead],
  );
  const { jugs, stream, carried } = choreography
    ? choreography(progress)
    : stillFrame(puzzle, layout, motion);
  const phase = (progress + triumph) * WAVES_PER_MOVE;
  const winner = triumph === 1 ? (puzzle.winningJugs(to)[0] ?? 0) : undefined;
  // A jug that goes to the scale takes its label along.
  const labelSpots = spots.map((spot, jug) =>
    jug === carried && triumph > 0
      ? {
          x: Math.min(jugs[jug].pose.x, layout.width - LABEL_MARGIN),
          y: mixNumber(spot.y, layout.ground, triumph),
        }
      : spot,
  );
  const caseState = triumph > 0.9 ? 'defused' : countdown?.hasRunOut ? 'blown' : 'armed';

  return (
    <>
      <svg className="layer" aria-hidden>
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

      {jugs.map(({ pose, share, ripple }, jug) => {
        const letter = letterOf(jug);
        const isHeld = hold?.place === letter;
        // A jug stays put while water is in the air, or the stream would miss it.
        const isBusy = move?.includes(letter) || jug === carried;
        const offset = isHeld && !isBusy ? (hold.drag ?? LIFTED) : AT_REST;
        const classes = [
          isHeld && 'held',
          (isBusy || (isHeld && hold.drag)) && 'moving',
          jug === carried && 'carried',
          (hold?.over === letter || hint?.includes(letter)) && 'marked',
        ];
        return (
          <svg
            key={letter}
            className={`layer jug ${classes.filter(Boolean).join(' ')}`}
            style={{ translate: `${offset.x}px ${offset.y}px` }}
            aria-hidden
          >
            <Jug
              glass={spots[jug].glass}
              {...pose}
              {...{ share, letter, ripple }}
              {...goalMarkOf(puzzle, jug)}
              phase={ripple && phase}
            >
              {stream && (move?.[1] === letter || move === letter + DRAIN) && (
                <Stream stream={stream} phase={phase} />
              )}
            </Jug>
          </svg>
        );
      })}

      {labelSpots.map(({ x, y }, jug) => (
        <p
          key={letterOf(jug)}
          className={`jug-label ${labelHeight > 30 ? 'stacked' : ''}`}
          style={{ left: x, top: y + LEDGE - (y < layout.ground ? 5 : 0) }}
          aria-hidden
        >
          <b>{numeral(jugs[jug].amount)}</b> of {numeral(puzzle.capacities[jug])}
        </p>
      ))}
      {winner !== undefined && (
        <Confetti
          at={{ x: jugs[winner].pose.x, y: jugs[winner].pose.y - spots[winner].glass.height }}
          reach={spots[winner].glass.height * 0.8}
        />
      )}
    </>
  );
}
