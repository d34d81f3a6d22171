import { t } from '@lingui/core/macro';
import type { View } from '../../../controls/board/view';
import { onDemand } from '../../../controls/onDemand';
import type { JugProblem } from '../notation';
import { DRAIN, TAP, type JugPuzzle } from '../rules';
import { Board } from './Board';
import { jugsOnPaper } from './paper';
import { specialRules } from './specialRules';

function describeInForm(problem: JugProblem): string | undefined {
  switch (problem.is) {
    case 'capacity':
      return /\d\s+\d/.test(problem.text) ? t`Write one number here, without spaces.` : undefined;
    case 'no-goal':
      return t`The goal’s amount is missing.`;
    case 'goal-form':
    case 'goal-has-separator':
      return t`Write each amount of the goal as one whole number.`;
    case 'too-large-together':
      return t`These jugs are too large together. Make one smaller, or remove one.`;
    default:
      return undefined;
  }
}

export const jugsView: View<JugPuzzle> = {
  rules: () =>
    t`Fill a jug, empty it, or tap it and then another to pour. A pour stops when one jug is empty or the other is full.`,
  example: 'jugs=3,5 goal=4 start=3,2',
  specialRules,
  howTo: ({ hasTap }) =>
    hasTap
      ? t`Fill any jug. To pour, tap one jug and then another.`
      : t`To pour, tap a jug and then another.`,
  howToArt: {
    place: 'M-6-24q0 5-4 9v11q0 4 4 4h12q4 0 4-4v-11q-4-4-4-9z',
    piece: 'M-10-15v11q0 4 4 4h12q4 0 4-4v-11z',
  },
  isLearned: (move) => move[0] !== TAP && move[1] !== DRAIN,
  keys: () => [
    ['1 … 8', t`Pick a jug, then another to pour`],
    ['F', t`Fill the picked jug`],
    ['E', t`Empty the picked jug`],
  ],
  hasBomb: true,
  Board,
  Picture: onDemand(() => import('./Picture')),
  Editor: onDemand(() => import('./Editor')),
  Why: onDemand(() => import('./why/Why')),
  paper: jugsOnPaper,
  sample: { jugs: '3,5', goal: '4' },
  describeInForm,
};
