import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { StepChip, StepList } from '../controls/StepList';
import { samePosition, type Puzzle } from '../core/puzzle';
import { nextMove, type Solution } from '../core/solution';
import { textOf } from '../kinds/text';
import { numeral } from '../locales/format';
import { useGame } from './useGame';

interface Props {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  readonly step: bigint;
}

export function SolutionSteps({ puzzle, solution, step }: Props): ReactNode {
  const { dispatch } = useGame();
  const origin = samePosition(solution.positionAfter(0n), puzzle.start) ? t`Start` : t`From here`;
  return (
    <StepList label={t`Steps`} direction="row" count={solution.length + 1n} current={step}>
      {(index) => {
        const move = index > 0n ? nextMove(solution, index - 1n) : undefined;
        return (
          <StepChip
            number={move && numeral(index)}
            isAhead={index > step}
            onClick={() => dispatch({ is: 'seek', step: index })}
          >
            {move ? textOf(puzzle).move(solution.positionAfter(index - 1n), move) : origin}
          </StepChip>
        );
      }}
    </StepList>
  );
}
