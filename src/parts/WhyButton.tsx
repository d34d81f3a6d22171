import { t } from '@lingui/core/macro';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import type { Puzzle } from '../core/puzzle';
import { isHelpOffered } from '../game/session/board';
import { viewFor } from '../kinds/views';
import { useGame, useSession } from './useGame';

export function WhyButton({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const { dispatch } = useGame();
  const isOffered = useSession(isHelpOffered);
  const isOpen = useSession(({ panel }) => panel?.is === 'why');
  if (!isOffered || !viewFor(puzzle.kind).Why) return null;
  return (
    <Button
      icon={Sparkles}
      aria-expanded={isOpen}
      onClick={() => dispatch({ is: 'open-panel', panel: isOpen ? undefined : 'why' })}
    >{t`Why?`}</Button>
  );
}
