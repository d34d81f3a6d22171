import { t } from '@lingui/core/macro';
import { SlidersHorizontal } from 'lucide-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { StepButtons } from '../../controls/playback';
import type { Puzzle } from '../../core/puzzle';
import type { Solution } from '../../core/solution';
import type { Replay as ReplayMode, Session } from '../../game/session/session';
import { CloseCard } from '../../parts/CloseCard';
import { Unanswered } from '../../parts/solver/Unanswered';
import { useGame } from '../../parts/useGame';
import { Caption } from './Caption';
import { Details } from './Details';
import { Scrubber } from './Scrubber';
import cardStyles from '../../parts/card.module.css';
import styles from './Replay.module.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly replay: ReplayMode;
  readonly solution: Solution;
}

function Player({ puzzle, replay, solution }: Props): ReactNode {
  const { dispatch } = useGame();
  const { step, isPlaying, of, origin, speed } = replay;
  // The words follow the board in a render of their own: both at once would stall a slow phone.
  const earlier = useDeferredValue(replay);
  const toldStep = earlier.solution === solution ? earlier.step : step;
  const scrubbedStep = earlier.isPlaying && replay.isPlaying ? toldStep : step;
  const [showsDetails, setShowsDetails] = useState(false);
  const isAtEnd = step === solution.length;
  return (
    <>
      <Caption {...{ puzzle, solution, of }} step={toldStep} />
      <Scrubber step={scrubbedStep} length={solution.length} />
      <div className={styles.controls}>
        <Button
          look="quiet"
          icon={SlidersHorizontal}
          label={t`Steps and speed`}
          aria-expanded={showsDetails}
          onClick={() => setShowsDetails(!showsDetails)}
        />
        <div className={styles.transport}>
          <StepButtons
            isAtStart={step === 0n}
            isAtEnd={isAtEnd}
            isPlaying={isPlaying}
            onStep={(by) => dispatch({ is: 'step', by: BigInt(by) })}
            onPlayOrPause={() => dispatch({ is: 'play-or-pause' })}
          />
        </div>
        <Button
          aria-disabled={isAtEnd && of === 'solution'}
          onClick={() => dispatch({ is: 'take-over' })}
        >{t`Take over`}</Button>
      </div>
      {showsDetails && <Details {...{ puzzle, solution, speed, origin, of }} step={scrubbedStep} />}
    </>
  );
}

export function Replay({ session }: { readonly session: Session }): ReactNode {
  const { setup, mode } = session;
  return (
    <section className={`${cardStyles.card} ${styles.replay}`} data-part="replay" aria-label={t`Replay`}>
      {mode.is === 'replay' && mode.solution ? (
        <Player puzzle={setup.puzzle} replay={mode} solution={mode.solution} />
      ) : (
        <Unanswered session={session} />
      )}
      <CloseCard />
    </section>
  );
}
