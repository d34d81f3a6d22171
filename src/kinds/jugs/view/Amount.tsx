import type { ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { rounded, Tween } from '../../../controls/board/Tween';
import type { Glass } from '../../../controls/board/vessel';
import { numeral } from '../../../locales/format';
import type { JugFrame } from './frame';
import { amountFont, amountPlace } from './lettering';
import styles from './Amount.module.css';

interface CounterProps {
  /** One for each keyframe. */
  readonly amounts: readonly number[];
  readonly timing: Timing | undefined;
}

/** A column of numbers behind a window, because changing a text would lay the page out and paint it again. */
function Counter({ amounts, timing }: CounterProps): ReactNode {
  const rows = [...new Set(amounts)];
  if (rows.length === 1) return <b>{numeral(rows[0])}</b>;
  return (
    <b className={styles.counter}>
      {numeral(Math.max(...rows))}
      <Tween
        className={styles.rows}
        timing={timing}
        jumps
        transforms={amounts.map(
          (amount) => `translateY(${rounded((-100 * rows.indexOf(amount)) / rows.length)}%)`,
        )}
      >
        {rows.map(numeral).join('\n')}
      </Tween>
    </b>
  );
}

interface Props extends CounterProps {
  readonly glass: Glass;
  readonly frames: readonly JugFrame[];
  readonly capacity: number;
}

/** How much a jug holds. It rides in the middle of the water, and stays upright however the jug is tipped. */
export function Amount({ glass, frames, amounts, timing, capacity }: Props): ReactNode {
  const transforms = frames.map((frame) => {
    const { x, y } = amountPlace(glass, capacity, frame);
    return `translate(${rounded(x)}px, ${rounded(y)}px) rotate(${rounded(-frame.pose.tilt)}rad)`;
  });
  return (
    <Tween timing={timing} transforms={transforms} className={styles.place}>
      <div
        className={`${styles.amount} ${amounts.some(Boolean) ? '' : styles.none}`}
        data-testid="amount"
        style={{ fontSize: amountFont(glass, capacity) }}
      >
        <Counter amounts={amounts} timing={timing} />
      </div>
    </Tween>
  );
}
