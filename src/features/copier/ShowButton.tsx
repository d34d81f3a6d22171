import { t } from '@lingui/core/macro';
import { Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import type { Game } from '../../game/createGame';
import { isSolved } from '../../game/session/board';
import type { Copy } from './copy';

/** So few stand in one row on any screen. */
const SHORT_ROW = 4;

/** The steps are the player's own game, and the link names them, so the place in them is kept like any game's. */
export async function showSteps(
  game: Game,
  puzzle: Puzzle,
  { grid: { rows }, colours }: Copy,
): Promise<void> {
  const isShortRow = rows.length === 1 && rows[0] <= SHORT_ROW;
  await game.visit({
    puzzle,
    options: { ...(!isShortRow && { rows }), ...(colours && { colours }), view: 'steps' },
  });
  if (!isSolved(game.getState().session)) return;
  game.dispatch({ is: 'restart' });
  game.dispatch({ is: 'hint', extent: 'steps' });
}

export function ShowButton({ onClick }: { readonly onClick?: () => void }): ReactNode {
  return (
    <Button look="primary" icon={Footprints} aria-disabled={!onClick} onClick={onClick}>
      {t`Show me`}
    </Button>
  );
}
