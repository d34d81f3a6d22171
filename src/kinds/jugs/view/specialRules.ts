import { t } from '@lingui/core/macro';
import { Ban, DropletOff } from 'lucide-react';
import type { SpecialRule } from '../../../controls/board/view';
import type { JugPuzzle } from '../rules';
import { storyOf } from '../story';

const isWater = (puzzle?: JugPuzzle): boolean => !puzzle || !storyOf(puzzle).liquid;

export const specialRules = (puzzle?: JugPuzzle): SpecialRule<JugPuzzle>[] => [
  {
    icon: DropletOff,
    title: t`No tap and no drain`,
    text: isWater(puzzle)
      ? t`The water that you see is all there is. You can only pour.`
      : t`What you see is all there is. You can only pour.`,
    example: 'jugs=8,5,3 goal=4 start=8,0,0 tap=no',
    holdsIn: ({ hasTap, hasDrain }) => !hasTap && !hasDrain,
  },
  {
    icon: DropletOff,
    title: t`No tap`,
    text: isWater(puzzle)
      ? t`You can empty a jug, but that water is gone for good.`
      : t`You can empty a jug, but what you tip out is gone for good.`,
    example: 'jugs=7,4 goal=3 start=7,0 tap=no drain=yes',
    holdsIn: ({ hasTap, hasDrain }) => !hasTap && hasDrain,
  },
  {
    icon: Ban,
    title: t`No drain`,
    text: t`You can fill a jug, but never tip water away.`,
    example: 'jugs=3,5 goal=1 drain=no',
    holdsIn: ({ hasTap, hasDrain }) => hasTap && !hasDrain,
  },
];
