import { t } from '@lingui/core/macro';
import { SkipBack, Table2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { SpeedSelect } from '../../controls/playback';
import type { Puzzle } from '../../core/puzzle';
import type { Solution } from '../../core/solution';
import type { Replay } from '../../game/session/session';
import { hasRecursion } from '../../kinds';
import { textOf } from '../../kinds/text';
import { WholePlan } from '../../parts/Reason';
import { SolutionSteps } from '../../parts/SolutionSteps';
import { useGame, useSession } from '../../parts/useGame';
import { StepField } from './Scrubber';
import styles from './Details.module.css';

const SPEEDS = [0.5, 1, 2, 4, 8, 16];

/** Puts a no-break space after each jug's or peg's letter, to keep it on one line with its contents. */
const keepingLetters = (position: string): string => position.replace(/\b([A-Z]) /g, '$1\u00a0');

interface Props extends Pick<Replay, 'speed' | 'origin' | 'of' | 'step'> {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
}

function Amounts({ puzzle, solution, step }: Props): ReactNode {
  const text = textOf(puzzle);
  const amounts = keepingLetters(text.position(solution.positionAfter(step)));
  // Room is kept for the longest text so far, or the board would change size from step to step.
  const [longest, setLongest] = useState(() => keepingLetters(text.longestPosition?.() ?? ''));
  if (amounts.length > longest.length) setLongest(amounts);
  return (
    <div className={styles.amounts} data-longest={longest}>
      <p>{amounts}</p>
    </div>
  );
}

/** The part of a replay that "Steps and speed" unfolds. */
export function Details(props: Props): ReactNode {
  const { dispatch } = useGame();
  const { puzzle, solution, step, speed, origin, of } = props;
  const showsRecursion = useSession(({ panel }) => panel?.is === 'recursion');
  return (
    <div className={styles.details}>
      {of === 'solution' && <WholePlan puzzle={puzzle} solution={solution} />}
      {/* A kind has `changed` where a whole position is too long to say. */}
      {!textOf(puzzle).changed && <Amounts {...props} />}
      <SolutionSteps puzzle={puzzle} solution={solution} step={step} />
      <div className={styles.options}>
        <StepField step={step} length={solution.length} />
        <SpeedSelect
          label={t`Replay speed`}
          speeds={SPEEDS}
          speed={speed}
          onChange={(chosen) => dispatch({ is: 'set-speed', speed: chosen })}
        />
        {origin > 0 && (
          <Button
            icon={SkipBack}
            label={t`From the beginning`}
            onClick={() => dispatch({ is: 'replay-from-start' })}
          />
        )}
        <Button
          icon={Table2}
          label={t`Show as a table`}
          onClick={() => dispatch({ is: 'open-dialog', dialog: 'table' })}
        />
        {of === 'solution' && hasRecursion(puzzle) && (
          <Button
            aria-pressed={showsRecursion}
            onClick={() => dispatch({ is: 'open-panel', panel: showsRecursion ? undefined : 'recursion' })}
          >{t`Recursion`}</Button>
        )}
      </div>
    </div>
  );
}
