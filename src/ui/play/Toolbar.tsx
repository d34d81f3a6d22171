import { Lightbulb, Redo2, RotateCcw, Undo2, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { canRedo, canUndo } from '../../core/game';
import { showHint } from '../../store/help';
import { redoMove, restartGame, undoMove } from '../../store/play';
import { startReplay } from '../../store/replay';
import { useSession } from '../../store/session';

export function Toolbar(): ReactNode {
  const hasUndo = useSession(({ game }) => canUndo(game));
  const hasRedo = useSession(({ game }) => canRedo(game));
  return (
    <div className="toolbar">
      <Button look="quiet" icon={Undo2} aria-disabled={!hasUndo} onClick={undoMove}>
        Undo
      </Button>
      <Button look="quiet" icon={Redo2} aria-disabled={!hasRedo} onClick={redoMove}>
        Redo
      </Button>
      <Button look="quiet" icon={RotateCcw} onClick={restartGame}>
        Restart
      </Button>
      <Button className="hint-button" icon={Lightbulb} onClick={() => showHint()}>
        Hint
      </Button>
      <Button icon={WandSparkles} onClick={() => startReplay()}>
        Solve
      </Button>
    </div>
  );
}
