import { plural, t } from '@lingui/core/macro';
import type { PuzzleText } from '../../core/kind';
import { letterOf, lettersUpTo, type Move, type Position } from '../../core/puzzle';
import { inOneLine, listed, separated } from '../../locales/format';
import { hanoiNudge, hanoiReason } from './hints/reasons';
import { discsOn, isTower, topDisc, type HanoiPuzzle, type HanoiRefusal } from './rules';

const SHORTEST_RUN = 4;
const MOST_DISCS_SPELT = 12;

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

export function describeRefusal(refusal: HanoiRefusal): string {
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

function describeGoal({ start, goal }: HanoiPuzzle): string {
  if (!isTower(goal)) return t`Arrange the discs as in the picture.`;
  const peg = letterOf(goal[0]);
  return isTower(start) ? t`Move the tower to peg ${peg}.` : t`Gather all the discs on peg ${peg}.`;
}

export const describeMove = (before: Position, [from, to]: Move): string =>
  t`Disc ${{ disc: topDisc(before, from) }} from ${from} to ${to}`;

export const describePosition = ({ pegs }: HanoiPuzzle, position: Position): string =>
  separated(
    lettersUpTo(pegs).map((peg, index) => t`${peg} has ${{ discs: describePeg(position, index) }}`),
    'lists',
  );

/** ACC, from the smallest disc on. A tall tower is BC A×62. */
function shortPosition(position: Position): string {
  const letters = position.map(letterOf).join('');
  if (position.length <= MOST_DISCS_SPELT) return letters;
  return letters
    .replace(/(.)\1{4,}/g, (run) => ` ${run[0]}×${run.length} `)
    .trim()
    .replaceAll('  ', ' ');
}

function wrongPeg({ goal }: HanoiPuzzle, position: Position): string | undefined {
  if (!isTower(goal) || !isTower(position) || position[0] === goal[0]) return undefined;
  const [wrong, right] = [position[0], goal[0]].map(letterOf);
  return t`The tower is on ${wrong}, but the goal wants it on ${right}.`;
}

export const hanoiText = (puzzle: HanoiPuzzle): PuzzleText => ({
  goal: () => describeGoal(puzzle),
  given: () =>
    plural(puzzle.start.length, {
      one: 'You have a Tower of Hanoi with # disc.',
      other: 'You have a Tower of Hanoi with # discs, and none may go on a smaller one.',
    }),
  move: describeMove,
  moveName: (move) => t`${{ from: move[0] }} to ${{ to: move[1] }}`,
  position: (position) => describePosition(puzzle, position),
  shortPosition,
  aboutShortPositions: () => t`A position is written as the peg of each disc, from the smallest on.`,
  cells: (position) =>
    Array.from({ length: puzzle.pegs }, (_, peg) => discsOn(position, peg).toReversed().join(' ') || '–'),
  refusal: describeRefusal,
  reason: (solution) => inOneLine(...hanoiReason(puzzle, solution)),
  nudge: (solution) => hanoiNudge(puzzle, solution),
  nearMiss: (position) => wrongPeg(puzzle, position),
});
