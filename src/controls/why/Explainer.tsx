// What every picture of "Why?" is set in, and the controls that they share.
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { numeral } from '../../locales/format';
import { StepButtons, StepSlider } from '../playback';
import { MOVE_MS, type Steps } from './useSteps';
import playbackStyles from '../playback.module.css';
import styles from './why.module.css';

interface Props {
  /** The idea in one sentence, and the rest of it in at most two. */
  readonly idea: string;
  readonly more: string;
  /** The player's puzzle is too large to draw, and a small one stands in for it. */
  readonly isStandIn?: boolean;
  readonly controls: ReactNode;
  readonly children: ReactNode;
}

export function Explainer({ idea, more, isStandIn, controls, children }: Props): ReactNode {
  return (
    <div className={styles.explainer} style={{ '--move-time': `${MOVE_MS}ms` }}>
      <div className={styles.words}>
        {isStandIn && (
          <p className="aside">{t`Yours is too large to draw. This small one has the same idea.`}</p>
        )}
        <p>
          <b>{idea}</b> {more}
        </p>
      </div>
      <div className={styles.picture}>{children}</div>
      <div className={styles.controls}>{controls}</div>
    </div>
  );
}

interface CaptionProps {
  readonly title: string;
  readonly text?: string;
  /** While the picture plays by itself, a screen reader is left to read the words above it. */
  readonly isPlaying: boolean;
}

/** What the picture has just done. */
export function Caption({ title, text, isPlaying }: CaptionProps): ReactNode {
  return (
    <p className={styles.caption} aria-live={isPlaying ? 'off' : 'polite'} aria-atomic>
      <b>{title}</b> <span>{text}</span>
    </p>
  );
}

export function Transport({ steps }: { readonly steps: Steps }): ReactNode {
  const { step, length, isPlaying, seek, playOrPause } = steps;
  return (
    <div className={styles.transport}>
      <StepButtons
        isAtStart={step === 0n}
        isAtEnd={step === length}
        isPlaying={isPlaying}
        onStep={(by) => seek(step + BigInt(by))}
        onPlayOrPause={playOrPause}
      />
      <StepSlider
        {...{ step, length }}
        className={styles.stepSlider}
        label={t`Step`}
        onSeek={seek}
        onGrab={() => seek(step)}
      />
    </div>
  );
}

export interface Dial {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

/** A row of sliders, for the numbers that the player can change. */
export function Dials({ dials }: { readonly dials: readonly Dial[] }): ReactNode {
  return (
    <div className={styles.dials}>
      {dials.map(({ label, value, least, most, onChange }) => (
        <div key={label}>
          <p aria-hidden>
            {label} <b>{numeral(value)}</b>
          </p>
          <input
            type="range"
            className={playbackStyles.scrubber}
            aria-label={label}
            min={least}
            max={most}
            value={value}
            style={{ '--played': `${(100 * (value - least)) / (most - least)}%` }}
            onChange={({ target }) => onChange(Number(target.value))}
          />
        </div>
      ))}
    </div>
  );
}
