import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { hasModifier, letterKeyOf, useKeys } from '../../../controls/keys';
import { SpeedSelect, StepButtons } from '../../../controls/playback';
import type { Trace } from '../../../core/trace';
import { numeral } from '../../../locales/format';
import { useGame, useSession } from '../../../parts/useGame';
import { isSearchPlaying, showSearch, useSearchPlace } from './stepping';
import playbackStyles from '../../../controls/playback.module.css';
import styles from './search.module.css';

const SPEEDS = [0.5, 1, 2, 4, 16];
/** A presenter's remote sends the page keys. */
const KEY_STEPS: Readonly<Partial<Record<string, number>>> = {
  arrowleft: -1,
  pageup: -1,
  arrowright: 1,
  pagedown: 1,
};

export function Transport({ trace, step }: { readonly trace: Trace; readonly step: number }): ReactNode {
  const game = useGame();
  const { speed, replayed } = useSearchPlace();
  const isPlaying = useSession(isSearchPlaying);
  const last = trace.steps.length - 1;
  const seek = (to: number, plays = false): void =>
    showSearch(game, trace, { step: to, replayed: undefined }, plays);
  function playOrPause(): void {
    if (isPlaying) showSearch(game, trace, {});
    else if (replayed !== undefined && replayed < trace.way.length - 1)
      showSearch(game, trace, { replayed: replayed + 1 }, true);
    else seek(step === last ? 0 : step + 1, true);
  }
  useKeys((event) => {
    const key = letterKeyOf(event);
    // The board has arrow keys of its own.
    const isOnBoard = event.target instanceof Element && event.target.closest('[data-part=stage]') !== null;
    const by = KEY_STEPS[key];
    if (hasModifier(event) || (isOnBoard && !key.startsWith('page'))) return false;
    if (by) seek(step + by);
    else if (key === 'p' && game.getState().settings.shortcuts) playOrPause();
    else return false;
    return true;
  });
  return (
    <div className={styles.transport}>
      <StepButtons
        isAtStart={step === 0}
        isAtEnd={step === last}
        isPlaying={isPlaying}
        onStep={(by) => seek(step + by)}
        onPlayOrPause={playOrPause}
      />
      <input
        type="range"
        className={`${playbackStyles.scrubber} ${styles.slider}`}
        aria-label={t`Search position`}
        aria-valuetext={t`Step ${{ step: numeral(step) }} of ${{ steps: numeral(last) }}`}
        max={last}
        value={step}
        style={{ '--played': `${(100 * step) / last}%` }}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <SpeedSelect
        label={t`Search speed`}
        speeds={SPEEDS}
        speed={speed}
        onChange={(chosen) => showSearch(game, trace, { speed: chosen }, isPlaying)}
      />
    </div>
  );
}
