import { t } from '@lingui/core/macro';
import type { ReactNode, Ref } from 'react';
import { LABELS_DEPTH } from '../../../controls/board/paper';
import type { Step } from '../../../core/history';
import { textOf } from '../../../kinds/text';
import { viewFor } from '../../../kinds/views';
import { numeral } from '../../../locales/format';
import type { Setup } from '../../../notation/notation';
import { useGoal } from '../headings';

const CAPTION_HEIGHT = 24;
const ARROW_ROOM = 48;
const NARROWEST = 72;
/** Any wider, and the goal goes underneath, so that the numbers stay legible across a page. */
const WIDEST_ROW = 900;

interface Props {
  readonly setup: Setup;
  /** Shown in place of the start. */
  readonly step?: Step;
  /** Its width in its own units is in `--diagram-width`. */
  readonly className: string;
  readonly ref?: Ref<SVGSVGElement>;
}

/** A position beside the goal, in black on white whatever the theme. */
export function Diagram({ setup, step, className, ref }: Props): ReactNode {
  const { puzzle } = setup;
  const goal = useGoal(setup);
  const paper = viewFor(puzzle.kind).paper;
  const position = step?.position ?? puzzle.start;
  const from = paper.position(puzzle, position);
  const to = paper.goal(puzzle);
  const [fromRoom, toRoom] = [from, to].map(({ width }) => Math.max(width, NARROWEST));
  const tallest = Math.max(from.height, to.height);
  const rowHeight = CAPTION_HEIGHT + tallest + LABELS_DEPTH;
  const isStacked = fromRoom + ARROW_ROOM + toRoom > WIDEST_ROW;
  const width = isStacked ? Math.max(fromRoom, toRoom) : fromRoom + ARROW_ROOM + toRoom;
  const height = isStacked ? 2 * rowHeight + CAPTION_HEIGHT : rowHeight;
  const panels = [
    {
      figure: from,
      caption: step?.count ? t`After move ${{ number: numeral(step.count) }}` : t`Start`,
      middle: isStacked ? width / 2 : fromRoom / 2,
      top: 0,
    },
    {
      figure: to,
      caption: t`Goal`,
      middle: isStacked ? width / 2 : width - toRoom / 2,
      top: height - rowHeight,
    },
  ];
  return (
    <svg
      ref={ref}
      className={className}
      viewBox={`0 0 ${width} ${height}`}
      style={{ '--diagram-width': String(width) }}
      aria-label={t`${{ position: textOf(puzzle).position(position) }}. ${goal}`}
      fill="#000"
      fontSize={15}
      fontWeight={800}
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      textAnchor="middle"
    >
      {panels.map(({ figure, caption, middle, top }) => (
        <g key={caption} transform={`translate(${middle} ${top})`}>
          <text y={14}>{caption}</text>
          <g transform={`translate(${-figure.width / 2} ${CAPTION_HEIGHT + tallest})`}>{figure.art}</g>
        </g>
      ))}
      {!isStacked && (
        <path
          d={`M${fromRoom + 12} ${CAPTION_HEIGHT + tallest * 0.6}h${ARROW_ROOM - 24}m-7-7l7 7l-7 7`}
          fill="none"
          stroke="#000"
        />
      )}
    </svg>
  );
}
