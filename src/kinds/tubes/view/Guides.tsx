import type { ReactNode } from 'react';
import { DropTarget, HintArrow } from '../../../controls/board/marks';
import type { Hold } from '../../../controls/board/useGrip';
import type { BoardProps } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { placeOf } from '../../../core/puzzle';
import type { TubePuzzle } from '../rules';
import { describeMove, describeRefusal } from '../text';
import type { Layout } from './layout';

interface Props {
  readonly board: BoardProps<TubePuzzle>;
  readonly layout: Layout;
  readonly hold?: Hold;
}

/** What points the way: the target of a drag, or the hint. */
export function Guides({ board, layout: { glass, spots, zones, width }, hold }: Props): ReactNode {
  const { puzzle, position, hint } = board;
  const above = (place: string, height: number): Point => {
    const { x, y } = spots[placeOf(place)];
    return { x, y: y - height };
  };
  if (hold?.over && hold.drag) {
    const move = hold.place + hold.over;
    const played = puzzle.play(position, move);
    return (
      <DropTarget
        zone={zones[placeOf(hold.over)]}
        pieceTop={above(hold.place, glass.height).y + hold.drag.y}
        name={played.ok ? describeMove(position, move) : describeRefusal(played.fault)}
        isRefused={!played.ok}
      />
    );
  }
  if (hint) {
    const height = glass.height + 6 + glass.width * 0.1;
    const [from, to] = [above(hint[0], height), above(hint[1], height)];
    const pitch = zones[0].width;
    const bow = Math.abs(from.x - to.x) < pitch * 0.75 ? 1.2 * pitch * (from.x < width / 2 ? 1 : -1) : 0;
    return <HintArrow key={hint} {...{ from, to, bow }} />;
  }
  return undefined;
}
