import { t } from '@lingui/core/macro';
import { X } from 'lucide-react';
import { useDeferredValue, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { StepButtons } from '../../controls/playback';
import type { Puzzle } from '../../core/puzzle';
import type { Solution } from '../../core/solution';
import type { Replay as ReplayMode, Session } from '../../game/session/session';
import { dispatch } from '../../game/store/session';
import { Unanswered } from '../solver/Unanswered';
import { Commentary } from './Commentary';
import { Options } from './Options';
import { Scrubber, StepField } from './Scrubber';
import './replay.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly replay: ReplayMode;
  readonly solution: Solution;
}

function Player({ puzzle, replay, solution }: Props): ReactNode {
  const { step, isPlaying, of, origin, speed } = replay;
  // The words follow the board in a render of their own: both at once would stall a slow phone.
  const earlier = useDeferredValue(replay);
  const toldStep = earlier.solution === solution ? earlier.step : step;
  const scrubbedStep = earlier.isPlaying ? toldStep : step;
  return (
    <>
      <Commentary {...{ puzzle, solution, of }} step={toldStep} />
      <div className="replay-controls">
        <div className="replay-transport">
          <StepButtons
            isAtStart={step === 0n}
            isAtEnd={step === solution.length}
            isPlaying={isPlaying}
            onStep={(by) => dispatch({ is: 'step', by: BigInt(by) })}
            onPlayOrPause={() => dispatch({ is: 'play-or-pause' })}
          />
          <Scrubber step={scrubbedStep} length={solution.length} />
        </div>
        <StepField step={scrubbedStep} length={solution.length} />
        <Options {...{ puzzle, speed, origin, of }} />
      </div>
    </>
  );
}

export function Replay({ session }: { readonly session: Session }): ReactNode {
  const { setup, mode } = session;
  return (
    <section className="dock-card replay" aria-label={t`Replay`}>
      {mode.is === 'replay' && mode.solution ? (
        <Player puzzle={setup.puzzle} replay={mode} solution={mode.solution} />
      ) : (
        <Unanswered session={session} />
      )}
      <Button
        look="quiet"
        className="close"
        icon={X}
        label={t`Close`}
        onClick={() => dispatch({ is: 'close-mode' })}
      />
    </section>
  );
}
