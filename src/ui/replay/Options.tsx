import { SkipBack } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { viewFor } from '../../puzzles/views';
import { openPanel } from '../../store/overlays';
import { takeOver } from '../../store/play';
import { changeReplaySpeed, startReplay } from '../../store/replay';
import { useSession, type Replay } from '../../store/session';

const SPEEDS = [0.5, 1, 2, 4, 8];

function ReplayOptions({
  speed,
  origin,
  showsHistory,
}: Pick<Replay, 'speed' | 'origin' | 'showsHistory'>): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const showsLesson = useSession(({ panel }) => panel === 'lesson');
  const { lesson } = viewFor(puzzle.kind);
  return (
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
  );
}

export const Options = memo(ReplayOptions);
