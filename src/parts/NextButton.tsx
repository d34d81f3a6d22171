import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import { nextStep, takeNextStep } from './nextStep';
import { useGame, useGameState } from './useGame';
import { useToday } from './useToday';

export function NextButton({ look = 'primary' }: { readonly look?: 'plain' | 'primary' }): ReactNode {
  const game = useGame();
  const today = useToday();
  const name = useGameState((state) => nextStep(state, today)?.name);
  return (
    name && (
      <Button look={look} onClick={() => takeNextStep(game)}>
        <span>{name}</span> <ArrowRight aria-hidden size={18} strokeWidth={2.5} />
      </Button>
    )
  );
}
