import { t } from '@lingui/core/macro';
import { CircleDot, Ruler } from 'lucide-react';
import type { View } from '../../../controls/board/view';
import { onDemand } from '../../../controls/onDemand';
import type { TubePuzzle } from '../rules';
import { describeInForm } from './missing';
import { tubesOnPaper } from './paper';

export const tubesView: View<TubePuzzle> = {
  rules: () =>
    t`Tap a tube and then another to pour its top colour, onto the same colour or into an empty tube. Fill one tube with each colour.`,
  example: 'tubes=RRY,BBR,YYB,0',
  specialRules: () => [
    {
      icon: CircleDot,
      title: t`Balls`,
      text: t`A move carries one ball, onto the same colour or into an empty tube.`,
      example: 'tubes=RRY,BBR,YYB,0 rule=balls',
      holdsIn: ({ rule }) => rule === 'balls',
    },
    {
      icon: Ruler,
      title: t`Full, or empty`,
      text: t`Tubes may differ in size, and a colour may fill several. Every tube must end up full of one colour, or empty.`,
      example: 'tubes=RRY,BBRB,YYB,0,0 sizes=3,4,3,2,1',
      holdsIn: ({ hasImpliedSizes }) => !hasImpliedSizes,
    },
  ],
  howTo: ({ rule }) =>
    rule === 'balls'
      ? t`Tap a tube, then another. A ball goes onto the same colour, or into an empty tube.`
      : t`Tap a tube, then another. Pour onto the same colour, or into an empty tube.`,
  howToArt: { place: 'M-6-24v18a6 6 0 0 0 12 0v-18', piece: 'M-6-16v10a6 6 0 0 0 12 0v-10z' },
  isLearned: () => true,
  keys: () => [
    ['1 … 9', t`Pick a tube, then another to pour`],
    ['⇧A … ⇧X', t`Pick a tube by its letter, with Shift`],
    ['← ↑ ↓ →', t`Go from tube to tube; Enter picks one`],
  ],
  Board: onDemand(() => import('./Board')),
  Picture: onDemand(() => import('./Picture')),
  Editor: onDemand(() => import('./Editor')),
  Why: onDemand(() => import('./why/Why')),
  paper: tubesOnPaper,
  sample: { tubes: 'RRBY,YBYR,BYRB,0,0' },
  canBeCopied: true,
  describeInForm,
};
