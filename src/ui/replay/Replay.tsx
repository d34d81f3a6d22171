import { ChevronLeft, ChevronRight, Pause, Play, X } from 'lucide-react';
import { useDeferredValue, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Solution } from '../../core/solution';
import { closeHelp } from '../../store/overlays';
import { loadReplay, seekReplay, stepReplay, togglePlaying } from '../../store/replay';
import { useSession, type Replay as ReplayState } from '../../store/session';
import { usePace } from '../../store/settings';
import { NoSolution } from '../solver/NoSolution';
import { Searching } from '../solver/Searching';
import { useAnswer } from '../solver/useTask';
import { Commentary } from './Commentary';
import { Options } from './Options';
import { Scrubber, StepField } from './Scrubber';
import './replay.css';

const STEP_MS = 1300;
const FIRST_STEP_MS = 500;

function Seeking({ origin }: { readonly origin: number }): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const search = useAnswer(
    puzzle,
    useSession(({ game }) => game.attempt.history[origin].position),
  );
  const answer = search.value;
  useLayoutEffect(() => {
    if (answer?.status === 'solved') loadReplay(answer.solution);
  });
  return answer && answer.status !== 'solved' ? (
    <NoSolution answer={answer} />
  ) : (
    <Searching watched={search} />
  );
}

function Player({
  replay,
  solution,
}: {
  readonly replay: ReplayState;
  readonly solution: Solution;
}): ReactNode {
  const { step, isPlaying, showsHistory, origin, speed } = replay;
  const pace = usePace(speed);
  // While it plays, the card follows the board in a render of its own: both at once would stall a slow phone.
  const earlier = useDeferredValue(replay);
  const toldStep = earlier.isPlaying && earlier.solution === solution ? earlier.step : step;

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(
      () => seekReplay(step + 1n, true),
      (step === 0n ? FIRST_STEP_MS : STEP_MS) / pace,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, step, pace]);

  return (
    <>
      <Commentary solution={solution} step={toldStep} showsHistory={showsHistory} />
      <div className="replay-controls">
        <div className="replay-transport">
          <Button
            look="quiet"
            icon={ChevronLeft}
            label="Step back"
            aria-disabled={step === 0n}
            onClick={() => stepReplay(-1n)}
          />
          <Button
            look="primary"
            icon={isPlaying ? Pause : Play}
            label={isPlaying ? 'Pause' : 'Play'}
            onClick={togglePlaying}
          />
          <Button
            look="quiet"
            icon={ChevronRight}
            label="Step forward"
            aria-disabled={step === solution.length}
            onClick={() => stepReplay(1n)}
          />
          <Scrubber step={toldStep} length={solution.length} />
        </div>
        <StepField step={toldStep} length={solution.length} />
        <Options {...{ speed, origin, showsHistory }} />
      </div>
    </>
  );
}

export function Replay(): ReactNode {
  const replay = useSession((session) => session.replay);
  return (
    <section className="dock-card replay" aria-label="Replay">
      {replay &&
        (replay.solution ? (
          <Player replay={replay} solution={replay.solution} />
        ) : (
          <Seeking origin={replay.origin} />
        ))}
      <Button look="quiet" className="close" icon={X} label="Close" onClick={closeHelp} />
    </section>
  );
}
