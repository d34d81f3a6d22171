import { t } from '@lingui/core/macro';
import { clamp } from 'framer-motion';
import { useMemo, type ReactNode } from 'react';
import { BoardFrame, useSize } from '../../../controls/board/BoardFrame';
import { useGrip } from '../../../controls/board/useGrip';
import type { BoardProps } from '../../../controls/board/view';
import { letterOf, placeOf, type Position } from '../../../core/puzzle';
import { isTower, topDisc, type HanoiPuzzle } from '../rules';
import { describePeg } from '../text';
import { Discs } from './Discs';
import { GoalPicture } from './GoalPicture';
import { Guides } from './Guides';
import { layOut, leastHeight, pegUnder } from './layout';
import { GoalTower, Pegs } from './pieces';
import { RuleArrows } from './RuleArrows';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './Board.module.css';

const LEDGE = 13;
const LETTER_ROW = 28;
/** The cyclic rule's arrow goes back under the letters. */
const RETURN_ROW = 16;
const LEAST_GOAL_PICTURE = 64;

function describePick(position: Position, peg: string): string {
  const disc = topDisc(position, peg);
  return disc ? t`Disc ${disc} is picked up. Now pick a peg for it.` : t`Peg ${peg} has no disc to move.`;
}

export default function Board(board: BoardProps<HanoiPuzzle>): ReactNode {
  const { puzzle, position } = board;
  const { pegs, goal, rule } = puzzle;
  const [frame, size] = useSize();
  const { width = 0, height = 0 } = size ?? {};
  const textScale = clamp(1, 2.2, Math.min(height / 330, width / 560));
  const letterRows = LETTER_ROW + (rule === 'cyclic' ? RETURN_ROW : 0);
  const ground = height - LEDGE - letterRows * textScale;
  const goalPeg = isTower(goal) ? goal[0] : undefined;
  const least =
    LEDGE + letterRows + leastHeight(goal.length) + (goalPeg === undefined ? LEAST_GOAL_PICTURE : 0);
  const goalHeight = goalPeg === undefined ? LEAST_GOAL_PICTURE + clamp(0, 56, (height - least) * 0.25) : 0;
  const layout = useMemo(
    () => (width ? layOut(pegs, goal.length, { width, height: ground }, goalHeight) : undefined),
    [pegs, goal, width, ground, goalHeight],
  );
  const grip = useGrip(board, frame, {
    places: pegs,
    canPick: (peg) => topDisc(position, peg) > 0,
    describePick: (peg) => describePick(position, peg),
    targetOf(peg, drag, origin) {
      const under = layout && pegUnder(layout, placeOf(peg), drag, origin.y + drag.y);
      return under === undefined ? undefined : letterOf(under);
    },
    moveFor: (from, to) => from + to,
  });

  const contents = useMemo(
    () => Array.from({ length: pegs }, (_, peg) => describePeg(position, peg)),
    [pegs, position],
  );
  const lettersY = ground + LEDGE + (LETTER_ROW * textScale) / 2;
  return (
    <BoardFrame ref={frame} board={board} minHeight={least} scene={layout && { width, ground, textScale }}>
      {layout && (
        <>
          {goalPeg === undefined && <GoalPicture puzzle={puzzle} height={goalHeight - 4} />}
          <Guides board={board} layout={layout} hold={grip.hold} />
          <svg className={boardStyles.layer} aria-hidden>
            {goalPeg !== undefined && <GoalTower layout={layout} peg={goalPeg} />}
            <Pegs layout={layout} />
            <RuleArrows rule={rule} layout={layout} y={lettersY} clearance={18 * textScale} />
          </svg>
          <Discs board={board} layout={layout} grip={grip} />
          {layout.pegXs.map((x, index) => {
            const peg = letterOf(index);
            const top = Math.max(goalHeight, layout.pegTop - layout.discHeight - 40);
            const isMarked = grip.hold?.place === peg || grip.hold?.over === peg;
            return (
              <div key={peg}>
                <span
                  aria-hidden
                  className={`${styles.pegLetter} ${isMarked ? styles.marked : ''}`}
                  style={{ left: x, top: lettersY }}
                >
                  {peg}
                  {index === goalPeg && rule === 'free' && <small> {t`goal`}</small>}
                </span>
                <button
                  {...grip.propsFor({ place: peg })}
                  className={boardStyles.place}
                  style={{ left: x - layout.pitch / 2, width: layout.pitch, top, bottom: 0 }}
                  aria-label={t`Peg ${peg}, ${{ discs: contents[index] }}`}
                />
              </div>
            );
          })}
        </>
      )}
    </BoardFrame>
  );
}
