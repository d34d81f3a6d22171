import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import { BoardFrame, useSize } from '../../../controls/board/BoardFrame';
import { useGrip } from '../../../controls/board/useGrip';
import type { BoardProps } from '../../../controls/board/view';
import { hasModifier, letterKeyOf, useKeys } from '../../../controls/keys';
import { letterOf, lettersUpTo, placeOf } from '../../../core/puzzle';
import { describeTube, nameOf } from '../colours';
import type { TubePuzzle } from '../rules';
import { describeRefusal } from '../text';
import { topOf, type Tube } from '../tube';
import { Guides } from './Guides';
import { layOut, leastHeight, tubeAt, tubeBeside } from './layout';
import { Scene } from './Scene';
import { OtherColours } from './usePaints';
import boardStyles from '../../../controls/board/board.module.css';

function describePick(puzzle: TubePuzzle, tube: string, contents: Tube): string {
  if (contents === 0) return describeRefusal(puzzle, { is: 'empty', letter: tube });
  if (puzzle.isFinishedForGood(contents, placeOf(tube))) return t`Tube ${tube} is finished, and corked.`;
  const colour = nameOf(topOf(contents));
  return puzzle.rule === 'balls'
    ? t`Tube ${tube} is picked up, with ${colour} on top. Now pick where the ball goes.`
    : t`Tube ${tube} is picked up, with ${colour} on top. Now pick where to pour it.`;
}

export default function Board(board: BoardProps<TubePuzzle>): ReactNode {
  const { puzzle, position, rows, hasShortcuts } = board;
  const count = position.length;
  const [frame, size] = useSize();
  const layout = useMemo(() => size && layOut(puzzle, size, rows), [puzzle, size, rows]);
  const grip = useGrip(board, frame, {
    places: count,
    canPick: (place) =>
      position[placeOf(place)] !== 0 && !puzzle.isFinishedForGood(position[placeOf(place)], placeOf(place)),
    targetOf: (_, offset, origin) =>
      layout && tubeAt(layout, { x: origin.x + offset.x, y: origin.y + offset.y }),
    describePick: (place) => describePick(puzzle, place, position[placeOf(place)]),
    moveFor: (from, to) => from + to,
  });

  // Digits reach only nine tubes, and plain letters are taken.
  useKeys((event) => {
    const place = letterKeyOf(event).toUpperCase();
    if (!hasShortcuts || !event.shiftKey || hasModifier(event) || !lettersUpTo(count).includes(place))
      return false;
    if (!event.repeat) grip.activate({ place });
    return true;
  });

  // Last, as a replay has the first claim to the arrows.
  useKeys((event) => {
    const place = event.target instanceof HTMLElement ? event.target.dataset.place : undefined;
    if (!place || !layout || !event.key.startsWith('Arrow') || hasModifier(event)) return false;
    const next = letterOf(tubeBeside(layout, placeOf(place), event.key));
    frame.current?.querySelector<HTMLElement>(`[data-place="${next}"]`)?.focus();
    return true;
  }, 'last');

  return (
    <BoardFrame
      ref={frame}
      board={board}
      minHeight={size && leastHeight(puzzle, size.width, rows)}
      scene={layout}
    >
      {layout && (
        <>
          <OtherColours value={board.colours}>
            <Scene board={board} layout={layout} grip={grip} />
          </OtherColours>
          <Guides board={board} layout={layout} hold={grip.hold} />
          {lettersUpTo(count).map((place, index) => (
            <button
              key={place}
              {...grip.propsFor({ place })}
              className={boardStyles.place}
              style={layout.zones[index]}
              aria-label={describeTube(
                place,
                position[index],
                puzzle.hasEqualSizes ? undefined : puzzle.sizes[index],
              )}
            />
          ))}
        </>
      )}
    </BoardFrame>
  );
}
