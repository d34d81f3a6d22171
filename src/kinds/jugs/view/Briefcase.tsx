import { t } from '@lingui/core/macro';
import { memo, type ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { rounded, Tween } from '../../../controls/board/Tween';
import type { Prop } from './layout';

interface Props {
  readonly place: Prop;
  readonly face: ReactNode;
  readonly state: 'armed' | 'defused' | 'blown';
}

const PUFFS = [
  [-30, -72, 25],
  [24, -74, 25],
  [-36, -106, 24],
  [25, -110, 24],
  [-4, -126, 29],
  [0, -86, 34],
];

/** Drawn on a grid of 100 to the width of the largest jug. */
const gridOf = ({ x, y, size }: Prop): string => `translate(${x} ${y}) scale(${size / 100})`;

interface PanProps {
  readonly place: Prop;
  /** How far it has sunk, in each keyframe. */
  readonly sinks: readonly number[];
  readonly timing: Timing | undefined;
}

/** The scale's pan. It is on top of the case, so that the jug on it hides nothing. */
export function ScalePan({ place, sinks, timing }: PanProps): ReactNode {
  return (
    <Tween timing={timing} transforms={sinks.map((sink) => `translateY(${rounded(sink)}px)`)}>
      <svg className="layer">
        <g transform={gridOf(place)}>
          <path className="steel-dark" d="M-33-102h7v20h-7zM26-102h7v20h-7z" />
          <path className="steel" d="M-49-109h98q-2 8-10 8h-78q-8 0-10-8z" />
        </g>
      </svg>
    </Tween>
  );
}

function BriefcaseArt({ place, face, state }: Props): ReactNode {
  return (
    <svg className="layer">
      <g className={`briefcase ${state}`} data-testid={`briefcase-${state}`} transform={gridOf(place)}>
        <ellipse className="shadow" cy={1} rx={53} ry={4} />
        <path className="case-handle" d="M-13-84v-3q0-5 5-5h16q5 0 5 5v3" />
        <rect className="case-shell" x={-47} y={-84} width={94} height={54} rx={8} />
        <rect className="case-lining" data-testid="lid" x={-41} y={-78} width={82} height={43} rx={4} />
        {[-73, -63, -53].map((top) => (
          <rect key={top} className="case-stick" x={-35} y={top} width={54} height={9} rx={4.5} />
        ))}
        <path className="case-strap" d="M-24-74v31M8-74v31" />
        <path className="case-wire" d="M19-68c12-6 18 2 13 11" />
        <path className="case-wire lower" d="M32-57c-5 8 4 10 1 21" />

        <rect className="case-shell" x={-50} y={-38} width={100} height={38} rx={7} />
        <path className="brass-dark" d="M-50-12q12 0 12 12h-5q-7 0-7-7zM50-12q-12 0-12 12h5q7 0 7-7z" />
        <rect className="case-display" x={-41} y={-32} width={56} height={24} rx={4} />
        <text className="case-digits" x={-13} y={-13.2}>
          {face}
        </text>
        <circle className="case-dial" cx={31} cy={-20} r={12} />
        <path className="case-dial-mark" d="M31-31v5" />
        <path className="case-needle" d="M31-19v-9" />

        {state === 'defused' && (
          <g className="case-safe">
            <circle cx={-8} cy={-58} r={15} />
            <path d="m-15-58 5 5 9-10" />
          </g>
        )}
        {state === 'blown' && (
          <g className="case-smoke">
            {PUFFS.map(([cx, cy, r]) => (
              <circle key={`${cx} ${cy}`} {...{ cx, cy, r }} />
            ))}
            <text x={-6} y={-86} transform="rotate(-7 0 -95)">
              {t`BOOM`}
            </text>
          </g>
        )}
      </g>
    </svg>
  );
}

export const Briefcase = memo(BriefcaseArt);
