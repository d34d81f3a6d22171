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
  /** How the picture's puzzle differs from the player's. */
  readonly note?: string | false;
  readonly controls: ReactNode;
  readonly children: ReactNode;
}

export const tooLarge = (): string => t`Yours is too large to draw. This has the same idea.`;

export function Explainer({ idea, more, note, controls, children }: Props): ReactNode {
  return (
    <div className={styles.explainer} style={{ '--move-time': `${MOVE_MS}ms` }}>
      <div className={styles.words}>
        <h3>{idea}</h3>
        <p>{more}</p>
        {note && <p className={styles.note}>{note}</p>}
      </div>
      <div className={styles.picture}>{children}</div>
      <div className={styles.controls}>{controls}</div>
    </div>
  );
}

interface CaptionProps {
  readonly title: string;
  readonly text: string;
  /** What the picture shows, for a screen reader. */
  readonly unseen?: string;
  readonly isLit?: boolean;
  /** While the picture plays by itself, a screen reader is left to read the words above it. */
  readonly isPlaying: boolean;
}

/** What the picture has just done. */
export function Caption({ title, text, unseen, isLit, isPlaying }: CaptionProps): ReactNode {
  return (
    <p
      className={styles.caption}
      data-lit={isLit || undefined}
      aria-live={isPlaying ? 'off' : 'polite'}
      aria-atomic
    >
      <b>{title}</b> <span>{text}</span> <span className="unseen">{unseen}</span>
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
