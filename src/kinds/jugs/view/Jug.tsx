import { clamp } from 'framer-motion';
import { memo, type ReactNode } from 'react';
import type { Size } from '../../../controls/board/BoardFrame';
import { levelIn, pathOf, type Glass } from '../../../controls/board/vessel';
import type { Point } from '../../../core/graph';
import { numeral } from '../../../locales/format';
import { FULL_LINE } from './glass';
import type { GoalMark } from './goalMarks';
import { DIGIT_WIDTH } from './layout';
import styles from './jug.module.css';

const FLAG_HEIGHT = 18;

function BackArt({ glass }: { readonly glass: Glass }): ReactNode {
  return <path className={styles.glass} d={pathOf(glass.outline)} />;
}

export const JugBack = memo(BackArt);

export interface FrontProps {
  readonly glass: Glass;
  readonly marks: readonly GoalMark[];
  /** What the jug wears. A picture has it underneath instead. */
  readonly capacity?: number;
}

interface Flag extends Point {
  readonly text: string;
  /** Before it is scaled. */
  readonly width: number;
  readonly scale: number;
}

function flagOf(glass: Glass, { amount, share }: GoalMark): Flag {
  const text = numeral(amount);
  const [width, scale] = [11 + 7 * text.length, clamp(0.8, 1.9, Math.sqrt(glass.width / 56))];
  const y = Math.min(glass.floor, levelIn(glass, 0, share));
  return { text, width, scale, x: glass.width / 2 + 4 - (width / 2) * scale, y };
}

/** The height nearest to `y` at which a label in the middle of the jug covers no goal's flag. */
export function clearOfFlags(glass: Glass, marks: readonly GoalMark[], y: number, label: Size): number {
  const flag = marks
    .map((mark) => flagOf(glass, mark))
    .find(
      (each) =>
        each.x - (each.width / 2) * each.scale < label.width / 2 - 2 &&
        Math.abs(each.y - y) < (label.height + FLAG_HEIGHT * each.scale) / 2,
    );
  if (!flag) return y;
  const distance = (label.height + FLAG_HEIGHT * flag.scale) / 2;
  return flag.y + distance < -label.height * 0.6 ? flag.y + distance : flag.y - distance;
}

/** The jug's size, on a tag at its neck, where no water reaches. */
function Tag({
  glass: { width, height },
  capacity,
}: Readonly<{ glass: Glass; capacity: number }>): ReactNode {
  const text = numeral(capacity);
  const font = clamp(
    9,
    Math.max(12, Math.min(width * 0.23, height * 0.125)),
    (width * 0.86) / text.length / DIGIT_WIDTH,
  );
  const [tagWidth, tagHeight] = [font * (text.length * DIGIT_WIDTH + 0.85), font * 1.2];
  const top = Math.min(-height * 0.985, -height * FULL_LINE - tagHeight + font * 0.15);
  return (
    <g className={styles.tag}>
      <rect x={-tagWidth / 2} y={top} width={tagWidth} height={tagHeight} rx={font * 0.36} />
      <text fontSize={font} y={top + font * 0.95}>
        {text}
      </text>
    </g>
  );
}

/** Flags take turns on the two sides, so that close levels keep theirs apart. */
function GoalLine({
  glass,
  mark,
  side,
}: Readonly<{ glass: Glass; mark: GoalMark; side: number }>): ReactNode {
  const { width } = glass;
  const { x, y, width: flagWidth, scale, text } = flagOf(glass, mark);
  return (
    <g className={`${styles.goal} ${mark.isOptional ? styles.optional : ''}`} transform={`translate(0 ${y})`}>
      <path d={`M${-width / 2 - 3} 0h${width + 6}`} />
      <g transform={`translate(${side * x}) scale(${scale})`}>
        <rect x={-flagWidth / 2} y={-FLAG_HEIGHT / 2} width={flagWidth} height={FLAG_HEIGHT} rx={9} />
        <text y={4.3}>{text}</text>
      </g>
    </g>
  );
}

/** All that is in front of the water. */
function FrontArt({ glass, marks, capacity }: FrontProps): ReactNode {
  const { width, height, mouth, wall } = glass;
  const rim = Math.max(3, width * 0.075);
  return (
    <>
      <path
        className={styles.shine}
        strokeWidth={wall * 1.5}
        d={`M${-width * 0.36} ${-height * 0.17}V${-height * 0.47}m0 ${-height * 0.065}v${-height * 0.03}`}
      />
      <path className={styles.fullLine} d={`M${mouth * 0.35} ${-height * FULL_LINE}H${mouth + wall * 0.3}`} />
      <path className={styles.outline} d={pathOf(glass.outline)} />
      <rect
        className={styles.rim}
        x={-mouth - rim * 0.55}
        y={-height - rim / 2}
        width={2 * mouth + rim * 1.1}
        height={rim}
        rx={rim / 2}
      />
      {marks.map((mark, index) => (
        <GoalLine key={mark.amount} glass={glass} mark={mark} side={index % 2 ? -1 : 1} />
      ))}
      {capacity !== undefined && <Tag glass={glass} capacity={capacity} />}
    </>
  );
}

export const JugFront = memo(FrontArt);
