import { useMemo, type ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { rounded, Tween } from '../../../controls/board/Tween';
import { allPlaced, pathOf, type Glass } from '../../../controls/board/vessel';
import type { JugFrame } from './frame';
import { bandOf } from './glass';
import boardStyles from '../../../controls/board/board.module.css';
import styles from './jug.module.css';

/** In widths of the jug. */
const WAVE_LENGTH = 0.55;
const WAVE_HEIGHT = 0.03;
const WAVE_TRAVEL = 2.2;
const HALF_WAVES = 14;

interface WavesProps {
  readonly width: number;
  /** How high they are in each keyframe, from 0 to 1. */
  readonly swells: readonly number[];
  /** How far they trail the others, in widths of the jug. */
  readonly lag: number;
  readonly timing: Timing | undefined;
}

function Waves({ width, swells, lag, timing }: WavesProps): ReactNode {
  if (swells.every((swell) => swell === 0)) return undefined;
  const half = (width * WAVE_LENGTH) / 2;
  const height = width * WAVE_HEIGHT;
  const crests = `q${half / 2} ${-2 * height} ${half} 0${`t${half} 0`.repeat(HALF_WAVES)}`;
  const transforms = swells.map((swell, keyframe) => {
    const travelled = 0.6 + lag + (WAVE_TRAVEL * keyframe) / swells.length;
    return `translateX(${rounded(-width * travelled)}px) scaleY(${rounded(swell)})`;
  });
  return (
    <Tween className={styles.waves} timing={timing} transforms={transforms}>
      <svg className={boardStyles.layer}>
        <path d={`M0 ${height}V${-height}${crests}V${height}z`} />
      </svg>
    </Tween>
  );
}

interface Props {
  readonly glass: Glass;
  readonly frames: readonly JugFrame[];
  readonly timing: Timing | undefined;
}

/** A sheet wider than the jug, turned against its tilt to stay level. Only the part inside the glass shows. */
export function Water({ glass, frames, timing }: Props): ReactNode {
  const { width, height } = glass;
  const left = Math.ceil(width / 2);
  const top = Math.ceil(height);
  const clipPath = useMemo(
    () => `path('${pathOf(allPlaced(glass.inside, { x: left, y: top, tilt: 0 }))}')`,
    [glass, left, top],
  );
  const reach = Math.hypot(width, height);
  const sheet = { left: -reach, width: 2 * reach, height: reach * 1.1 };
  const band = bandOf(glass, Math.max(...frames.map(({ share }) => share)));

  const wave = width * WAVE_HEIGHT;
  const swells = frames.map(({ ripple, share }) => ripple * Math.min(1, (share * height * 0.3) / wave));
  // Waves stand on the sheet, so it sinks to keep their middle at the true level.
  const transforms = frames.map(
    ({ pose, level }, keyframe) =>
      `rotate(${rounded(-pose.tilt)}rad) translateY(${rounded(level + swells[keyframe] * wave)}px)`,
  );
  return (
    <div
      className={styles.inside}
      data-testid="jug-inside"
      style={{ width: 2 * left, height: top, left: -left, clipPath }}
    >
      <Tween timing={timing} style={{ left, top }} transforms={transforms}>
        <div className={`${styles.sheet} ${styles.surface}`} data-testid="water" style={sheet}>
          <Waves {...{ width, swells, timing }} lag={0} />
        </div>
        <div className={`${styles.sheet} ${styles.water}`} style={{ ...sheet, top: band }}>
          <Waves {...{ width, swells, timing }} lag={0.08} />
        </div>
      </Tween>
    </div>
  );
}
