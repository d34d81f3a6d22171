import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import { BoardFrame, useSize } from '../../../controls/board/BoardFrame';
import { useGrip } from '../../../controls/board/useGrip';
import type { BoardProps } from '../../../controls/board/view';
import { hasModifier, letterKeyOf, useKeys } from '../../../controls/keys';
import { letterOf, lettersUpTo, placeOf } from '../../../core/puzzle';
import { describeTube, nameOf } from '../colours';
import { isFinished, topOf, type Tube, type TubePuzzle } from '../rules';
import { describeRefusal } from '../text';
import { Guides } from './Guides';
import { layOut, leastHeight, tubeAt } from './layout';
import { Scene } from './Scene';
import boardStyles from '../../../controls/board/board.module.css';

function describePick(tube: string, contents: Tube, depth: number): string {
  if (contents === 0) return describeRefusal({ is: 'empty', letter: tube });
  return isFinished(contents, depth)
    ? t`Tube ${tube} is finished, and corked.`
    : t`Tube ${tube} is picked up, with ${{ colour: nameOf(topOf(contents)) }} on top. Now pick where to pour it.`;
}

export default function Board(board: BoardProps<TubePuzzle>): ReactNode {
  const { puzzle, position, hasShortcuts } = board;
  const { depth } = puzzle;
  const count = position.length;
  const [frame, size] = useSize();
  const layout = useMemo(() => size && layOut(count, depth, size), [count, depth, size]);
  const grip = useGrip(board, frame, {
    places: count,
    canPick: (place) => position[placeOf(place)] !== 0 && !isFinished(position[placeOf(place)], depth),
    targetOf: (_, offset, origin) =>
      layout && tubeAt(layout, { x: origin.x + offset.x, y: origin.y + offset.y }),
    describePick: (place) => describePick(place, position[placeOf(place)], depth),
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
    const columns = layout?.columns ?? count;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!place || !step || hasModifier(event)) return false;
    const next = placeOf(place) + step;
    if (next >= 0)
      frame.current
        ?.querySelector<HTMLElement>(`[data-place="${letterOf(Math.min(next, count - 1))}"]`)
        ?.focus();
    return true;
  }, 'last');

  return (
    <BoardFrame
      ref={frame}
      board={board}
      minHeight={size && leastHeight(count, depth, size.width)}
      scene={layout}
    >
      {layout && (
        <>
          <Scene board={board} layout={layout} grip={grip} />
          <Guides board={board} layout={layout} hold={grip.hold} />
          {lettersUpTo(count).map((place, index) => (
            <button
              key={place}
              {...grip.propsFor({ place })}
              className={boardStyles.place}
              style={layout.zones[index]}
              aria-label={describeTube(place, position[index])}
            />
          ))}
        </>
      )}
    </BoardFrame>
  );
}
