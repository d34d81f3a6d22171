// A way through a colour sort, with a mark under every piece that still has to move.
import { placeOf, type Move, type Position } from '../../../../core/puzzle';
import { unwrap } from '../../../../core/result';
import { canEndIn } from '../../endings';
import type { TubePuzzle } from '../../rules';
import { unitsOf, type Colour } from '../../tube';

export interface MarkedUnit {
  /** It keeps this from move to move. */
  readonly id: number;
  readonly colour: Colour;
  readonly isMarked: boolean;
}

export interface Stage {
  readonly position: Position;
  /** Each tube's units, bottom first. */
  readonly tubes: readonly (readonly MarkedUnit[])[];
  readonly marks: number;
  /** The move that led here, and how many units it carried. */
  readonly move?: Move;
  readonly carried: number;
}

/** The length of the run at the bottom of a tube. */
function bottomRunOf(units: readonly Colour[]): number {
  const change = units.findIndex((colour) => colour !== units[0]);
  return change < 0 ? units.length : change;
}

/** The tubes whose bottom run may stay. Where a colour has too many, they are those that the way empties last. */
function homesAt(
  { endings, sizes, rule }: TubePuzzle,
  [position, ...later]: readonly Position[],
): Set<number> {
  const bottoms = position.map((tube, place) => {
    const units = unitsOf(tube);
    const emptied = later.findIndex((each) => each[place] === 0);
    return {
      place,
      colour: units.at(0),
      pieces: rule === 'balls' ? bottomRunOf(units) : 1,
      lasts: emptied < 0 ? later.length : emptied,
    };
  });
  return new Set(
    endings.flatMap((ending, wanted) =>
      bottoms
        .filter(({ colour, place }) => colour === wanted && canEndIn(ending, sizes[place]))
        .toSorted((a, b) => b.pieces - a.pieces || b.lasts - a.lasts)
        .slice(0, ending.mostTubes)
        .map(({ place }) => place),
    ),
  );
}

/** A piece is a run of water, or one ball. */
function markedUnits(puzzle: TubePuzzle, units: readonly Colour[], isHome: boolean): boolean[] {
  const staying = isHome ? bottomRunOf(units) : 0;
  return units.map(
    (colour, height) => height >= staying && (puzzle.rule === 'balls' || colour !== units[height - 1]),
  );
}

/** From the start, so there is one more of these than of moves. */
export function stagesAlong(puzzle: TubePuzzle, moves: readonly Move[]): Stage[] {
  const positions = [puzzle.start];
  const amounts = [0];
  const ids = [
    puzzle.start.map((tube, place) => unitsOf(tube).map((_, height) => place * puzzle.largestSize + height)),
  ];
  for (const [step, move] of moves.entries()) {
    const [from, to] = Array.from(move, placeOf);
    const amount = puzzle.amountMoved(positions[step], from, to);
    const giver = ids[step][from];
    amounts.push(amount);
    positions.push(unwrap(puzzle.play(positions[step], move)));
    ids.push(
      ids[step].with(from, giver.slice(0, -amount)).with(to, [...ids[step][to], ...giver.slice(-amount)]),
    );
  }
  return positions.map((position, step) => {
    const homes = homesAt(puzzle, positions.slice(step));
    const tubes = position.map(unitsOf).map((units, place) =>
      markedUnits(puzzle, units, homes.has(place)).map((isMarked, height) => ({
        id: ids[step][place][height],
        colour: units[height],
        isMarked,
      })),
    );
    const marks = tubes.flat().filter(({ isMarked }) => isMarked).length;
    return { position, tubes, marks, move: step > 0 ? moves[step - 1] : undefined, carried: amounts[step] };
  });
}

/** A move that clears no mark only makes room, and now and then it has to add a mark to do so. */
export type Effect = 'clears' | 'makes-room' | 'adds';

export const effectsAlong = (stages: readonly Stage[]): Effect[] =>
  stages.slice(1).map(({ marks }, before) => {
    if (marks === stages[before].marks) return 'makes-room';
    return marks < stages[before].marks ? 'clears' : 'adds';
  });

const markedIds = ({ tubes }: Stage): number[] =>
  tubes.flat().flatMap(({ id, isMarked }) => (isMarked ? id : []));

/** Whether a move has left a mark on a unit that had none. */
export function hasNewMark(before: Stage, after: Stage): boolean {
  const known = new Set(markedIds(before));
  return markedIds(after).some((id) => !known.has(id));
}
