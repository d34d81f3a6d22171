import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Size } from '../../../../controls/board/BoardFrame';
import { Hop } from '../../../../controls/why/Hop';
import { letterOf, placeOf } from '../../../../core/puzzle';
import { amountsOf, DRAIN, TAP, type JugPuzzle } from '../../rules';
import { blockSize, type Stacks } from './stacks';
import styles from './why.module.css';

const LABEL_ROW = 20;
const WALL = 4;
/** Blocks cross one above another, closing up where there are many. */
const HIGHEST_HOP = 60;
const LEGIBLE_HEIGHT = 13;

function Block({ width, height, size }: Size & { readonly size: number }): ReactNode {
  const gap = Math.min(1.25, height / 8);
  return (
    <>
      <rect
        x={-width / 2}
        y={gap - height}
        {...{ width }}
        height={height - 2 * gap}
        rx={Math.min(6, height / 4)}
        strokeWidth={gap}
      />
      {height >= LEGIBLE_HEIGHT && (
        <text y={-height / 2} dy="0.35em" fontSize={Math.min(22, height * 0.75)}>
          {size}
        </text>
      )}
    </>
  );
}

interface Props extends Size {
  readonly puzzle: JugPuzzle;
  readonly stacks: Stacks;
}

/** Straight-sided jugs with their blocks, and the goal beside them, stacked from blocks as far as it can be. */
export function BlockJugs({ puzzle, stacks, width, height }: Props): ReactNode {
  const { capacities } = puzzle;
  const { jugs, move, moved } = stacks;
  const [goal] = amountsOf(puzzle.goal);
  const size = blockSize(puzzle);
  const pitch = width / (capacities.length + 1);
  const floor = height - LABEL_ROW - WALL;
  const tallest = Math.max(...capacities, goal) / size;
  const block = {
    width: Math.min(76, pitch * 0.62),
    height: Math.min(58, (floor - 12) / (tallest + 0.8)),
    size,
  };
  const rim = floor - tallest * block.height - 8;
  const middleOf = (jug: number): number => (jug + 0.5) * pitch;
  const labelSize = Math.min(14, pitch / 6.4);
  const whole = Math.floor(goal / size);
  const rest = goal % size;

  const held = jugs.flatMap((blocks, jug) =>
    blocks.map((id, level) => (
      <Hop
        key={id}
        className={styles.block}
        place={jug}
        at={{ x: middleOf(jug), y: floor - level * block.height }}
        over={rim - Math.max(0, moved.indexOf(id)) * Math.min(block.height, HIGHEST_HOP / moved.length)}
        dropsIn={move?.[0] === TAP}
      >
        <Block {...block} />
      </Hop>
    )),
  );
  const drained = (move?.[1] === DRAIN ? moved : []).map((id, level) => (
    <Hop
      key={id}
      className={`${styles.block} ${styles.drained}`}
      place={placeOf(move?.[0] ?? '')}
      at={{ x: middleOf(placeOf(move?.[0] ?? '')), y: floor - level * block.height }}
      over={rim}
    >
      <Block {...block} />
    </Hop>
  ));

  return (
    <>
      {capacities.map((capacity, jug) => {
        const side = (capacity / size) * block.height + WALL - 5;
        return (
          <g key={letterOf(jug)} transform={`translate(${middleOf(jug)} ${floor})`}>
            <path
              className={styles.beaker}
              d={`M${-block.width / 2 - WALL - 3} ${-side - 8}l3 3v${side}q0 9 9 9h${block.width + 2 * WALL - 18}q9 0 9-9v${-side}l3-3`}
            />
            <g className={styles.slot}>
              {Array.from({ length: capacity / size }, (_, level) => (
                <g key={level} transform={`translate(0 ${-level * block.height})`}>
                  <Block {...block} />
                </g>
              ))}
            </g>
            <text className={styles.label} fontSize={labelSize} y={LABEL_ROW + 2}>
              {t`${{ jug: letterOf(jug) }}: ${{ amount: jugs[jug].length * size }} of ${capacity}`}
            </text>
          </g>
        );
      })}
      <g transform={`translate(${middleOf(capacities.length)} ${floor})`}>
        {Array.from({ length: whole }, (_, level) => (
          <g key={level} className={styles.wanted} transform={`translate(0 ${-level * block.height})`}>
            <Block {...block} />
          </g>
        ))}
        {rest > 0 && (
          <g className={styles.piece} transform={`translate(0 ${-whole * block.height})`}>
            <path
              d={`M${-block.width / 2} -1v${(-rest / size) * block.height + 2}${`l${block.width / 10}-4l${block.width / 10} 4`.repeat(5)}V-1z`}
            />
            <text y={(-rest / size) * block.height - 9}>{t`just a piece`}</text>
          </g>
        )}
        <text className={styles.label} fontSize={labelSize} y={LABEL_ROW + 2}>{t`Goal: ${goal}`}</text>
      </g>
      {[...held, ...drained]}
    </>
  );
}
