import { t } from '@lingui/core/macro';
import type { View } from '../../../controls/board/view';
import { onDemand } from '../../../controls/onDemand';
import { DRAIN, TAP, type JugPuzzle } from '../puzzle';
import { Board } from './Board';
import { Picture } from './Picture';

export const jugsView: View<JugPuzzle> = {
  get title() {
    return t`Water jugs`;
  },
  howTo: ({ hasTap }) =>
    hasTap ? t`Fill a jug. To pour, tap it and then another.` : t`To pour, tap a jug and then another.`,
  isLearned: (move) => move[0] !== TAP && move[1] !== DRAIN,
  get keys() {
    return [
      ['1 … 8', t`Pick a jug, then another to pour`],
      ['F', t`Fill the picked jug`],
      ['E', t`Empty the picked jug`],
    ] as const;
  },
  Board,
  Picture,
  Editor: onDemand(() => import('./Editor')),
  sample: { jugs: '3,5', goal: '4' },
};
