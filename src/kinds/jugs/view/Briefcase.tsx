// The bomb: a briefcase with a scale on top, whose display is the game's clock.
import { t } from '@lingui/core/macro';
import { memo, type ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { rounded, Tween } from '../../../controls/board/Tween';
import { pathOf } from '../../../controls/board/vessel';
import type { Countdown } from '../../../controls/board/view';
import { numeral } from '../../../locales/format';
import { makeGlass } from './glass';
import { DIGIT_WIDTH, type Prop } from './layout';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './Briefcase.module.css';

/** Drawn on a grid of 100 to the width of the largest jug. */
const GRID = 100;

interface PanProps {
  readonly place: Prop;
  /** How far it has sunk, in each keyframe. */
  readonly sinks: readonly number[];
  readonly timing: Timing | undefined;
}

/** The scale's pan. It is on top of the case, so that the jug on it hides nothing. */
export function ScalePan({ place: { x, y, size }, sinks, timing }: PanProps): ReactNode {
  return (
    <Tween timing={timing} transforms={sinks.map((sink) => `translateY(${rounded(sink)}px)`)}>
      <svg className={boardStyles.layer}>
        <g transform={`translate(${x} ${y}) scale(${size / GRID})`}>
          <path className={styles.steelDark} d="M-40-156h8v24h-8zM32-156h8v24h-8z" />
          <path className={styles.steel} d="M-58-163h116q-2 9-11 9h-94q-9 0-11-9z" />
        </g>
      </svg>
    </Tween>
  );
}

/** The outline of the jug that the scale is waiting for. */
export function ScaleTarget({
  place: { x, y, size },
  amount,
}: {
  readonly place: Prop;
  readonly amount: number;
}): ReactNode {
  const text = numeral(amount);
  const fontSize = Math.min(64, 74 / text.length / DIGIT_WIDTH);
  return (
    <svg className={`${boardStyles.layer} ${styles.target}`} data-testid="scale-target">
      <g transform={`translate(${x} ${y}) scale(${size / GRID}) translate(0 -166)`}>
        <path d={`${pathOf(makeGlass(84, 118).outline)}Z`} />
        <text y={-48 + fontSize * 0.36} fontSize={fontSize}>
          {text}
        </text>
      </g>
    </svg>
  );
}

function Lid({ isDefused }: { readonly isDefused: boolean }): ReactNode {
  return (
    <g className={styles.lid}>
      <path className={styles.handle} d="M-15-140v-3q0-5 5-5h20q5 0 5 5v3" />
      <rect className={styles.shell} x={-62} y={-140} width={124} height={74} rx={10} />
      <rect className={styles.lining} data-testid="lid" x={-55} y={-133} width={110} height={62} rx={5} />
      {[-128, -111, -94].map((top) => (
        <g key={top}>
          <rect className={styles.stick} x={-51} y={top} width={64} height={16} rx={6} />
          <path className={styles.glint} d={`M-45 ${top + 4.5}h52`} />
        </g>
      ))}
      <path className={styles.strap} d="M-37-129v52M-2-129v52" />
      <path className={styles.wire} d="M13-86c9-5 13 3 19 0" />
      <path className={`${styles.wire} ${styles.lower}`} d="M32-86c12-6 17 3 10 16" />
      <circle className={styles.dial} cx={34} cy={-112} r={16} />
      <path className={styles.dialMark} d="M34-126.5v7" />
      <path className={styles.needle} d="M34-110v-13" />
      <circle className={styles.pin} cx={34} cy={-110} r={2.6} />
      {isDefused && (
        <g className={styles.safe}>
          <circle cx={-19} cy={-103} r={20} />
          <path d="m-29-103 7 7 13-14" />
        </g>
      )}
    </g>
  );
}

const PUFFS = [
  [-42, -84, 27],
  [38, -86, 27],
  [-50, -128, 30],
  [32, -138, 32],
  [-10, -182, 36],
  [-2, -104, 44],
];

const SPIKES = 22;

const STARBURST = Array.from({ length: SPIKES }, (_, spike) => {
  const angle = (2 * Math.PI * spike) / SPIKES;
  const reach = spike % 2 ? 0.66 : 1 - (spike % 6) * 0.025;
  return `${rounded(84 * reach * Math.cos(angle))},${rounded(58 * reach * Math.sin(angle))}`;
}).join(' ');

function Smoke(): ReactNode {
  return (
    <g className={styles.smoke}>
      {PUFFS.map(([cx, cy, r]) => (
        <circle key={`${cx} ${cy}`} {...{ cx, cy, r }} />
      ))}
      <g transform="translate(-14 -150) rotate(-8)">
        <polygon points={STARBURST} />
        <text y={11}>{t`BOOM`}</text>
      </g>
    </g>
  );
}

/** Where each cloud of the blast drifts to, and how wide it grows, in widths of the largest jug. */
const CLOUDS = [
  [-3.3, 0.1, 2.2],
  [-2.2, -1, 2.4],
  [-1.5, 0.2, 2],
  [-0.7, -1.6, 2.3],
  [0.3, -0.5, 2.4],
];

interface Props {
  readonly place: Prop;
  readonly clock: ReactNode;
  readonly state: Countdown['state'] | 'defused';
}

/** Its parts are sized in ems, and one em is the width of the largest jug. */
function BriefcaseArt({ place: { x, y, size }, clock, state }: Props): ReactNode {
  return (
    <div className={styles.briefcase} data-state={state} style={{ left: x, top: y, fontSize: size }}>
      <svg className={boardStyles.layer} width={1} height={1} aria-hidden>
        <g transform={`scale(${size / GRID})`} data-testid={`briefcase-${state}`}>
          <ellipse className={boardStyles.shadow} cy={1} rx={69} ry={4.5} />
          {state === 'blown' && <Smoke />}
          <Lid isDefused={state === 'defused'} />
          <rect className={styles.shell} x={-66} y={-72} width={132} height={72} rx={10} />
          <path
            className={styles.corners}
            d="M-66-16q16 0 16 16h-6q-10 0-10-10zM66-16q-16 0-16 16h6q10 0 10-10z"
          />
          <rect className={styles.display} x={-56} y={-64} width={112} height={54} rx={7} />
        </g>
      </svg>
      <div className={styles.clock} data-part="display">
        {clock}
      </div>
      {state === 'blown' &&
        CLOUDS.map(([across, up, width]) => (
          <i
            key={across}
            className={styles.blastCloud}
            style={{ '--x': `${across}em`, '--y': `${up}em`, width: `${width}em` }}
          />
        ))}
    </div>
  );
}

export const Briefcase = memo(BriefcaseArt);
