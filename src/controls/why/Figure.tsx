import type { ReactNode } from 'react';
import { useSize, type Size } from '../board/BoardFrame';
import styles from './why.module.css';

interface Props {
  /** A larger room magnifies the whole picture, lettering and all. */
  readonly plainRoom: Size;
  /** For a screen reader. */
  readonly description: string;
  readonly children: (size: Size) => ReactNode;
}

/** A drawing that takes whatever room the words and the controls leave. */
export function Figure({ plainRoom, description, children }: Props): ReactNode {
  const [room, size] = useSize();
  const { width = 0, height = 0 } = size ?? {};
  const scale = Math.max(1, Math.min(width / plainRoom.width, height / plainRoom.height));
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- An img element cannot hold a live drawing.
    <div ref={room} className={styles.figure} role="img" aria-label={description}>
      {width > 0 && height > 0 && (
        <svg viewBox={`0 0 ${width / scale} ${height / scale}`} aria-hidden>
          {children({ width: width / scale, height: height / scale })}
        </svg>
      )}
    </div>
  );
}
