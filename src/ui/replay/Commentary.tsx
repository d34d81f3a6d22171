import { plural, t } from '@lingui/core/macro';
import { Table2 } from 'lucide-react';
import { memo, useMemo, useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import { remainderOf, type Solution } from '../../core/solution';
import type { Replay } from '../../game/session/session';
import { dispatch } from '../../game/store/session';
import { textOf } from '../../kinds/text';
import { numeral } from '../../locales/format';
import { Reason, WholePlan } from '../hint/Reason';
import { RefusalOr } from '../play/Refusal';
import { SolutionSteps } from './SolutionSteps';

interface Props extends Pick<Replay, 'of' | 'step'> {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
}

function Story({ puzzle, solution, step, of }: Props): ReactNode {
  const rest = useMemo(() => remainderOf(solution, step - 1n), [solution, step]);
  if (of === 'history') return <p>{t`The guest’s moves, one by one.`}</p>;
  if (step > 0n) return <Reason puzzle={puzzle} solution={rest} />;
  const [count, moves] = [Number(solution.length), numeral(solution.length)];
  return (
    <p>
      {plural(count, {
        one: `From here, the shortest way takes ${moves} move.`,
        other: `From here, the shortest way takes ${moves} moves.`,
      })}
    </p>
  );
}

/** Lines break only at a comma or a semicolon, so that a jug stays with its amount. */
const keepingLetters = (position: string): string => position.replace(/(?<![,;]) /g, '\u00a0');

/** The reason for a replay's step, how things stand after it, and the steps around it. */
function StepInWords(props: Props): ReactNode {
  const { puzzle, solution, step, of } = props;
  const isAtEnd = step === solution.length;
  const amounts = keepingLetters(textOf(puzzle).position(solution.positionAfter(step)));
  // The longest wording so far keeps its lines, or the board would change size from step to step.
  const [longest, setLongest] = useState(() => keepingLetters(textOf(puzzle).longestPosition?.() ?? ''));
  if (amounts.length > longest.length) setLongest(amounts);
  return (
    <>
      <div className="why">
        <RefusalOr>
          <Story {...props} />
        </RefusalOr>
      </div>
      <div className={`replay-after ${isAtEnd ? '' : 'midway'}`} data-longest={longest}>
        {of === 'solution' && <WholePlan puzzle={puzzle} solution={solution} />}
        <p className="amounts">{amounts}</p>
      </div>
      <div className="replay-steps">
        <SolutionSteps puzzle={puzzle} solution={solution} step={step} />
        <Button
          look="quiet"
          icon={Table2}
          label={t`Show as a table`}
          onClick={() => dispatch({ is: 'open-dialog', dialog: 'table' })}
        />
        {isAtEnd && (
          <Button look="primary" onClick={() => dispatch({ is: 'close-mode' })}>{t`Your turn`}</Button>
        )}
      </div>
    </>
  );
}

export const Commentary = memo(StepInWords);
