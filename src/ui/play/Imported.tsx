import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { hasLeap } from '../../core/history';
import { visit } from '../../store/address';
import { openPanel } from '../../store/overlays';
import { watchHistory } from '../../store/replay';
import { readGame } from '../../store/saves/games';
import { useSession } from '../../store/session';

/** What can be done with moves from a link or a paste. */
export function ImportedActions(): ReactNode {
  const setup = useSession((session) => session.setup);
  const canWatch = useSession(({ game }) => !hasLeap(game.attempt.history));
  const [hasOwnGame] = useState(() => readGame(setup.puzzle.notation) !== undefined);
  return (
    <>
      <Button onClick={() => openPanel('review')}>Review</Button>
      {canWatch && (
        <Button icon={Play} onClick={watchHistory}>
          Watch
        </Button>
      )}
      {hasOwnGame && <Button onClick={() => void visit(setup)}>My own game</Button>}
    </>
  );
}
