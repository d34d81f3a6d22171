import { memo, type ReactNode } from 'react';
import { letterOf } from '../../../core/puzzle';
import type { JugPuzzle } from '../rules';
import { Fountain } from './Fountain';
import type { Layout } from './layout';
import { Terrace } from './Terrace';

interface Props {
  readonly puzzle: JugPuzzle;
  readonly layout: Layout;
  /** The jug that is in the air. */
  readonly carried?: number;
}

/** What stands still behind the jugs. */
function FixturesArt({ puzzle: { hasTap, hasDrain }, layout, carried }: Props): ReactNode {
  return (
    <svg className="layer">
      {layout.terrace < layout.ground && <Terrace layout={layout} />}
      {layout.fountain && <Fountain place={layout.fountain} hasTap={hasTap} hasDrain={hasDrain} />}
      {layout.spots.map(({ x, y, glass }, jug) => (
        <ellipse
          key={letterOf(jug)}
          className={`shadow ${jug === carried ? 'faint' : ''}`}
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
