import { memo, type ReactNode } from 'react';
import { onDemand } from '../../../controls/onDemand';
import type { Story } from '../levels';
import type { Fountain as Place } from './layout';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './Fountain.module.css';

// All is drawn on a grid of 100 to the width of the largest jug.

const Urn = onDemand(() => import('./story/Urn'));
const WaterMeter = onDemand(() => import('./story/WaterMeter'));

export interface ColumnProps {
  readonly tipX: number;
  readonly tipY: number;
  readonly foot: number;
  /** Over a basin it has a spout on each side, and they drip. */
  readonly hasBasin: boolean;
}

/** It stretches to lift the spout. */
function Column({ tipX, tipY, foot, hasBasin }: ColumnProps): ReactNode {
  const top = tipY - 34;
  return (
    <>
      {(hasBasin ? [1, -1] : [1]).map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path className={styles.brassScroll} d={`M13 ${tipY + 16}q2-28 28-31`} />
          <path className={styles.pool} d={`M${tipX} ${tipY - 2}q5 7 3.5 9a4 4 0 0 1-7 0q-1.5-2 3.5-9z`} />
          <path className={styles.brassPipe} d={`M12 ${tipY - 19}H${tipX - 15}q15 0 15 15`} />
          <path className={styles.brassGlint} d={`M18 ${tipY - 21}H${tipX - 17}`} />
          <rect className={styles.brassDark} x={tipX - 8} y={tipY - 6} width={16} height={7} rx={2.5} />
          <rect className={styles.brassDark} x={11} y={tipY - 28} width={6} height={18} rx={2.5} />
        </g>
      ))}
      <path className={styles.stone} d={`M-19 ${foot}q19 5 38 0v-15l-6-7V${top}h-26V${foot - 22}l-6 7z`} />
      <path
        className={styles.stoneDark}
        d={`M6 ${foot + 2.3}q7-.5 13-2.3v-15l-6-7V${top}H6z`}
        opacity={0.4}
      />
      <path className={styles.stoneGroove} d={`M-6 ${foot - 30}V${tipY + 8}M1 ${foot - 30}V${tipY + 8}`} />
      <rect className={styles.stoneLight} x={-17} y={foot - 26} width={34} height={6} rx={3} />
      <g transform={`translate(0 ${top})`}>
        <path className={styles.stone} d="M-31-13h62q-4 12-18 15h-26q-14-3-18-15z" />
        <path className={styles.stone} d="M-4-16q3-6-3-12a10 10 0 0 1 7-17 10 10 0 0 1 7 17q-6 6-3 12z" />
        <rect className={styles.stoneLight} x={-35} y={-18} width={70} height={7} rx={3.5} />
        <rect className={styles.stoneLight} x={-16} y={0} width={32} height={5} rx={2.5} />
      </g>
    </>
  );
}

/** Its children stand in it. */
function Basin({ rim, children }: { readonly rim: number; readonly children: ReactNode }): ReactNode {
  return (
    <>
      <ellipse className={boardStyles.shadow} cy={1} rx={112} ry={4} />
      <ellipse className={styles.stoneLight} cy={rim} rx={116} ry={11} />
      {children}
      <path
        className={styles.stone}
        d={`M-113 ${rim + 2}a116 11 0 0 0 226 0q0 16-11 ${-rim - 6}v4q-102 7-204 0v-4q-11-6-11 ${rim + 6}z`}
      />
      <path
        className={styles.stoneGroove}
        d={[-90, -66, -40, -13, 13, 40, 66, 90]
          .map((at) => `M${at} ${rim + 15 - Math.abs(at) / 30}L${at * 0.97} ${-2 - Math.abs(at) / 40}`)
          .join('')}
      />
      <path className={styles.stoneLip} d={`M-112 ${rim}a112 9.5 0 0 0 224 0`} />
    </>
  );
}

interface Props {
  readonly place: Place;
  readonly hasTap: boolean;
  readonly hasDrain: boolean;
  readonly story: Story;
}

/** Without a drain it has no basin. Without a tap it is a dry basin with a grate. */
function FountainArt({ place: { x, y, size, spout, pool }, hasTap, hasDrain, story }: Props): ReactNode {
  const scale = size / 100;
  const tipX = (spout.x - x) / scale;
  const tipY = (spout.y - y) / scale;
  const rim = (pool - y) / scale;
  const stance = { tipX, tipY, foot: hasDrain ? rim : -1, hasBasin: hasDrain };
  const column = story.liquid ? <Urn {...stance} liquid={story.liquid} /> : <Column {...stance} />;
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      {!hasDrain && column}
      {story.hasMeter && <WaterMeter y={tipY + 22} />}
      {hasDrain && hasTap && (
        <Basin rim={rim}>
          <ellipse className={styles.pool} cy={rim} rx={107} ry={7.5} />
          <path className={styles.poolGlint} d={`M34 ${rim - 2}h16m8 4h22M-84 ${rim}h20m10 3h14`} />
          {column}
        </Basin>
      )}
      {!hasTap && (
        <g transform="translate(52) scale(.55 1)">
          <Basin rim={rim}>
            <ellipse className={styles.stoneDark} cy={rim - 1} rx={104} ry={8} />
            <ellipse className={styles.drainHole} cx={8} cy={rim - 1} rx={46} ry={5.5} />
            <path className={styles.brassScroll} d={`M-19 ${rim - 5}v8m18-9v10m18-10v10m18-9v8`} />
          </Basin>
        </g>
      )}
    </g>
  );
}

export const Fountain = memo(FountainArt);
