import type { ReactNode } from 'react';
import { DropTarget, HintArrow, type Zone } from '../../../controls/board/marks';
import type { Hold } from '../../../controls/board/useGrip';
import type { BoardProps } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { placeOf } from '../../../core/puzzle';
import { DRAIN, TAP, type JugPuzzle } from '../rules';
import { describeMove, describeRefusal } from '../text';
import type { Layout } from './layout';
import { describeScale, moveFor, SCALE } from './places';

interface Props {
  readonly board: BoardProps<JugPuzzle>;
  readonly layout: Layout;
  readonly zones: Readonly<Record<string, Zone>>;
  readonly hold?: Hold;
}

function arrowEnd({ spots, fountain }: Layout, place: string): Point {
  if (fountain && place === TAP) return { x: fountain.spout.x + 12, y: fountain.spout.y + 8 };
  if (fountain && place === DRAIN) return { x: fountain.spout.x, y: fountain.pool - 14 };
  const { x, y, glass } = spots[placeOf(place)];
  return { x, y: y - glass.height - 16 };
}

/** What points the way: the target of a drag, or else the hint. */
export function Guides({ board, layout, zones, hold }: Props): ReactNode {
  const { puzzle, position, hint } = board;
  if (hold?.over && hold.drag) {
    const move = moveFor(hold.place, hold.over);
    const played = puzzle.play(position, move);
    const refusal = played.ok ? undefined : describeRefusal(played.error);
    const home = layout.spots.at(placeOf(hold.place));
    return (
      <DropTarget
        zone={zones[hold.over]}
        pieceTop={home ? home.y - home.glass.height + hold.drag.y : Infinity}
        name={hold.over === SCALE ? describeScale() : (refusal ?? describeMove(move))}
        isRefused={!played.ok}
      />
    );
  }
  return hint && <HintArrow key={hint} from={arrowEnd(layout, hint[0])} to={arrowEnd(layout, hint[1])} />;
}
