import { t } from '@lingui/core/macro';
import { SkipBack } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { SpeedSelect } from '../../controls/playback';
import type { Puzzle } from '../../core/puzzle';
import type { Replay } from '../../game/session/session';
import { dispatch, useSession } from '../../game/store/session';
import { hasRecursion } from '../../kinds';

const SPEEDS = [0.5, 1, 2, 4, 8, 16];

function ReplayOptions({
  puzzle,
  speed,
  origin,
  of,
}: Pick<Replay, 'speed' | 'origin' | 'of'> & { readonly puzzle: Puzzle }): ReactNode {
  const showsRecursion = useSession(({ panel }) => panel?.is === 'recursion');
  return (
    <div className="replay-options">
      <SpeedSelect
        label={t`Replay speed`}
        speeds={SPEEDS}
        speed={speed}
        onChange={(chosen) => dispatch({ is: 'set-speed', speed: chosen })}
      />
      {origin > 0 && (
        <Button
          icon={SkipBack}
          label={t`From the beginning`}
          onClick={() => dispatch({ is: 'replay-from-start' })}
        />
      )}
      {of === 'solution' && hasRecursion(puzzle) && (
        <Button
          aria-pressed={showsRecursion}
          onClick={() => dispatch({ is: 'open-panel', panel: showsRecursion ? undefined : 'recursion' })}
        >{t`Recursion`}</Button>
      )}
      <Button onClick={() => dispatch({ is: 'take-over' })}>{t`Take over`}</Button>
    </div>
  );
}

export const Options = memo(ReplayOptions);
