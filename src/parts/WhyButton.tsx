import { t } from '@lingui/core/macro';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import type { Puzzle } from '../core/puzzle';
import { isHelpOffered } from '../game/session/board';
import { viewFor } from '../kinds/views';
import { useGame, useSession } from './useGame';

interface Props {
  readonly puzzle: Puzzle;
  readonly isImpossible?: boolean;
}

export function WhyButton({ puzzle, isImpossible = false }: Props): ReactNode {
  const { dispatch } = useGame();
  const isOffered = useSession(isHelpOffered);
  const isOpen = useSession(({ panel }) => panel?.is === 'why');
  if (!isOffered || !viewFor(puzzle.kind).why?.fits(puzzle, isImpossible)) return null;
  return (
    <Button
      icon={Sparkles}
      aria-expanded={isOpen}
      onClick={() => dispatch({ is: 'open-panel', panel: isOpen ? undefined : 'why' })}
    >{t`Why?`}</Button>
  );
}
