import { t } from '@lingui/core/macro';
import type { PuzzleKind } from '../../core/kind';
import { jugsEstimate, jugsWater } from './estimate';
import { jugChapters } from './levels';
import { fitsMap, jugsMap } from './map';
import { describeJugProblem, readJugs, readNumbers } from './notation';
import { JugPuzzle } from './rules';
import { jugsText } from './text';

export const jugs: PuzzleKind<JugPuzzle> = {
  name: 'jugs',
  keys: ['goal', 'start', 'tap', 'drain'],
  read: readJugs,
  readNumbers,
  standInGoal: '0',
  describeProblem: describeJugProblem,
  title: () => t`Water jugs`,
  text: jugsText,
  hasUnit: true,
  chapters: jugChapters,
  sceneryOf: ({ hasTap, hasDrain }) => (hasTap ? (hasDrain ? 'park' : 'workshop') : 'cellar'),
  estimate: jugsEstimate,
  water: jugsWater,
  map: { fits: fitsMap, layOut: jugsMap },
};
