import { memo, type ReactNode } from 'react';
import type { SceneryName } from '../../../core/level';
import { DRAWINGS } from './Scenery';
import styles from './scenery.module.css';

const HEIGHT = 290;

interface Props {
  readonly name: SceneryName;
  readonly ratio: number;
  readonly className?: string;
}

/** A setting as a picture that fills its box, which may be up to `ratio` times as wide as it is high. */
function Picture({ name, ratio, className = '' }: Props): ReactNode {
  const Drawing = DRAWINGS[name];
  const reach = (HEIGHT * ratio) / 2;
  return (
    <svg
      className={`${styles.vista} ${className}`}
      viewBox={`${-reach} ${-HEIGHT} ${2 * reach} ${HEIGHT}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden
    >
      <Drawing reach={reach} height={HEIGHT} />
    </svg>
  );
}

export const Vista = memo(Picture);
