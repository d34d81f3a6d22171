import { t } from '@lingui/core/macro';
import type { PuzzleKind } from '../../core/kind';
import { tubeChapters } from './levels';
import { describeTubeProblem, readTubes } from './notation';
import { leastMoves, type TubePuzzle } from './rules';
import { tubeText } from './text';

export const tubes: PuzzleKind<TubePuzzle> = {
  name: 'tubes',
  keys: [],
  read: readTubes,
  describeProblem: describeTubeProblem,
  title: () => t`Colour sort`,
  text: tubeText,
  chapters: tubeChapters,
  sceneryOf: () => 'studio',
  estimate: {
    movesLeft: (_, position) => leastMoves(position),
    describe: () =>
      t`h counts 1 for each change of colour within a tube and 1 for each further tube with the same colour at its bottom, which is never too high because a pour removes at most one of these.`,
  },
};
