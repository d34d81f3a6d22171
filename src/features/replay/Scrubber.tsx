import { useGame } from '../../parts/useGame';
import { t } from '@lingui/core/macro';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { withoutSeparators } from '../../controls/numberText';
import { numeral } from '../../locales/format';
import playbackStyles from '../../controls/playback.module.css';
import styles from './Scrubber.module.css';

/** A slider counts in doubles, so a longer solution is scaled down to this many notches. */
const MOST_NOTCHES = 10_000_000n;
const KEY_STEPS: Readonly<Partial<Record<string, bigint>>> = {
  ArrowLeft: -1n,
  ArrowDown: -1n,
  ArrowRight: 1n,
  ArrowUp: 1n,
};

interface Props {
  readonly step: bigint;
  readonly length: bigint;
}

export function Scrubber({ step, length }: Props): ReactNode {
  const { dispatch } = useGame();
  const notches = length < MOST_NOTCHES ? length : MOST_NOTCHES;
  // Rounded up, since a notch's step is rounded down: otherwise one notch on could come back as the same notch.
  const notch = length === 0n ? 0 : Number((step * notches + length - 1n) / length);
  function stepByKey(event: KeyboardEvent): void {
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    dispatch({ is: 'seek', step: step + by });
  }
  return (
    <input
      type="range"
      className={`${playbackStyles.scrubber} ${styles.slider}`}
      aria-label={t`Replay position`}
      aria-valuetext={t`Step ${{ step: numeral(step) }} of ${{ steps: numeral(length) }}`}
      max={Number(notches)}
      value={notch}
      style={{ '--played': `${(100 * notch) / (Number(notches) || 1)}%` }}
      onChange={({ target }) => dispatch({ is: 'seek', step: (BigInt(target.value) * length) / notches })}
      onKeyDown={stepByKey}
      onFocus={() => dispatch({ is: 'pause' })}
      onPointerDown={() => dispatch({ is: 'pause' })}
    />
  );
}

export function StepField({ step, length }: Props): ReactNode {
  const { dispatch } = useGame();
  const [draft, setDraft] = useState<string>();
  function jump(): void {
    setDraft(undefined);
    const digits = draft && withoutSeparators(draft);
    if (digits === undefined || digits === String(step)) return;
    if (/^\d+$/.test(digits) && BigInt(digits) <= length) dispatch({ is: 'seek', step: BigInt(digits) });
    else
      dispatch({ is: 'refuse', text: t`A step is a whole number from 0 to ${{ steps: numeral(length) }}.` });
  }
  return (
    <p className={styles.stepField}>
      <input
        className={`input ${playbackStyles.smallInput}`}
        aria-label={t`Go to step`}
        inputMode="numeric"
        autoComplete="off"
        style={{ width: `${numeral(length).length + 2}ch` }}
        value={draft ?? numeral(step)}
        onFocus={() => dispatch({ is: 'pause' })}
        onChange={({ target }) => setDraft(target.value)}
        onBlur={jump}
        onKeyDown={({ key }) => key === 'Enter' && jump()}
      />
      <span>{t`of ${{ steps: numeral(length) }}`}</span>
    </p>
  );
}
