// What makes a vessel a cask or a can. Its near side is cut away, so that what it holds stays in plain sight.
import type { ReactNode } from 'react';
import { pathOf } from '../../../../controls/board/vessel';
import type { Vessel } from '../../levels';
import type { JugGlass } from '../glass';
import styles from './Trim.module.css';

/** Half the vessel's width, at a share of its height. */
function halfAt({ outline, height }: JugGlass, share: number): number {
  const y = -height * share;
  const index = outline.findIndex((point) => point.y <= y);
  const lower = outline[index - 1];
  const upper = outline[index];
  return lower.x + ((upper.x - lower.x) * (y - lower.y)) / (upper.y - lower.y);
}

const bands = (glass: JugGlass, ...shares: number[]): string =>
  shares
    .map((share) => `M${-halfAt(glass, share)} ${-glass.height * share}h${2 * halfAt(glass, share)}`)
    .join('');

const stavesOf = ({ inside }: JugGlass): string =>
  [0.22, 0.64].map((share) => pathOf(inside.map(({ x, y }) => ({ x: x * share, y })))).join('');

/** A loop from one height of the side to another. `side` is 1 on the right, and -1 on the left. */
function handle(glass: JugGlass, side: number, upper: number, lower: number, reach: number): string {
  const point = (x: number, share: number): string => `${side * x} ${-glass.height * share}`;
  const far = glass.width * reach;
  return `M${point(halfAt(glass, upper), upper)}C${point(far, upper + 0.04)} ${point(far, lower + 0.04)} ${point(halfAt(glass, lower), lower)}`;
}

const ears = (glass: JugGlass, upper: number, lower: number): string =>
  [1, -1].map((side) => handle(glass, side, upper, lower, 0.56)).join('');

const zigzag = (glass: JugGlass, share: number): string => {
  const half = halfAt(glass, share);
  const tooth = `l${half / 6} ${-half / 7} ${half / 6} ${half / 7}`;
  return `M${-half} ${-glass.height * share}${tooth.repeat(6)}`;
};

/** Paths behind the liquid (`seams`, `handles`) and before it (the rest). */
type Parts = Partial<Record<'seams' | 'handles' | 'staves' | 'hoops' | 'wire', string>>;

const PARTS: Readonly<Record<Vessel, (glass: JugGlass) => Parts>> = {
  jug: () => ({}),
  cask: (glass) => ({ staves: stavesOf(glass), hoops: bands(glass, 0.07, 0.2, 0.76) }),
  can: (glass) => ({ handles: ears(glass, 0.86, 0.66), hoops: bands(glass, 0.04, 0.62) }),
  jar: (glass) => ({ wire: bands(glass, 0.92, 0.955) }),
  cup: (glass) => ({ handles: handle(glass, 1, 0.76, 0.32, 0.72), hoops: bands(glass, 0.92) }),
  pail: (glass) => {
    const half = halfAt(glass, 0.93);
    const top = -glass.height * 0.93;
    return {
      seams: bands(glass, 0.3, 0.34, 0.62, 0.66),
      hoops: bands(glass, 0.04),
      wire: `M${-half} ${top}c0 ${half * 1.1} ${2 * half} ${half * 1.1} ${2 * half} 0`,
    };
  },
  amphora: (glass) => ({
    handles: ears(glass, 0.92, 0.66),
    seams: zigzag(glass, 0.6) + bands(glass, 0.56, 0.69),
    hoops: bands(glass, 0.04),
  }),
  flask: (glass) => ({ hoops: bands(glass, 0.76) }),
};

interface Props {
  readonly glass: JugGlass;
  readonly layer: 'back' | 'front';
}

export default function Trim({ glass, layer }: Props): ReactNode {
  const { wall, outline, inside } = glass;
  const { seams, handles, staves, hoops, wire } = PARTS[glass.vessel](glass);
  if (layer === 'back')
    return (
      <>
        <path className={styles.handleEdge} d={handles} strokeWidth={wall * 1.5 + 3} />
        <path className={styles.handle} d={handles} strokeWidth={wall * 1.5} />
        <path className={styles.lining} d={pathOf(outline)} />
        <path className={styles.seams} d={seams} strokeWidth={wall * 0.45} />
      </>
    );
  return (
    <>
      <path className={styles.seams} d={staves} strokeWidth={wall * 0.45} />
      <path className={styles.wall} d={pathOf(outline) + pathOf(inside)} />
      <path className={styles.hoops} d={hoops} strokeWidth={wall * 1.7} />
      <path className={styles.wire} d={wire} strokeWidth={wall * 0.5} />
    </>
  );
}
