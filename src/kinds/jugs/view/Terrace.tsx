import type { ReactNode } from 'react';
import { row } from '../../../controls/board/scenery/shapes';
import type { Layout } from './layout';

/** A wall behind the jugs, which the fountain and the briefcase stand on, and the ledge before it. */
export function Terrace({ layout: { width, ground, terrace } }: { readonly layout: Layout }): ReactNode {
  const [top, foot] = [terrace + 12, ground - 6];
  const middle = (top + foot) / 2;
  const joints = row(width, 64, (x) => `M${x} ${top}V${middle}m32 0V${foot}`);
  return (
    <svg width={width} height={ground + 12}>
      <path className="terrace" d={`M0 ${top}H${width}V${foot}H0z`} />
      <path className="ledge-joints" d={`${joints}M0 ${middle}H${width}M0 ${foot}H${width}`} />
      <path className="ledge" d={`M0 ${foot}H${width}v12H0z`} />
      <path className="ledge-edge" d={`M0 ${ground + 6}H${width}v6H0z`} />
    </svg>
  );
}
