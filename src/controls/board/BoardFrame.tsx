import {
  createContext,
  use,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type Ref,
  type RefObject,
} from 'react';
import { flushSync } from 'react-dom';
import type { Puzzle } from '../../core/puzzle';
import { Scenery } from './scenery/Scenery';
import type { BoardProps } from './view';
import boardStyles from './board.module.css';
import styles from './BoardFrame.module.css';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The build has no screen to measure. It places a board several times, each with an assumed size. */
export const BoardPlacing = createContext((board: ReactNode): ReactNode => board);
export const AssumedSize = createContext<Size | undefined>(undefined);

/** Boards are laid out in real pixels, so that text and touch targets keep their size on any screen. */
export function useSize(): [RefObject<HTMLDivElement | null>, Size | undefined] {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState(use(AssumedSize));
  useLayoutEffect(() => {
    const frame = element.current;
    if (!frame) return undefined;
    const measure = (): void => {
      // In whole pixels: text beside the board can move its edge by a hair, which is not worth a new layout in mid-pour.
      const { clientWidth: width, clientHeight: height } = frame;
      setSize((was) => (was?.width === width && was.height === height ? was : { width, height }));
    };
    // At once, or a tap that came before the next frame would find no board.
    measure();
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);
  return [element, size];
}

interface Props {
  readonly board: Pick<BoardProps<Puzzle>, 'scenery' | 'isPreview'>;
  readonly ref: Ref<HTMLDivElement>;
  readonly minHeight?: number;
  /** What is poured, where it is not water. */
  readonly liquid?: string;
  /** Absent until the board has been measured. */
  readonly scene?: { readonly width: number; readonly ground: number; readonly textScale: number };
  readonly children?: ReactNode;
}

/**
 * Forced dark mode lightens both a label and the shape under it, but leaves gradients alone.
 * So labels are filled with these.
 */
const PAINTS = ['ink', 'night', 'card', 'accent-ink'];

/** What every board stands in: its scenery, and the ground below. */
export function BoardFrame({ board, ref, minHeight, liquid, scene, children }: Props): ReactNode {
  return (
    <div
      ref={ref}
      className={styles.board}
      data-part="board"
      data-liquid={liquid}
      data-preview={board.isPreview || undefined}
      style={{
        minHeight,
        '--text-scale': String(scene?.textScale ?? 1),
        '--board-width': `${scene?.width ?? 0}px`,
      }}
    >
      <svg className={boardStyles.layer} width={0} height={0} aria-hidden>
        {PAINTS.map((name) => (
          <linearGradient key={name} id={`paint-${name}`}>
            <stop style={{ stopColor: `var(--${name})` }} />
          </linearGradient>
        ))}
      </svg>
      {scene && (
        <>
          <div className={styles.paving} data-part="paving" style={{ top: scene.ground }} />
          <Scenery name={board.scenery} width={scene.width} ground={scene.ground} />
        </>
      )}
      {children}
    </div>
  );
}
