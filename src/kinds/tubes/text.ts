import { plural, t } from '@lingui/core/macro';
import type { PuzzleText } from '../../core/kind';
import { lettersUpTo, placeOf, type Move, type Position } from '../../core/puzzle';
import { separated } from '../../locales/format';
import { describeContents, nameOf } from './colours';
import { tubeNudge, tubeReason } from './hints';
import { isMixed, topOf, type TubePuzzle, type TubeRefusal } from './rules';

export function describeRefusal(refusal: TubeRefusal): string {
  const tube = 'letter' in refusal ? refusal.letter : '';
  switch (refusal.is) {
    case 'not-two-letters':
      return t`A move needs two letters, from and to.`;
    case 'same-tube':
      return t`A tube cannot be poured into itself.`;
    case 'no-tube':
      return t`There is no tube ${tube}.`;
    case 'empty':
      return t`Tube ${tube} is empty.`;
    case 'full':
      return t`Tube ${tube} is full.`;
    case 'other-colour':
      return t`You cannot pour ${{ colour: nameOf(refusal.colour) }} on ${{ onto: nameOf(refusal.onto) }}.`;
  }
}

export const describeMove = (before: Position, [from, to]: Move): string =>
  t`Pour ${{ colour: nameOf(topOf(before[placeOf(from)])) }} from ${from} into ${to}`;

const describeTubes = (position: Position, letters: readonly string[]): string =>
  separated(
    letters.map((tube) =>
      position[placeOf(tube)] === 0
        ? t`${tube} is empty`
        : t`${tube} has ${{ contents: describeContents(position[placeOf(tube)]) }}`,
    ),
    'lists',
  );

export const tubeText = (puzzle: TubePuzzle): PuzzleText => ({
  goal: () => t`Sort each colour into one tube.`,
  move: describeMove,
  moveName: (move) => t`${{ from: move[0] }} to ${{ to: move[1] }}`,
  position: (position) => describeTubes(position, lettersUpTo(position.length)),
  changed: (after, [from, to]) => describeTubes(after, [from, to]),
  shortPosition: (position) => puzzle.write(position),
  aboutShortPositions: () =>
    t`A position lists the tubes, each from the bottom up, with a letter for each unit of colour. 0 is an empty tube.`,
  cells: (position) => position.map((tube) => puzzle.spell(tube) || '–'),
  refusal: describeRefusal,
  reason: (solution) => tubeReason(puzzle, solution),
  nudge: (solution) => tubeNudge(puzzle, solution),
  obstacle: ({ is }) =>
    is === 'no-move'
      ? t`Nothing can be poured: no tube is empty, and none has room for a matching colour.`
      : t`However you pour, you run out of room before the colours are sorted.`,
  instead({ start }) {
    const more = start.length - puzzle.start.length;
    return plural(more, { one: 'Add an empty tube', other: 'Add # empty tubes' });
  },
  nearMiss: (position) =>
    position.some(isMixed) || puzzle.isSolved(position)
      ? undefined
      : t`Nearly there: a colour is still in more than one tube.`,
});
