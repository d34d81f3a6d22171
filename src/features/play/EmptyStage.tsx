import type { ReactNode } from 'react';
import { BoardFrame, useSize } from '../../controls/board/BoardFrame';
import styles from './Stage.module.css';

/** The share of the stage that is above the ground. */
const SKY = 0.62;

/** The scene alone, while a link waits for its puzzle. */
export function EmptyStage(): ReactNode {
  const [frame, size] = useSize();
  return (
    <div className={styles.stage}>
      <BoardFrame
        ref={frame}
        board={{ scenery: 'park', isPreview: false }}
        scene={size && { width: size.width, ground: size.height * SKY, textScale: 1 }}
      />
    </div>
  );
}
