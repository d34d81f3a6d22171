import { memo, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Solution } from '../../core/solution';
import { closeHelp } from '../../store/overlays';
import { seekReplay } from '../../store/replay';
import { useSession } from '../../store/session';
import { Why } from '../hint/Why';
import { RefusalOr } from '../play/Refusal';
import { SolutionSteps } from './SolutionSteps';

interface Props {
  readonly solution: Solution;
  readonly step: bigint;
  readonly showsHistory: boolean;
}

/** The reason for a replay's step, and the steps around it. */
function StepInWords({ solution, step, showsHistory }: Props): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const isAtEnd = step === solution.length;
  return (
    <>
      <div className="why">
        <RefusalOr>
          {showsHistory ? (
            <p>The imported moves, one by one.</p>
          ) : (
            <Why
              puzzle={puzzle}
              solution={solution}
              step={step > 0n ? step - 1n : undefined}
              withPlan={step === 0n || isAtEnd}
            />
          )}
        </RefusalOr>
      </div>
      <div className="replay-steps">
        <SolutionSteps puzzle={puzzle} solution={solution} step={step} onChoose={seekReplay} />
        {isAtEnd && (
          <Button look="primary" onClick={closeHelp}>
            Your turn
          </Button>
        )}
      </div>
    </>
  );
}

export const Commentary = memo(StepInWords);
