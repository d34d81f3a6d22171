import { memo, type ComponentType, type ReactNode } from 'react';
import type { SceneryName } from '../../../core/level';
import { onDemand } from '../../onDemand';
import { Park } from './Park';
import { box, row, type Extent } from './shapes';
import './palettes.css';
import styles from './scenery.module.css';

type Drawing = ComponentType<Extent>;

/** The game plays as well under an empty sky, so a drawing that fails to load is left out. */
const later = (load: () => Promise<{ default: Drawing }>): Drawing =>
  onDemand(() => load().catch(() => ({ default: () => null })));

export const DRAWINGS: Readonly<Record<SceneryName, Drawing>> = {
  park: Park,
  temple: later(() => import('./Temple')),
  cellar: later(() => import('./Cellar')),
  workshop: later(() => import('./Workshop')),
  garden: later(() => import('./Garden')),
  market: later(() => import('./Market')),
  harbour: later(() => import('./Harbour')),
  fair: later(() => import('./Fair')),
  desert: later(() => import('./Desert')),
  studio: later(() => import('./Studio')),
  apothecary: later(() => import('./Apothecary')),
  summit: later(() => import('./Summit')),
  stand: later(() => import('./Stand')),
  classroom: later(() => import('./Classroom')),
  cat: later(() => import('./Cat')),
  tearoom: later(() => import('./Tearoom')),
  vineyard: later(() => import('./Vineyard')),
  farm: later(() => import('./Farm')),
  carousel: later(() => import('./Carousel')),
  cave: later(() => import('./Cave')),
};

interface Props {
  readonly name: SceneryName;
  readonly width: number;
  /** Where things stand, from the top. */
  readonly ground: number;
}

/** Scales a setting's drawing to the board, and puts the ledge in front of it. */
function Backdrop({ name, width, ground }: Props): ReactNode {
  const Drawing = DRAWINGS[name];
  const unit = Math.max(0.3, Math.min(ground / 300, 2.2));
  const horizon = ground - 14 * unit;
  const joints = row(
    width / 2,
    120 * unit,
    (x) => `M${width / 2 + x} ${horizon}L${width / 2 + x * 1.05} ${ground + 6}v6`,
  );
  return (
    <svg className={styles.backdrop} data-scenery={name} width={width} height={ground + 12} aria-hidden>
      <g transform={`translate(${width / 2} ${horizon}) scale(${unit})`}>
        <Drawing reach={width / 2 / unit} height={horizon / unit} />
      </g>
      <path className={styles.ledge} d={box(0, horizon, width, ground + 6 - horizon)} />
      <path className={styles.ledgeEdge} d={box(0, ground + 6, width, 6)} />
      <path className={styles.ledgeJoints} d={joints} />
    </svg>
  );
}

export const Scenery = memo(Backdrop);
