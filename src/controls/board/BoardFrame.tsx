import type { ReactNode, Ref } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { Scenery } from './scenery/Scenery';
import type { BoardProps } from './view';
import './board.css';

interface Props {
  readonly board: Pick<BoardProps<Puzzle>, 'setting' | 'isPreview'>;
  readonly ref: Ref<HTMLDivElement>;
  readonly minHeight?: number;
  /** Absent until the board has been measured. */
  readonly scene?: { readonly width: number; readonly ground: number; readonly textScale: number };
  readonly children: ReactNode;
}

/** Forced dark mode lightens both a label and the shape under it. It keeps a gradient dark, so such labels use these. */
const PAINTS = ['ink', 'night', 'card', 'accent-ink'];

/** What every board stands in: its setting, and the ground below. */
export function BoardFrame({ board, ref, minHeight, scene, children }: Props): ReactNode {
  return (
    <div
      ref={ref}
      className={`board ${board.isPreview ? 'preview' : ''}`}
      style={{
        minHeight,
        '--text-scale': String(scene?.textScale ?? 1),
        '--board-width': `${scene?.width ?? 0}px`,
      }}
    >
      <svg className="layer" width={0} height={0} aria-hidden>
        {PAINTS.map((name) => (
          <linearGradient key={name} id={`paint-${name}`}>
            <stop style={{ stopColor: `var(--${name})` }} />
          </linearGradient>
        ))}
      </svg>
      {scene && (
        <>
          <div className="paving" style={{ top: scene.ground }} />
          <Scenery setting={board.setting} width={scene.width} ground={scene.ground} />
        </>
      )}
      {children}
    </div>
  );
}
