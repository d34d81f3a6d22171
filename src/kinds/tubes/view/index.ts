import { plural, t } from '@lingui/core/macro';
import type { View } from '../../../controls/board/view';
import { onDemand } from '../../../controls/onDemand';
import type { TubePuzzle } from '../rules';
import { describeInForm } from './missing';
import { tubesOnPaper } from './paper';

export const tubesView: View<TubePuzzle> = {
  rules: () =>
    t`Tap a tube and then another to pour its top colour, onto the same colour or into an empty tube. Fill one tube with each colour.`,
  example: 'tubes=RRY,BBR,YYB,0',
  howTo: () => t`Tap a tube, then another. Pour onto the same colour, or into an empty tube.`,
  howToArt: { place: 'M-6-24v18a6 6 0 0 0 12 0v-18', piece: 'M-6-16v10a6 6 0 0 0 12 0v-10z' },
  isLearned: () => true,
  keys: () => [
    ['1 … 9', t`Pick a tube, then another to pour`],
    ['⇧A … ⇧R', t`Pick a tube by its letter, with Shift`],
    ['← ↑ ↓ →', t`Go from tube to tube; Enter picks one`],
  ],
  Board: onDemand(() => import('./Board')),
  Picture: onDemand(() => import('./Picture')),
  Editor: onDemand(() => import('./Editor')),
  paper: tubesOnPaper,
  sample: { tubes: 'RRBY,YBYR,BYRB,0,0' },
  copying: {
    blank: { tubes: Array<string>(14).fill('0000').join() },
    invitation: () => t`Copy its tubes from another game`,
    reminder: ({ start }) =>
      plural(start.filter((tube) => tube === 0).length, {
        0: 'That is with no empty tube. Does it all match your level?',
        one: 'That is with # empty tube. Does it all match your level?',
        other: 'That is with # empty tubes. Does it all match your level?',
      }),
  },
  describeInForm,
};
