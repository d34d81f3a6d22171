import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import { BoardFrame, useSize } from '../../../controls/board/BoardFrame';
import { useGrip } from '../../../controls/board/useGrip';
import type { BoardProps } from '../../../controls/board/view';
import { hasModifier, letterKeyOf, useKeys } from '../../../controls/keys';
import { letterOf, placeOf, type Move, type Position } from '../../../core/puzzle';
import { numeral } from '../../../locales/format';
import { DRAIN, TAP, type JugPuzzle } from '../rules';
import { storyOf } from '../story';
import { Guides } from './Guides';
import { JugButtons } from './JugButtons';
import { layOut, leastHeight } from './layout';
import { describeScale, dropTargetOf, moveFor, SCALE, zonesOf } from './places';
import { Scene } from './Scene';
import './story/liquids.css';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './Board.module.css';

function describePick(place: string): string {
  if (place === DRAIN) return t`Pick a jug first, then the basin to empty it.`;
  if (place === SCALE) return describeScale();
  return place === TAP
    ? t`Now pick the jug to fill.`
    : t`Jug ${{ jug: place }} is picked up. Now pick where to pour it.`;
}

function describeJug({ capacities, goal }: JugPuzzle, position: Position, index: number): string {
  const jug = letterOf(index);
  const amount = numeral(position[index]);
  const capacity = numeral(capacities[index]);
  const wanted = goal.type === 'named' ? goal.wanted.find((each) => each.jug === index) : undefined;
  return wanted
    ? t`Jug ${jug}, ${amount} of ${capacity}, goal ${{ goal: numeral(wanted.amount) }}`
    : t`Jug ${jug}, ${amount} of ${capacity}`;
}

export function Board(board: BoardProps<JugPuzzle>): ReactNode {
  const { puzzle, position, hint, countdown, hasShortcuts, onPress, onSay } = board;
  const hasBriefcase = countdown !== undefined;
  const hasButtons = !board.isOver;
  const [frame, size] = useSize();
  const least = size ? leastHeight(puzzle, size.width, { hasBriefcase, hasButtons }) : 0;
  // The frame is first measured before it has its least height.
  const layout = useMemo(
    () =>
      size && layOut(puzzle, { ...size, height: Math.max(least, size.height) }, { hasBriefcase, hasButtons }),
    [puzzle, size, least, hasBriefcase, hasButtons],
  );
  const onMove = (move: Move): void =>
    move[1] === SCALE ? onSay(describeScale(), true) : board.onMove(move);
  const grip = useGrip({ ...board, onMove }, frame, {
    places: position.length,
    canPick: (place) => place !== DRAIN && place !== SCALE,
    targetOf: (...drag) => layout && dropTargetOf(puzzle, layout, ...drag),
    describePick,
    moveFor,
  });

  useKeys((event) => {
    const key = letterKeyOf(event);
    if (!hasShortcuts || hasModifier(event) || (key !== 'f' && key !== 'e')) return false;
    const jug =
      grip.hold?.place ?? (event.target instanceof HTMLElement ? event.target.dataset.place : undefined);
    if (jug && placeOf(jug) in position) grip.activate({ move: key === 'f' ? TAP + jug : jug + DRAIN });
    else if (onPress()) onSay(t`Pick a jug first: 1 is jug A, 2 is jug B.`, true);
    return true;
  });

  const { hold } = grip;
  const zones = layout ? zonesOf(puzzle, layout) : {};
  return (
    <BoardFrame
      ref={frame}
      board={board}
      minHeight={least}
      liquid={storyOf(puzzle).liquid}
      scene={layout && { ...layout, ground: layout.terrace }}
    >
      {layout && (
        <>
          {(hold || hint) && <Guides {...{ board, layout, zones, hold }} />}
          <Scene board={board} layout={layout} grip={grip} />
          {[TAP, DRAIN].map(
            (place) =>
              zones[place] && (
                // Fill and Empty already serve the keyboard.
                <button
                  key={place}
                  {...grip.propsFor({ place })}
                  className={`${boardStyles.place} ${styles.fountainZone}`}
                  style={zones[place]}
                  tabIndex={-1}
                  aria-label={place === TAP ? t`Spout` : t`Basin`}
                />
              ),
          )}
          {zones[SCALE] && (
            <div
              aria-hidden
              {...grip.propsFor({ place: SCALE })}
              className={styles.scaleZone}
              style={zones[SCALE]}
            />
          )}
          {position.map((_, jug) => (
            <div key={letterOf(jug)}>
              <button
                {...grip.propsFor({ place: letterOf(jug) })}
                className={boardStyles.place}
                style={zones[letterOf(jug)]}
                aria-label={describeJug(puzzle, position, jug)}
              />
              {hasButtons && <JugButtons {...{ puzzle, layout, jug, hint, grip }} />}
            </div>
          ))}
        </>
      )}
    </BoardFrame>
  );
}
