import { memo, type ReactNode } from 'react';
import type { SceneryName } from '../../../core/level';
import { DRAWINGS } from './Scenery';

const HEIGHT = 290;

/** A setting as a picture that fills its box, which may be up to `ratio` times as wide as it is high. */
function Picture({ name, ratio }: { readonly name: SceneryName; readonly ratio: number }): ReactNode {
  const [Drawing, reach] = [DRAWINGS[name], (HEIGHT * ratio) / 2];
  return (
    <svg
      className="scenery vista"
      viewBox={`${-reach} ${-HEIGHT} ${2 * reach} ${HEIGHT}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden
    >
      <Drawing reach={reach} height={HEIGHT} />
    </svg>
  );
}

export const Vista = memo(Picture);
