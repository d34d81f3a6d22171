import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Caption } from '../../../../controls/why/Explainer';
import type { Steps } from '../../../../controls/why/useSteps';
import { letterOf } from '../../../../core/puzzle';
import { inOneLine } from '../../../../locales/format';
import type { JugPuzzle } from '../../rules';
import { describeMove, jugsText } from '../../text';
import { stopOf } from './cushions';
import { amountsAt } from './variations';
import type { Way } from './ways';

function describeStep(puzzle: JugPuzzle, { moves, positions, goalStep }: Way, step: number): string {
  if (step === goalStep)
    return inOneLine(
      plural(step, { one: 'The goal, in # move!', other: 'The goal, in # moves!' }),
      amountsAt(puzzle, positions.slice(0, step + 1)).size < amountsAt(puzzle, positions).size &&
        t`Play on for more amounts.`,
    );
  if (step === moves.length && goalStep === undefined) return t`It never stops on the goal.`;
  if (step === 0) return t`Watch, or drag the ball along its path.`;
  if (step === moves.length) return t`It has been all the way round.`;
  const stop = stopOf(puzzle, moves[step - 1], positions[step]);
  const jug = letterOf(stop.jug);
  return stop.isFull ? t`It stops when ${jug} is full.` : t`It stops when ${jug} is empty.`;
}

interface Props {
  readonly puzzle: JugPuzzle;
  readonly way: Way;
  readonly steps: Steps;
}

/** The ball's last roll as a move, and what stopped it. */
export function BounceCaption({ puzzle, way, steps }: Props): ReactNode {
  const step = Number(steps.step);
  return (
    <Caption
      title={step > 0 ? describeMove(way.moves[step - 1]) : t`Start`}
      text={describeStep(puzzle, way, step)}
      unseen={jugsText(puzzle).position(way.positions[step])}
      isLit={step === way.goalStep}
      isPlaying={steps.isPlaying}
    />
  );
}
