import { useMemo, type ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { during } from '../../../controls/board/motion';
import { rounded, Tween } from '../../../controls/board/Tween';
import { allPlaced, levelIn, pathOf } from '../../../controls/board/vessel';
import type { Tube } from '../tube';
import { middleOfUnit, type TubeGlass } from './glass';
import { layersOf, unitsBetween } from './layers';
import type { TubeFrame } from './pour';
import { ColourSymbol } from './Tube';
import { usePaints } from './usePaints';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './tube.module.css';

/** A layer with nothing in it lies this far behind the one below, so that no fringe of it shows. */
const TUCKED_AWAY = 2;

interface Props {
  readonly glass: TubeGlass;
  readonly from: Tube;
  readonly to: Tube;
  readonly frames: readonly TubeFrame[];
  readonly timing: Timing | undefined;
}

/** Each layer is a sheet, turned against the tube's tilt to stay level. Only the part inside the glass shows. */
export function Liquid({ glass, from, to, frames, timing }: Props): ReactNode {
  const paintOf = usePaints();
  const left = Math.ceil(glass.width / 2);
  const top = Math.ceil(glass.height);
  const clipPath = useMemo(
    () => `path('${pathOf(allPlaced(glass.inside, { x: left, y: top, tilt: 0 }))}')`,
    [glass, left, top],
  );
  const units = unitsBetween(from, to, frames);
  const layers = layersOf(units);
  const reach = frames.some(({ pose }) => pose.tilt) ? top + left : 2 * left;
  const sheet = { left: -reach, width: 2 * reach, height: top + 2 * left };
  return (
    <div className={styles.inside} style={{ width: 2 * left, height: top, left: -left, clipPath }}>
      {layers.toReversed().map(({ colour, first, amounts, totals }, fromTheTop) => (
        <Tween
          key={first}
          timing={timing}
          style={{ left, top }}
          transforms={frames.map(({ pose: { tilt }, slosh }, frame) => {
            const level =
              levelIn(glass, tilt, totals[frame] / glass.depth) + (amounts[frame] ? 0 : TUCKED_AWAY);
            const sway = fromTheTop === 0 ? slosh * Math.min(1, amounts[frame]) : 0;
            return `rotate(${rounded(-tilt)}rad) translateY(${rounded(level)}px) rotate(${rounded(sway)}rad)`;
          })}
        >
          <div className={styles.layer} style={{ ...sheet, color: paintOf(colour).fill }} />
        </Tween>
      ))}
      {units.map(({ colour, height, shares }) => (
        <Tween
          key={`${height} ${colour}`}
          timing={timing}
          style={{ left, top: top + middleOfUnit(glass, height) }}
          transforms={frames.map(({ pose: { tilt } }, frame) => {
            // A layer thins as the tube tips, and its symbol shrinks to stay inside it.
            const scale = during(0.38, 0.7, Math.cos(tilt)) * during(0.55, 1, shares[frame]);
            return `rotate(${rounded(-tilt)}rad) scale(${rounded(scale)})`;
          })}
        >
          <svg className={boardStyles.layer}>
            <ColourSymbol colour={colour} size={glass.symbolSize} />
          </svg>
        </Tween>
      ))}
    </div>
  );
}
