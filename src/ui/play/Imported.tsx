import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { hasLeap } from '../../core/history';
import { visit } from '../../store/address';
import { openPanel } from '../../store/overlays';
import { watchHistory } from '../../store/replay';
import { readGame } from '../../store/saves/games';
import { useSession } from '../../store/session';

/** The way back to the player's saved game of this puzzle, if there is one. */
export function OwnGame({ warning }: { readonly warning?: string }): ReactNode {
  const setup = useSession((session) => session.setup);
  const [hasOwnGame] = useState(() => readGame(setup.puzzle.notation) !== undefined);
  return (
    hasOwnGame && (
      <>
        {warning && <p className="aside">{warning}</p>}
        <Button onClick={() => void visit(setup)}>My own game</Button>
      </>
    )
  );
}

/** What can be done with moves from a link or a paste. */
export function ImportedActions(): ReactNode {
  const canWatch = useSession(({ game }) => !hasLeap(game.attempt.history));
  return (
    <>
      <Button onClick={() => openPanel('review')}>Review</Button>
      {canWatch && (
        <Button icon={Play} onClick={watchHistory}>
          Watch
        </Button>
      )}
      <OwnGame />
    </>
  );
}
