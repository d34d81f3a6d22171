import { plural, t } from '@lingui/core/macro';
import { letterOf, lettersUpTo, type Position, type Words } from '../../core/puzzle';
import { listed, separated } from '../../locales/format';
import { discsOn, isTower, topDisc, type HanoiPuzzle, type HanoiRefusal } from './puzzle';

const SHORTEST_RUN = 4;

/** "discs 1 to 9 and 12": a tall tower should not take a minute to read out. */
export function describePeg(position: Position, peg: number): string {
  const discs = discsOn(position, peg);
  const runs: number[][] = [];
  for (const [index, disc] of discs.entries()) {
    if (discs[index - 1] === disc - 1) runs[runs.length - 1].push(disc);
    else runs.push([disc]);
  }
  const numbers = listed(
    runs.flatMap((run) =>
      run.length < SHORTEST_RUN
        ? run.map(String)
        : t`${{ first: run[0] }} to ${{ last: run[run.length - 1] }}`,
    ),
  );
  const count = discs.length;
  return plural(count, { 0: 'no discs', one: `disc ${numbers}`, other: `discs ${numbers}` });
}

function describeRefusal(refusal: HanoiRefusal): string {
  switch (refusal.is) {
    case 'not-two-letters':
      return t`A move needs two letters, from and to.`;
    case 'same-peg':
      return t`A disc has to move to another peg.`;
    case 'no-peg':
      return t`There is no peg ${{ peg: refusal.letter }}.`;
    case 'no-disc':
      return t`Peg ${{ peg: refusal.letter }} has no disc to move.`;
    case 'on-smaller':
      return t`Disc ${{ disc: refusal.disc }} cannot go on disc ${{ under: refusal.under }}, which is smaller.`;
    case 'against-rule': {
      const [from, next] = [refusal.from, (refusal.from + 1) % 3].map(letterOf);
      return refusal.rule === 'adjacent'
        ? t`Discs move only to the next peg: from ${from}, only to B.`
        : t`Discs move one way round: from ${from}, only to ${next}.`;
    }
  }
}

export const hanoiWords: Words<HanoiPuzzle> = {
  goal({ start, goal }) {
    if (!isTower(goal)) return t`Arrange the discs as in the picture.`;
    const peg = letterOf(goal[0]);
    return isTower(start) ? t`Move the tower to peg ${peg}.` : t`Gather all the discs on peg ${peg}.`;
  },
  move: (before, [from, to]) => t`Disc ${{ disc: topDisc(before, from) }} from ${from} to ${to}`,
  position: ({ pegs }, position) =>
    separated(
      lettersUpTo(pegs).map((peg, index) => t`${peg} has ${{ discs: describePeg(position, index) }}`),
      'lists',
    ),
  refusal: describeRefusal,
};
