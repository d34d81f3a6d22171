import { t } from '@lingui/core/macro';
import type { PuzzleKind } from '../../core/kind';
import { discsOfCall } from './calls';
import { hanoiEstimate } from './estimate';
import { hanoiChapters } from './levels';
import { hanoiMap } from './map';
import { describeHanoiProblem, readHanoi } from './notation';
import { HanoiPuzzle } from './rules';
import { hanoiText } from './text';

const MOST_DISCS_MAPPED = 6;

export const hanoi: PuzzleKind<HanoiPuzzle> = {
  name: 'hanoi',
  keys: ['pegs', 'start', 'goal', 'rule'],
  read: readHanoi,
  describeProblem: describeHanoiProblem,
  title: () => t`Tower of Hanoi`,
  text: hanoiText,
  chapters: hanoiChapters,
  sceneryOf: () => 'temple',
  estimate: hanoiEstimate,
  map: { fits: ({ pegs, start }) => pegs === 3 && start.length <= MOST_DISCS_MAPPED, layOut: hanoiMap },
  recursion: {
    fits: ({ pegs, rule }) => pegs === 3 && rule === 'free',
    litPieces: ({ goal }, place) => discsOfCall(goal, place),
  },
};
