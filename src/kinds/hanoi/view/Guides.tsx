import type { ReactNode } from 'react';
import { DropTarget, HintArrow } from '../../../controls/board/marks';
import type { Hold } from '../../../controls/board/useGrip';
import type { BoardProps } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { placeOf } from '../../../core/puzzle';
import type { HanoiPuzzle } from '../rules';
import { describeMove, describeRefusal } from '../text';
import { BASE_HEIGHT, inHand, type Layout } from './layout';

interface Props {
  readonly board: BoardProps<HanoiPuzzle>;
  readonly layout: Layout;
  readonly hold?: Hold;
}

/** What points the way: the target of a drag, or the hint. */
export function Guides({ board, layout, hold }: Props): ReactNode {
  const { puzzle, position, hint } = board;
  const { pegXs, pegTop, pitch, floor, discHeight } = layout;
  const on = (peg: string, y: number): Point => ({ x: pegXs[placeOf(peg)], y });

  if (hold?.over) {
    const move = hold.place + hold.over;
    const played = puzzle.play(position, move);
    const { x, y: top } = on(hold.over, pegTop - 8);
    return (
      <DropTarget
        zone={{ left: x - pitch / 2, top, width: pitch, height: floor + BASE_HEIGHT + 4 - top }}
        pieceTop={inHand(layout, { x, y: top }, hold.drag).y - Math.max(discHeight, 22)}
        name={played.ok ? describeMove(position, move) : describeRefusal(played.error)}
        isRefused={!played.ok}
      />
    );
  }
  return hint && <HintArrow key={hint} from={on(hint[0], pegTop - 10)} to={on(hint[1], pegTop - 10)} />;
}
