import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Boundary } from '../../controls/Boundary';
import { Button } from '../../controls/Button';
import { onDemand } from '../../controls/onDemand';
import { viewFor } from '../../puzzles/views';
import { openPanel, shineOn } from '../../store/overlays';
import { seekReplay } from '../../store/replay';
import { useSession } from '../../store/session';

const Review = onDemand(() => import('../review/Review'));
const PuzzleMap = onDemand(() => import('../map/PuzzleMap'));

function Lesson(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const replay = useSession((session) => session.replay);
  const { lesson } = viewFor(puzzle.kind);
  if (!lesson || !replay?.solution) return null;
  return (
    <lesson.Panel
      puzzle={puzzle}
      solution={replay.solution}
      step={replay.step}
      onSeek={seekReplay}
      onSpotlight={shineOn}
    />
  );
}

export function Panel(): ReactNode {
  const name = useSession((session) => session.panel);
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (name) section.current?.focus();
  }, [name]);
  if (!name) return null;

  const title = { map: 'Map', review: 'Review', lesson: viewFor(puzzle.kind).lesson?.title }[name];
  const Body = { map: PuzzleMap, review: Review, lesson: Lesson }[name];
  return (
    <section ref={section} className="panel" aria-label={title} tabIndex={-1}>
      <div className="panel-head">
        <h2>{title}</h2>
        <Button
          look="quiet"
          icon={X}
          label={`Close ${title?.toLowerCase()}`}
          onClick={() => openPanel(undefined)}
        />
      </div>
      <div className="panel-body">
        <Boundary key={name + puzzle.notation} name="This panel">
          <Body />
        </Boundary>
      </div>
    </section>
  );
}
