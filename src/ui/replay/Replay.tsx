import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, X } from 'lucide-react';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Solution } from '../../core/solution';
import { viewFor } from '../../puzzles/views';
import { closeHelp, openPanel } from '../../store/overlays';
import { takeOver } from '../../store/play';
import {
  changeReplaySpeed,
  loadReplay,
  seekReplay,
  startReplay,
  stepReplay,
  togglePlaying,
} from '../../store/replay';
import { useSession, type Replay as ReplayState } from '../../store/session';
import { usePace } from '../../store/settings';
import { Why } from '../hint/Why';
import { RefusalOr } from '../play/Refusal';
import { NoSolution } from '../solver/NoSolution';
import { Searching } from '../solver/Searching';
import { useAnswer } from '../solver/useTask';
import { Scrubber, StepField } from './Scrubber';
import { SolutionSteps } from './SolutionSteps';
import './replay.css';

const STEP_MS = 1300;
const FIRST_STEP_MS = 500;
const SPEEDS = [0.5, 1, 2, 4, 8];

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
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const showsLesson = useSession(({ panel }) => panel === 'lesson');
  const pace = usePace(speed);
  const { lesson } = viewFor(puzzle.kind);
  const isAtEnd = step === solution.length;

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
      <div className="why">
        <RefusalOr>
          {showsHistory ? (
            <p>The imported moves, one by one.</p>
          ) : (
            <Why
              puzzle={puzzle}
              solution={solution}
              step={step > 0n ? step - 1n : undefined}
              withPlan={step === 0n || isAtEnd}
            />
          )}
        </RefusalOr>
      </div>
      <div className="replay-steps">
        <SolutionSteps puzzle={puzzle} solution={solution} step={step} onChoose={seekReplay} />
        {isAtEnd && (
          <Button look="primary" onClick={closeHelp}>
            Your turn
          </Button>
        )}
      </div>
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
            aria-disabled={isAtEnd}
            onClick={() => stepReplay(1n)}
          />
          <Scrubber step={step} length={solution.length} />
        </div>
        <StepField step={step} length={solution.length} />
        <div className="replay-options">
          <select
            className="input"
            aria-label="Replay speed"
            value={speed}
            onChange={({ target }) => changeReplaySpeed(Number(target.value))}
          >
            {SPEEDS.map((each) => (
              <option key={each} value={each}>
                {each}×
              </option>
            ))}
          </select>
          {origin > 0 && (
            <Button icon={SkipBack} label="From the beginning" onClick={() => startReplay('beginning')} />
          )}
          {!showsHistory && lesson?.fits(puzzle) && (
            <Button aria-pressed={showsLesson} onClick={() => openPanel(showsLesson ? undefined : 'lesson')}>
              {lesson.title}
            </Button>
          )}
          <Button onClick={takeOver}>Take over</Button>
        </div>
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
