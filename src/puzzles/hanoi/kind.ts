import { letterOf, lettersUpTo, type Kind, type Position } from '../../core/puzzle';
import { listed } from '../../core/words';
import { readHanoi } from './notation';
import { discsOn, isTower, topDisc, type HanoiPuzzle } from './puzzle';

const SHORTEST_RUN = 4;

/** "discs 1 to 9 and 12": a tall tower should not take a minute to read out. */
export function describePeg(position: Position, peg: number): string {
  const discs = discsOn(position, peg);
  if (discs.length === 0) return 'no discs';
  const runs: number[][] = [];
  for (const [index, disc] of discs.entries()) {
    if (discs[index - 1] === disc - 1) runs[runs.length - 1].push(disc);
    else runs.push([disc]);
  }
  const names = runs.flatMap((run) =>
    run.length < SHORTEST_RUN ? run.map(String) : `${run[0]} to ${run.at(-1)}`,
  );
  return `${discs.length === 1 ? 'disc' : 'discs'} ${listed(names)}`;
}

export const hanoiKind: Kind<HanoiPuzzle> = {
  keys: ['pegs', 'start', 'goal'],
  read: readHanoi,
  describeGoal({ start, goal }) {
    if (!isTower(goal)) return 'Arrange the discs as in the picture.';
    const peg = letterOf(goal[0]);
    return isTower(start) ? `Move the tower to peg ${peg}.` : `Gather all the discs on peg ${peg}.`;
  },
  describeMove: (before, [from, to]) => `Disc ${topDisc(before, from)} from ${from} to ${to}`,
  describePosition: ({ pegs }, position) =>
    lettersUpTo(pegs)
      .map((letter, peg) => `${letter} has ${describePeg(position, peg)}`)
      .join('; '),
};
