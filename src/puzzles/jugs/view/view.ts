import type { View } from '../../../controls/board/view';
import { onDemand } from '../../../controls/onDemand';
import { DRAIN, TAP, type JugPuzzle } from '../puzzle';
import { Board } from './Board';

export const jugsView: View<JugPuzzle> = {
  title: 'Water jugs',
  howTo: ({ hasTap }) =>
    hasTap ? 'Fill a jug. To pour, tap it and then another.' : 'To pour, tap a jug and then another.',
  isLearned: (move) => move[0] !== TAP && move[1] !== DRAIN,
  keys: [
    ['1 … 8', 'Pick a jug, then another to pour'],
    ['F', 'Fill the picked jug'],
    ['E', 'Empty the picked jug'],
  ],
  // The page opens on this board, so it alone is not loaded on demand.
  Board,
  Picture: onDemand(() => import('./Picture')),
  Editor: onDemand(() => import('./Editor')),
  sample: { jugs: '3,5', goal: '4' },
};
