import { t } from '@lingui/core/macro';
import { ArrowLeftRight, RotateCw } from 'lucide-react';
import type { SpecialRule } from '../../../controls/board/view';
import type { HanoiPuzzle } from '../rules';

export const specialRules = (): SpecialRule<HanoiPuzzle>[] => [
  {
    icon: ArrowLeftRight,
    title: t`Next door only`,
    text: t`A disc may move only to the peg beside it.`,
    example: 'hanoi=2 rule=adjacent',
    holdsIn: ({ rule }) => rule === 'adjacent',
  },
  {
    icon: RotateCw,
    title: t`One way round`,
    text: t`From A to B, B to C, and C to A. Never back.`,
    example: 'hanoi=2 rule=cyclic',
    holdsIn: ({ rule }) => rule === 'cyclic',
  },
];
