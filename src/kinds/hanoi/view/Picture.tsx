import type { ReactNode } from 'react';
import type { PictureProps } from '../../../controls/board/view';
import type { HanoiPuzzle } from '../rules';
import { layOut, restingPoses } from './layout';
import { Disc, Pegs } from './pieces';
import { RuleArrows } from './RuleArrows';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './pieces.module.css';

const SIZE = { width: 240, height: 150 };
const ARROWS_HEIGHT = 34;

export default function Picture({ puzzle, position }: PictureProps<HanoiPuzzle>): ReactNode {
  const layout = layOut(puzzle.pegs, position.length, SIZE);
  const top = layout.pegTop - 2;
  const bottom = SIZE.height + (puzzle.rule === 'free' ? 0 : ARROWS_HEIGHT);
  return (
    <svg className={boardStyles.picture} viewBox={`0 ${top} ${SIZE.width} ${bottom - top}`} aria-hidden>
      <Pegs layout={layout} />
      <RuleArrows rule={puzzle.rule} layout={layout} y={SIZE.height + 12} clearance={10} />
      {restingPoses(layout, position)
        .map((pose, index) => ({ ...pose, disc: index + 1 }))
        .map(({ x, y, disc }) => (
          <g key={disc} className={styles.disc} transform={`translate(${x} ${y})`}>
            <Disc layout={layout} disc={disc} />
          </g>
        ))}
    </svg>
  );
}
