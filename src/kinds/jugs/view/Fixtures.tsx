import { memo, type ReactNode } from 'react';
import { row } from '../../../controls/board/scenery/shapes';
import { letterOf } from '../../../core/puzzle';
import type { JugPuzzle } from '../rules';
import { storyOf } from '../story';
import { Fountain } from './Fountain';
import type { Layout } from './layout';
import boardStyles from '../../../controls/board/board.module.css';
import sceneryStyles from '../../../controls/board/scenery/scenery.module.css';
import styles from './Fixtures.module.css';

/** A wall behind the jugs, which the fountain and the briefcase stand on, and the ledge before it. */
function Terrace({ layout: { width, ground, terrace } }: { readonly layout: Layout }): ReactNode {
  const top = terrace + 12;
  const foot = ground - 6;
  const middle = (top + foot) / 2;
  const joints = row(width, 64, (x) => `M${x} ${top}V${middle}m32 0V${foot}`);
  return (
    <svg width={width} height={ground + 12}>
      <path className={styles.terrace} d={`M0 ${top}H${width}V${foot}H0z`} />
      <path className={sceneryStyles.ledgeJoints} d={`${joints}M0 ${middle}H${width}M0 ${foot}H${width}`} />
      <path className={sceneryStyles.ledge} d={`M0 ${foot}H${width}v12H0z`} />
      <path className={sceneryStyles.ledgeEdge} d={`M0 ${ground + 6}H${width}v6H0z`} />
    </svg>
  );
}

interface Props {
  readonly puzzle: JugPuzzle;
  readonly layout: Layout;
  /** The jug that is in the air. */
  readonly carried?: number;
}

/** What stands still behind the jugs. */
function FixturesArt({ puzzle, layout, carried }: Props): ReactNode {
  const { hasTap, hasDrain } = puzzle;
  return (
    <svg className={boardStyles.layer}>
      {layout.terrace < layout.ground && <Terrace layout={layout} />}
      {layout.fountain && (
        <Fountain place={layout.fountain} hasTap={hasTap} hasDrain={hasDrain} story={storyOf(puzzle)} />
      )}
      {layout.spots.map(({ x, y, glass }, jug) => (
        <ellipse
          key={letterOf(jug)}
          className={`${boardStyles.shadow} ${jug === carried ? styles.faint : ''}`}
          cx={x}
          cy={y}
          rx={glass.width * 0.5}
          ry={glass.width * 0.045}
        />
      ))}
    </svg>
  );
}

export const Fixtures = memo(FixturesArt);
