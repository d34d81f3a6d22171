import type { ReactNode } from 'react';
import { TapCue } from '../../../controls/board/marks';
import type { Hold } from '../../../controls/board/useGrip';
import type { PictureProps } from '../../../controls/board/view';
import type { Point } from '../../../core/graph';
import { placeOf } from '../../../core/puzzle';
import { DRAIN, TAP, type JugPuzzle } from '../rules';
import type { Layout } from './layout';
import styles from './FirstPourCue.module.css';

interface Props extends PictureProps<JugPuzzle> {
  readonly layout: Layout;
  readonly hold?: Hold;
}

/** Shows a pour that can be made, or else the Fill that one needs first. */
export function FirstPourCue({ puzzle, position, layout, hold }: Props): ReactNode {
  const { spots, buttons } = layout;
  const neckOf = (place: string): Point => {
    const { x, y, glass } = spots[placeOf(place)];
    return { x: x + glass.width * 0.12, y: y - glass.height * 0.72 };
  };
  const moves = puzzle.moves.filter((move) => puzzle.play(position, move).ok);
  const pour = moves.find(([from, to]) => from !== TAP && to !== DRAIN && from === (hold?.place ?? from));
  if (pour && hold) return <TapCue key={pour[1]} from={neckOf(pour[1])} />;
  if (pour) return <TapCue key={pour} from={neckOf(pour[0])} to={neckOf(pour[1])} />;
  // Beside the last jug's narrow buttons, the hand would be off the screen.
  const fill = moves.filter(([from]) => from === TAP).at(buttons.isStacked ? 0 : -1);
  if (!fill || hold || spots.length === 1) return undefined;
  const { width, height, top, isStacked } = buttons;
  const x = buttons.xs[placeOf(fill[1])] + width * (isStacked ? 0.4 : -0.2);
  return (
    <div className={isStacked ? undefined : styles.underButton}>
      <TapCue key={fill} from={{ x, y: top + height * (isStacked ? 0.15 : 0.86) }} />
    </div>
  );
}
