import { t } from '@lingui/core/macro';
import type { PuzzleKind } from '../../core/kind';
import { leastMoves } from './bound';
import { tubeChapters } from './levels';
import { readTubePuzzle } from './notation';
import { describeTubeProblem } from './problems';
import type { TubePuzzle } from './rules';
import { tubeText } from './text';

export const tubes: PuzzleKind<TubePuzzle> = {
  name: 'tubes',
  keys: ['sizes', 'rule', 'covered'],
  read: readTubePuzzle,
  describeProblem: describeTubeProblem,
  title: () => t`Colour sort`,
  text: tubeText,
  chapters: tubeChapters,
  sceneryOf: () => 'studio',
  estimate: {
    movesLeft: leastMoves,
    describe: ({ rule, hasImpliedSizes }) =>
      rule === 'balls'
        ? t`h counts every ball but those that could stay at the bottom of a tube, which is never too high because a move carries one ball.`
        : !hasImpliedSizes
          ? t`h counts every layer but those that could stay at the bottom of a tube, which is never too high because a pour settles at most one layer.`
          : t`h counts 1 for each change of colour within a tube and 1 for each further tube with the same colour at its bottom, which is never too high because a pour removes at most one of these.`,
  },
};
