import { plural, t } from '@lingui/core/macro';
import type { PuzzleText } from '../../core/kind';
import { lettersUpTo, placeOf, type Move, type Position } from '../../core/puzzle';
import { separated } from '../../locales/format';
import { describeContents, nameOf } from './colours';
import { secondPour, tubeNudge, tubeReason } from './hints';
import type { HiddenFact, TubePuzzle, TubeRefusal } from './rules';
import { HIDDEN, isMixed, topOf } from './tube';

export function describeRefusal({ rule }: TubePuzzle, refusal: TubeRefusal): string {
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
    case 'hidden-top':
      return t`The colour on top of tube ${tube} is not known.`;
    case 'other-colour': {
      const colour = nameOf(refusal.colour);
      const onto = nameOf(refusal.onto);
      return rule === 'balls'
        ? t`You cannot put ${colour} on ${onto}.`
        : t`You cannot pour ${colour} on ${onto}.`;
    }
  }
}

export function describeMove({ rule }: TubePuzzle, before: Position, [from, to]: Move): string {
  const colour = nameOf(topOf(before[placeOf(from)]));
  return rule === 'balls'
    ? t`Move ${colour} from ${from} to ${to}`
    : t`Pour ${colour} from ${from} into ${to}`;
}

function describeObstacle(obstacle: HiddenFact | { readonly is: 'no-move' | 'no-room' }): string {
  const tube = 'letter' in obstacle ? obstacle.letter : '';
  switch (obstacle.is) {
    case 'no-move':
      return t`Nothing can be poured: no tube is empty, and none has room for a matching colour.`;
    case 'no-room':
      return t`However you pour, you run out of room before the colours are sorted.`;
    case 'uncover':
      return t`Some units are still hidden. Play ${{ moves: separated(obstacle.moves) }} to uncover one in tube ${tube}.`;
    case 'unnamed':
      return t`A hidden unit has come up in tube ${tube}. Write its colour in place of the ? to go on.`;
    case 'nothing-to-uncover':
      return t`Nothing more can be uncovered from here. Start the level again, with the colours that you have learned.`;
  }
}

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
  goal: () =>
    puzzle.endings.every(({ mostTubes }, colour) => mostTubes <= 1 || colour === HIDDEN)
      ? t`Sort each colour into one tube.`
      : t`Sort the colours into full tubes.`,
  move: (before, move) => describeMove(puzzle, before, move),
  caution: (before, move) => secondPour(puzzle, before, move),
  moveName: (move) => t`${{ from: move[0] }} to ${{ to: move[1] }}`,
  position: (position) => describeTubes(position, lettersUpTo(position.length)),
  changed: (after, [from, to]) => describeTubes(after, [from, to]),
  shortPosition: (position) => puzzle.write(position),
  aboutShortPositions: () =>
    t`A position lists the tubes, each from the bottom up, with a letter for each unit of colour. 0 is an empty tube.`,
  cells: (position) => position.map((tube) => puzzle.spell(tube) || '–'),
  refusal: (refusal: TubeRefusal) => describeRefusal(puzzle, refusal),
  reason: (solution) => tubeReason(puzzle, solution),
  nudge: (solution) => tubeNudge(puzzle, solution),
  obstacle: describeObstacle,
  instead({ sizes }: TubePuzzle) {
    const more = sizes.length - puzzle.sizes.length;
    if (sizes.at(-1) === 1) return t`Add a tube for one unit`;
    return plural(more, { one: 'Add an empty tube', other: 'Add # empty tubes' });
  },
  nearMiss: (position) =>
    position.some(isMixed) || puzzle.isSolved(position)
      ? undefined
      : puzzle.hasImpliedSizes
        ? t`Nearly there: a colour is still in more than one tube.`
        : t`Nearly there: every tube must end up full, or empty.`,
});
