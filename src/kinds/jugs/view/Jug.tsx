import { memo, type ReactNode } from 'react';
import { pathOf, type Glass } from '../../../controls/board/vessel';
import { onDemand } from '../../../controls/onDemand';
import { numeral } from '../../../locales/format';
import type { JugGlass } from './glass';
import { tagOn } from './lettering';
import styles from './jug.module.css';

const Trim = onDemand(() => import('./story/Trim'));

function BackArt({ glass }: { readonly glass: JugGlass }): ReactNode {
  return (
    <g data-vessel={glass.vessel}>
      <path className={styles.glass} d={pathOf(glass.outline)} />
      {glass.vessel !== 'jug' && <Trim glass={glass} layer="back" />}
    </g>
  );
}

export const JugBack = memo(BackArt);

export interface FrontProps {
  readonly glass: JugGlass;
  /** What the jug wears. A picture has it underneath instead. */
  readonly capacity?: number;
}

function Tag({ glass, capacity }: Readonly<{ glass: Glass; capacity: number }>): ReactNode {
  const { font, width, height, top } = tagOn(glass, capacity);
  return (
    <g className={styles.tag}>
      <rect x={-width / 2} y={top} width={width} height={height} rx={font * 0.36} />
      <text fontSize={font} y={top + font * 0.95}>
        {numeral(capacity)}
      </text>
    </g>
  );
}

/** All that is in front of the water. */
function FrontArt({ glass, capacity }: FrontProps): ReactNode {
  const { width, height, mouth, wall } = glass;
  const rim = Math.max(3, width * 0.075);
  return (
    <g data-vessel={glass.vessel}>
      {glass.vessel !== 'jug' && <Trim glass={glass} layer="front" />}
      <path
        className={styles.shine}
        strokeWidth={wall * 1.5}
        d={`M${-width * 0.36} ${-height * 0.17}V${-height * 0.47}m0 ${-height * 0.065}v${-height * 0.03}`}
      />
      <path className={styles.outline} d={pathOf(glass.outline)} />
      <rect
        className={styles.rim}
        x={-mouth - rim * 0.55}
        y={-height - rim / 2}
        width={2 * mouth + rim * 1.1}
        height={rim}
        rx={rim / 2}
      />
      {capacity !== undefined && <Tag glass={glass} capacity={capacity} />}
    </g>
  );
}

export const JugFront = memo(FrontArt);
