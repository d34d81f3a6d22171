import { t } from '@lingui/core/macro';
import type { PuzzleKind } from '../../core/kind';
import { discsOfCall } from './calls';
import { hanoiEstimate } from './estimate';
import { hanoiChapters } from './levels';
import { hanoiMap } from './map';
import { describeHanoiProblem, readHanoi } from './notation';
import { HanoiPuzzle, MOST_DISCS } from './rules';
import { hanoiText } from './text';

const MOST_DISCS_MAPPED = 6;

function towerOf(discs: number): HanoiPuzzle | undefined {
  if (discs < 1 || discs > MOST_DISCS[3]) return undefined;
  const allOn = (peg: number): number[] => Array.from({ length: discs }, () => peg);
  return new HanoiPuzzle(3, allOn(0), allOn(2));
}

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
  plainTower: ({ notation, start: { length: discs } }) =>
    notation === towerOf(discs)?.notation
      ? { discs, lower: towerOf(discs - 1), taller: towerOf(discs + 1) }
      : undefined,
  map: { fits: ({ pegs, start }) => pegs === 3 && start.length <= MOST_DISCS_MAPPED, layOut: hanoiMap },
  recursion: {
    fits: ({ pegs, rule }) => pegs === 3 && rule === 'free',
    litPieces: ({ goal }, place) => discsOfCall(goal, place),
  },
};
