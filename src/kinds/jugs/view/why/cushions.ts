// The edges of a billiard table. Along each, one jug is full or empty.
import { t } from '@lingui/core/macro';
import type { Cushion } from '../../../../controls/board/view';
import { letterOf, type Move, type Position } from '../../../../core/puzzle';
import type { JugPuzzle } from '../../rules';
import type { JugTable } from './tables';
import type { Way } from './ways';

interface Stop {
  readonly jug: number;
  readonly isFull: boolean;
}

/** What ended a move: the jug that took the water is full, or else the one that gave it is empty. */
export function stopOf({ capacities }: JugPuzzle, [from, to]: Move, after: Position): Stop {
  const filled = capacities.findIndex((size, jug) => letterOf(jug) === to && after[jug] === size);
  return filled >= 0
    ? { jug: filled, isFull: true }
    : { jug: capacities.findIndex((_, jug) => letterOf(jug) === from), isFull: false };
}

export function cushionsAt({ puzzle, layout, onTable }: JugTable, way: Way, step: number): Cushion[] {
  const stop = step > 0 ? stopOf(puzzle, way.moves[step - 1], way.positions[step]) : undefined;
  return puzzle.capacities.flatMap((size, index) =>
    [false, true].flatMap((isFull) => {
      const along = onTable.filter((position) => position[index] === (isFull ? size : 0));
      const jug = letterOf(index);
      if (along.length < 2) return [];
      return {
        from: layout.place(along[0]),
        to: layout.place(along[along.length - 1]),
        text: isFull ? t`${jug} full` : t`${jug} empty`,
        isHit: stop?.jug === index && stop.isFull === isFull,
      };
    }),
  );
}
