import { lazy } from 'react';
import type { View } from '../../../controls/board/view';
import type { HanoiPuzzle } from '../puzzle';

export const hanoiView: View<HanoiPuzzle> = {
  title: 'Tower of Hanoi',
  howTo: 'Tap a peg, then another. No disc may go on a smaller one.',
  isLearned: () => true,
  keys: [['1 … 4', 'Pick a peg, then another to move its top disc']],
  Board: lazy(() => import('./Board')),
  Picture: lazy(() => import('./Picture')),
  Editor: lazy(() => import('./Editor')),
  sample: { hanoi: '4' },
  lesson: { title: 'Recursion', fits: ({ pegs }) => pegs === 3, Panel: lazy(() => import('./Recursion')) },
};
