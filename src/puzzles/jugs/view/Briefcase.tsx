import { memo, type ReactNode } from 'react';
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
function BriefcaseArt({ place: { x, y, size }, face, state }: Props): ReactNode {
  return (
    <g className={`briefcase ${state}`} transform={`translate(${x} ${y}) scale(${size / 100})`}>
      <ellipse className="shadow" cy={1} rx={53} ry={4} />
      <path className="case-handle" d="M-14-102v-6q0-5 5-5h18q5 0 5 5v6" />
      <rect className="case-shell" x={-47} y={-103} width={94} height={72} rx={8} />
      <rect className="case-lining" x={-41} y={-97} width={82} height={62} rx={4} />
      <g className="case-charge">
        {[-90, -80, -70].map((top) => (
          <rect key={top} className="case-stick" x={-31} y={top} width={54} height={9} rx={4.5} />
        ))}
        <path className="case-strap" d="M-19-91v31M11-91v31" />
        <path className="case-wire warm" d="M23-85c15-4 16 12 8 15s8 14 4 32" />
        <path className="case-wire cool" d="M-31-75c-11 4-1 14-5 20s0 12 2 17" />
      </g>

      <g className="case-scale">
        <rect className="steel-dark" x={-8} y={-48} width={16} height={14} />
        <path className="steel" d="M-43-53h86q-2 7-9 7h-68q-7 0-9-7z" />
      </g>
      <rect className="case-shell" x={-50} y={-38} width={100} height={38} rx={7} />
      <path className="brass-dark" d="M-50-12q12 0 12 12h-5q-7 0-7-7zM50-12q-12 0-12 12h5q7 0 7-7z" />
      <rect className="case-display" x={-41} y={-32} width={56} height={24} rx={4} />
      <text className="case-digits" x={-13} y={-13.2}>
        {face}
      </text>
      <circle className="case-dial" cx={31} cy={-20} r={11} />
      <path className="case-dial-mark" d="M31-30v4" />
      <path className="case-needle" d="M31-19v-8" />

      {state === 'blown' && (
        <g className="case-smoke">
          {PUFFS.map(([cx, cy, r]) => (
            <circle key={`${cx} ${cy}`} {...{ cx, cy, r }} />
          ))}
          <text x={-6} y={-86} transform="rotate(-7 0 -95)">
            BOOM
          </text>
        </g>
      )}
    </g>
  );
}

export const Briefcase = memo(BriefcaseArt);
