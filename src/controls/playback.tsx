// What the replay and the lessons are played with.
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { numeral } from '../locales/format';
import { Button } from './Button';
import styles from './playback.module.css';

interface StepProps {
  readonly isAtStart: boolean;
  readonly isAtEnd: boolean;
  readonly isPlaying: boolean;
  readonly onStep: (by: 1 | -1) => void;
  readonly onPlayOrPause: () => void;
}

export function StepButtons({ isAtStart, isAtEnd, isPlaying, onStep, onPlayOrPause }: StepProps): ReactNode {
  return (
    <>
      <Button
        look="quiet"
        icon={ChevronLeft}
        label={t`Step back`}
        aria-disabled={isAtStart}
        onClick={() => onStep(-1)}
      />
      <Button
        look="primary"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? t`Pause` : t`Play`}
        onClick={onPlayOrPause}
      />
      <Button
        look="quiet"
        icon={ChevronRight}
        label={t`Step forward`}
        aria-disabled={isAtEnd}
        onClick={() => onStep(1)}
      />
    </>
  );
}

/** A slider counts in doubles, so a longer solution is scaled down to this many notches. */
const MOST_NOTCHES = 10_000_000n;
const KEY_STEPS: Readonly<Partial<Record<string, bigint>>> = {
  ArrowLeft: -1n,
  ArrowDown: -1n,
  ArrowRight: 1n,
  ArrowUp: 1n,
};

interface SliderProps {
  readonly label: string;
  readonly step: bigint;
  readonly length: bigint;
  readonly className: string;
  readonly onSeek: (step: bigint) => void;
  readonly onGrab: () => void;
}

export function StepSlider({ label, step, length, className, onSeek, onGrab }: SliderProps): ReactNode {
  const notches = length < MOST_NOTCHES ? length : MOST_NOTCHES;
  // Rounded up, since a notch's step is rounded down: otherwise one notch on could come back as the same notch.
  const notch = length === 0n ? 0 : Number((step * notches + length - 1n) / length);
  function stepByKey(event: KeyboardEvent): void {
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    onSeek(step + by);
  }
  return (
    <input
      type="range"
      className={`${styles.scrubber} ${className}`}
      aria-label={label}
      aria-valuetext={t`Step ${{ step: numeral(step) }} of ${{ steps: numeral(length) }}`}
      max={Number(notches)}
      value={notch}
      style={{ '--played': `${(100 * notch) / (Number(notches) || 1)}%` }}
      onChange={({ target }) => onSeek((BigInt(target.value) * length) / notches)}
      onKeyDown={stepByKey}
      onFocus={onGrab}
      onPointerDown={onGrab}
    />
  );
}

interface SpeedProps {
  readonly label: string;
  readonly speeds: readonly number[];
  readonly speed: number;
  readonly onChange: (speed: number) => void;
}

export function SpeedSelect({ label, speeds, speed, onChange }: SpeedProps): ReactNode {
  return (
    <select
      className={`input ${styles.smallInput}`}
      aria-label={label}
      value={speed}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {speeds.map((each) => (
        <option key={each} value={each}>{`${each.toLocaleString(i18n.locales)}×`}</option>
      ))}
    </select>
  );
}
