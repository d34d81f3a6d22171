import { t } from '@lingui/core/macro';
import type { View } from '../../../controls/board/view';
import { onDemand } from '../../../controls/onDemand';
import type { HanoiPuzzle } from '../puzzle';
import { Picture } from './Picture';

export const hanoiView: View<HanoiPuzzle> = {
  get title() {
    return t`Tower of Hanoi`;
  },
  howTo: ({ rule }) =>
    rule === 'free'
      ? t`Tap a peg, then another. No disc may go on a smaller one.`
      : t`Tap a peg, then follow an arrow. No disc may go on a smaller one.`,
  isLearned: () => true,
  get keys() {
    return [['1 … 4', t`Pick a peg, then another to move its top disc`]] as const;
  },
  Board: onDemand(() => import('./Board')),
  Picture,
  Editor: onDemand(() => import('./Editor')),
  sample: { hanoi: '4' },
};
