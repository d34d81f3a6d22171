import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Caption } from '../../../../controls/why/Explainer';
import type { Steps } from '../../../../controls/why/useSteps';
import type { JugPuzzle } from '../../rules';
import { describeMove, jugsText } from '../../text';
import { SmallJugs } from './SmallJugs';
import type { Way } from './ways';
import styles from './why.module.css';

function describeStep({ moves, goalStep }: Way, step: number): string {
  if (step === goalStep) return plural(step, { one: 'The goal, in # move!', other: 'The goal, in # moves!' });
  if (step === 0) return t`Watch the ball and the jugs.`;
  return step === moves.length && goalStep === undefined ? t`It never stops on the goal.` : t`Move ${step}`;
}

interface Props {
  readonly puzzle: JugPuzzle;
  readonly way: Way;
  readonly steps: Steps;
}

/** The ball's last bounce as a move: the jugs, and its name beside them. */
export function Bounce({ puzzle, way, steps }: Props): ReactNode {
  const step = Number(steps.step);
  const move = step > 0 ? way.moves[step - 1] : undefined;
  const position = way.positions[step];
  return (
    <div className={styles.bounce} data-goal={step === way.goalStep || undefined}>
      <SmallJugs capacities={puzzle.capacities} {...{ position, move }} />
      <Caption
        title={move ? describeMove(move) : t`Start`}
        text={describeStep(way, step)}
        isPlaying={steps.isPlaying}
      />
      <span className="unseen" aria-live={steps.isPlaying ? 'off' : 'polite'}>
        {jugsText(puzzle).position(position)}
      </span>
    </div>
  );
}
