import { t } from '@lingui/core/macro';
import type { PuzzleKind } from '../../core/kind';
import type { Position } from '../../core/puzzle';
import { discsOfCall } from './calls';
import { hanoiChapters } from './levels';
import { hanoiMap } from './map';
import { describeHanoiProblem, readHanoi } from './notation';
import { HanoiPuzzle } from './rules';
import { hanoiText } from './text';

const MOST_DISCS_MAPPED = 6;

function movesLeft({ goal }: HanoiPuzzle, position: Position): number {
  const neededPegs = new Set<number>();
  let moves = 0;
  for (let disc = position.length - 1; disc >= 0; disc--) {
    if (position[disc] !== goal[disc]) {
      moves += 1;
      neededPegs.add(position[disc]).add(goal[disc]);
    } else if (neededPegs.has(position[disc])) moves += 2;
  }
  return moves;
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
  estimate: {
    movesLeft,
    describe: () =>
      t`Here h counts 1 for each disc that is off its goal peg, and 2 for each that is on it but must leave and come back, to let a larger disc on or off.`,
  },
  map: { fits: ({ pegs, start }) => pegs === 3 && start.length <= MOST_DISCS_MAPPED, layOut: hanoiMap },
  recursion: {
    fits: ({ pegs, rule }) => pegs === 3 && rule === 'free',
    litPieces: ({ goal }, place) => discsOfCall(goal, place),
  },
};
