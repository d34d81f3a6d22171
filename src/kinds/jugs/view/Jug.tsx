import { clamp } from 'framer-motion';
import { memo, type ReactNode } from 'react';
import type { Point } from '../../../core/graph';
import { numeral } from '../../../locales/format';
import { FULL_LINE, pathOf, levelIn, type Glass } from './glass';
import type { GoalMark } from './goalMarks';
import { DIGIT_WIDTH } from './layout';
import './jugs.css';

const FLAG_HEIGHT = 18;

function BackArt({ glass }: { readonly glass: Glass }): ReactNode {
  return <path className="jug-glass" d={pathOf(glass.outline)} />;
}

export const JugBack = memo(BackArt);

export interface FrontProps {
  readonly glass: Glass;
  readonly marks: readonly GoalMark[];
  /** What the jug wears. A picture has it underneath instead. */
  readonly capacity?: number;
  readonly letter?: string;
  /** Among very small jugs the letter goes over the mouth, and not under the size. */
  readonly isLetterAbove?: boolean;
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

function Plate({ glass, marks, capacity = 0, letter, isLetterAbove }: FrontProps): ReactNode {
  const { width, height } = glass;
  const text = numeral(capacity);
  const font = clamp(
    8,
    Math.max(13, width * (text.length > 1 ? 0.25 : 0.33)),
    (width * 0.72) / text.length / DIGIT_WIDTH,
  );
  const letterFont = Math.max(10, width * 0.145);
  const plateWidth = font * (text.length * DIGIT_WIDTH + 0.5) + Math.max(0, width - 40) * 0.1;
  const plateHeight = font * 1.2 + (isLetterAbove ? 0 : letterFont);
  const flags = marks.map((mark) => flagOf(glass, mark));
  const isClear = (at: number): boolean =>
    flags.every(
      ({ x, y, width: flagWidth, scale }) =>
        x - (flagWidth / 2) * scale > plateWidth / 2 ||
        Math.abs(y - at - plateHeight / 2) > (plateHeight + FLAG_HEIGHT * scale) / 2 - 1,
    );
  // On the belly, unless a goal's flag needs the room.
  const tops = [-height * 0.32 - plateHeight / 2, -plateHeight - 3, -height * 0.9];
  const top = tops.find(isClear) ?? tops[flags[0].y < -height / 2 ? 1 : 2];
  return (
    <g className="jug-plate">
      <rect x={-plateWidth / 2} y={top} width={plateWidth} height={plateHeight} rx={font * 0.32} />
      <text fontSize={font} y={top + font * 0.96}>
        {text}
      </text>
      <text
        className={isLetterAbove ? 'above' : 'letter'}
        fontSize={letterFont}
        y={isLetterAbove ? -height - 3 - width * 0.05 : top + plateHeight - letterFont * 0.3}
      >
        {letter}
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
    <g className={`jug-goal ${mark.isOptional ? 'optional' : ''}`} transform={`translate(0 ${y})`}>
      <path d={`M${-width / 2 - 3} 0h${width + 6}`} />
      <g transform={`translate(${side * x}) scale(${scale})`}>
        <rect x={-flagWidth / 2} y={-FLAG_HEIGHT / 2} width={flagWidth} height={FLAG_HEIGHT} rx={9} />
        <text y={4.3}>{text}</text>
      </g>
    </g>
  );
}

/** All that is in front of the water. */
function FrontArt(props: FrontProps): ReactNode {
  const { glass, marks, letter } = props;
  const { width, height, mouth, wall } = glass;
  const rim = Math.max(3, width * 0.075);
  return (
    <>
      <path
        className="jug-shine"
        strokeWidth={wall * 1.5}
        d={`M${-width * 0.36} ${-height * 0.17}V${-height * 0.47}m0 ${-height * 0.065}v${-height * 0.03}`}
      />
      <path className="jug-full-line" d={`M${mouth * 0.35} ${-height * FULL_LINE}H${mouth + wall * 0.3}`} />
      <path className="jug-outline" d={pathOf(glass.outline)} />
      <rect
        className="jug-rim"
        x={-mouth - rim * 0.55}
        y={-height - rim / 2}
        width={2 * mouth + rim * 1.1}
        height={rim}
        rx={rim / 2}
      />
      {marks.map((mark, index) => (
        <GoalLine key={mark.amount} glass={glass} mark={mark} side={index % 2 ? -1 : 1} />
      ))}
      {letter && <Plate {...props} />}
    </>
  );
}

export const JugFront = memo(FrontArt);
