import { t } from '@lingui/core/macro';
import { memo, type ReactNode } from 'react';
import type { Timing } from '../../../controls/board/animator';
import { rounded, Tween } from '../../../controls/board/Tween';
import { numeral } from '../../../locales/format';
import type { JugFrame } from './frame';
import type { Layout } from './layout';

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
    <b className="counter">
      {numeral(Math.max(...rows))}
      <Tween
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
  readonly frames: readonly JugFrame[];
  readonly capacity: number;
  readonly label: Layout['label'];
}

function Label({ frames, amounts, timing, capacity, label }: Props): ReactNode {
  const transforms = frames.map(
    ({ labelAt }) => `translate(${Math.round(labelAt.x)}px, ${Math.round(labelAt.y)}px)`,
  );
  return (
    <Tween timing={timing} transforms={transforms}>
      <div
        className="jug-label"
        data-testid="jug-label"
        style={{ fontSize: label.fontSize, lineHeight: `${label.height}px` }}
      >
        <Counter amounts={amounts} timing={timing} />
        {label.isWhole && <small> {t`of ${{ capacity: numeral(capacity) }}`}</small>}
      </div>
    </Tween>
  );
}

export const JugLabel = memo(Label);
