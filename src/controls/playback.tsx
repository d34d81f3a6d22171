// What the replay and the search lesson are both played with.
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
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
