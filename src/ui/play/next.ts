import { nextLevel, setupOf } from '../../levels/path';
import { visit } from '../../game/store/address';
import { useResults } from '../../game/store/results';
import { dispatch, useSession } from '../../game/store/session';

/** With every level won, the level screen has the daily puzzles and the missing stars. */
export function playNext(): void {
  const results = useResults.getState();
  const level = nextLevel(useSession.getState().setup.puzzle.notation, (notation) => results.has(notation));
  if (level) void visit(setupOf(level));
  else dispatch({ is: 'open-dialog', dialog: 'levels' });
}
