import { t } from '@lingui/core/macro';
import type { View } from '../../../controls/board/view';
import { onDemand } from '../../../controls/onDemand';
import { DRAIN, TAP, type JugPuzzle } from '../rules';
import { Board } from './Board';
import { jugsOnPaper } from './paper';
import { specialRules } from './specialRules';

export const jugsView: View<JugPuzzle> = {
  rules: () =>
    t`Fill a jug, empty it, or tap it and then another to pour. A pour stops when one jug is empty or the other is full.`,
  example: 'jugs=3,5 goal=4 start=3,2',
  specialRules,
  howTo: ({ hasTap }) =>
    hasTap ? t`Fill a jug. To pour, tap it and then another.` : t`To pour, tap a jug and then another.`,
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
  paper: jugsOnPaper,
  sample: { jugs: '3,5', goal: '4' },
};
