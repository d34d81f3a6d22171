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
export function Guides({ board, layout: { glass, glasses, spots, zones, width }, hold }: Props): ReactNode {
  const { puzzle, position, hint } = board;
  /** Part of the way up a tube, and then some pixels higher. */
  const above = (place: string, share: number, gap = 0): Point => {
    const { x, y } = spots[placeOf(place)];
    return { x, y: y - glasses[placeOf(place)].height * share - gap };
  };
  if (hold?.over && hold.drag) {
    const move = hold.place + hold.over;
    const played = puzzle.play(position, move);
    return (
      <DropTarget
        zone={zones[placeOf(hold.over)]}
        pieceTop={above(hold.place, 1).y + hold.drag.y}
        name={played.ok ? describeMove(puzzle, position, move) : describeRefusal(puzzle, played.error)}
        isRefused={!played.ok}
      />
    );
  }
  if (hint) {
    const [from, to] = Array.from(hint, (place) => above(place, 1, 6 + glass.width * 0.1));
    const pitch = zones[0].width;
    const bow = Math.abs(from.x - to.x) < pitch * 0.75 ? 1.2 * pitch * (from.x < width / 2 ? 1 : -1) : 0;
    return <HintArrow key={hint} {...{ from, to, bow }} />;
  }
  return undefined;
}
