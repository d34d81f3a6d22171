import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { withoutSeparators } from '../../controls/numberText';
import { StepSlider } from '../../controls/playback';
import { numeral } from '../../locales/format';
import { useGame } from '../../parts/useGame';
import playbackStyles from '../../controls/playback.module.css';
import styles from './Scrubber.module.css';

interface Props {
  readonly step: bigint;
  readonly length: bigint;
}

export function Scrubber({ step, length }: Props): ReactNode {
  const { dispatch } = useGame();
  return (
    <StepSlider
      {...{ step, length }}
      className={styles.slider}
      label={t`Replay position`}
      onSeek={(to) => dispatch({ is: 'seek', step: to })}
      onGrab={() => dispatch({ is: 'pause' })}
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
