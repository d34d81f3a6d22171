import { useMemo, type ReactNode } from 'react';
import { Confetti } from '../../../controls/board/Confetti';
import { Fall } from '../../../controls/board/Fall';
import { hasWon, momentsOf, useAct, useFlight } from '../../../controls/board/motion';
import { AT_REST } from '../../../controls/board/Piece';
import type { Grip } from '../../../controls/board/useGrip';
import type { BoardProps } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { letterOf, placeOf } from '../../../core/puzzle';
import { DRAIN, type JugPuzzle } from '../rules';
import { Briefcase, ScalePan, ScaleTarget } from './Briefcase';
import { Fixtures } from './Fixtures';
import { amountToWeigh, goalPlaceOf, tagTextOf } from './goalPlace';
import { GoalSign, GoalTag } from './GoalSign';
import { LEDGE, type Layout } from './layout';
import { MovingJug } from './MovingJug';
import { choreograph, cueFor, MOVE_SECONDS } from './pour';
import { choreographStill } from './still';
import styles from './jug.module.css';

const LIFTED: Point = { x: 0, y: -24 };
/** The scale and the bomb take longer over a win than confetti alone. */
const DISARM_SECONDS = 0.8;
const CHEER_SECONDS = 0.15;

interface Props {
  readonly board: BoardProps<JugPuzzle>;
  readonly layout: Layout;
  readonly grip: Grip;
}

/** Everything that moves. It follows the game from a little way behind, so the controls stay outside it. */
export function Scene({ board, layout, grip }: Props): ReactNode {
  const { puzzle, hint, countdown } = board;
  const { spots, briefcase, ground } = layout;
  const { hold } = grip;
  const { act, hand } = useAct(board, grip, MOVE_SECONDS, briefcase ? DISARM_SECONDS : CHEER_SECONDS, cueFor);
  const { from, to, move, startHold, celebration, timing } = act;
  const moments = momentsOf(act);

  const isFromHand = startHold && placeOf(startHold.place) in spots && move?.includes(startHold.place);
  const lead = isFromHand ? (startHold.drag ?? LIFTED) : AT_REST;
  const { tracks, amounts, streams, sinks, carried } = useMemo(() => {
    const frames = moments.map(
      move
        ? choreograph(puzzle, layout, from, to, move, lead)
        : choreographStill(puzzle, layout, from, to, celebration),
    );
    return {
      tracks: to.map((_, jug) => frames.map(({ jugs }) => jugs[jug])),
      amounts: to.map((_, jug) => frames.map((frame) => frame.amounts[jug])),
      streams: move ? frames.flatMap(({ stream }) => stream ?? []) : undefined,
      sinks: frames.map(({ sink = 0 }) => sink),
      carried: frames[0].carried,
    };
  }, [puzzle, layout, moments, from, to, move, celebration, lead]);
  useFlight(
    grip,
    act,
    carried === undefined
      ? undefined
      : {
          place: letterOf(carried),
          width: spots[carried].glass.width,
          height: spots[carried].glass.height,
          home: spots[carried],
          poses: tracks[carried].map(({ pose }) => pose),
        },
  );
  const goalPlace = goalPlaceOf(puzzle, layout);
  const wanted = goalPlace === 'jugs' && puzzle.goal.type === 'named' ? puzzle.goal.wanted : [];
  const settled = move ? from : to;
  const winner = hasWon(act) && !board.isPreview ? (puzzle.winningJugs(to)[0] ?? 0) : undefined;
  const caseState = hasWon(act) ? 'defused' : (countdown?.state ?? 'armed');

  return (
    <>
      <div aria-hidden>
        <Fixtures puzzle={puzzle} layout={layout} carried={carried} />
        {briefcase && caseState !== 'blown' && <ScalePan place={briefcase} sinks={sinks} timing={timing} />}
        {briefcase && goalPlace === 'scale' && caseState !== 'blown' && !hasWon(act) && (
          <ScaleTarget place={briefcase} amount={amountToWeigh(puzzle) ?? 0} />
        )}
      </div>
      {briefcase && <Briefcase place={briefcase} clock={countdown?.clock} state={caseState} />}
      <div aria-hidden className={caseState === 'blown' ? styles.blasted : undefined}>
        {goalPlace === 'sign' && <GoalSign puzzle={puzzle} position={settled} />}

        {spots.map(({ glass }, jug) => {
          const letter = letterOf(jug);
          const offset = hand?.place === letter && jug !== carried ? (hand.drag ?? LIFTED) : AT_REST;
          const states = [
            [hold?.place, hand?.place].includes(letter) && 'held',
            offset === hand?.drag && 'dragged',
            move?.includes(letter) && 'moving',
            jug === carried && 'carried',
            hold?.place === letter && hold.over && 'over-target',
            (hold?.over === letter || hint?.includes(letter)) && 'marked',
          ];
          return (
            <MovingJug
              key={letter}
              {...{ glass, offset, timing }}
              amounts={amounts[jug]}
              frames={tracks[jug]}
              streams={move?.[1] === letter ? streams : undefined}
              state={states.filter(Boolean).join(' ')}
              capacity={puzzle.capacities[jug]}
            />
          );
        })}

        {streams && move?.[1] === DRAIN && <Fall streams={streams} timing={timing} />}
        {spots.map(({ x }, jug) => {
          const goal = wanted.find((each) => each.jug === jug);
          return (
            <span key={letterOf(jug)} className={styles.letter} style={{ left: x, top: ground + LEDGE }}>
              {goal ? (
                <GoalTag isMet={settled[jug] === goal.amount}>{tagTextOf(goal)}</GoalTag>
              ) : (
                letterOf(jug)
              )}
            </span>
          );
        })}
        {winner !== undefined && (
          <Confetti
            at={{ x: tracks[winner][0].pose.x, y: tracks[winner][0].pose.y - spots[winner].glass.height }}
            reach={spots[winner].glass.height * (briefcase ? 1.3 : 0.8)}
          />
        )}
      </div>
    </>
  );
}
