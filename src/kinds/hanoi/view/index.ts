import { t } from '@lingui/core/macro';
import type { View } from '../../../controls/board/view';
import { onDemand } from '../../../controls/onDemand';
import type { HanoiProblem } from '../notation';
import type { HanoiPuzzle } from '../rules';
import { hanoiOnPaper } from './paper';
import { specialRules } from './specialRules';

function describeInForm(problem: HanoiProblem): string | undefined {
  if (problem.is === 'rule-needs-three-pegs') return t`With four pegs, a disc must be free to go to any peg.`;
  return problem.is === 'discs' && problem.text && problem.rule !== 'free'
    ? t`Unless a disc may go to any peg, the number of discs must be a whole number from 1 to ${{ most: problem.most }}.`
    : undefined;
}

export const hanoiView: View<HanoiPuzzle> = {
  rules: () => t`Tap a peg and then another to move its top disc. No disc may go on a smaller one.`,
  example: 'hanoi=3',
  specialRules,
  howTo: ({ rule }) =>
    rule === 'free'
      ? t`Tap a peg, then another. No disc may go on a smaller one.`
      : t`Tap a peg, then follow an arrow. No disc may go on a smaller one.`,
  howToArt: { place: 'M-12 0h24M0-24v16', piece: 'M-7-8h14a3 3 0 0 1 0 7h-14a3 3 0 0 1 0-7z' },
  isLearned: () => true,
  keys: () => [['1 … 4', t`Pick a peg, then another to move its top disc`]],
  Board: onDemand(() => import('./Board')),
  Picture: onDemand(() => import('./Picture')),
  Editor: onDemand(() => import('./Editor')),
  Recursion: onDemand(() => import('./RecursionPanel')),
  Why: onDemand(() => import('./why/Why')),
  paper: hanoiOnPaper,
  sample: { hanoi: '4' },
  describeInForm,
};
