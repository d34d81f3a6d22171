// What the player learns by uncovering a hidden unit in the other game.
import { splitFields } from '../../core/fields';
import type { Move, Position } from '../../core/puzzle';
import { unwrap } from '../../core/result';
import { withUnitAt, type Slot } from '../../kinds/tubes/grid';
import { readTubePuzzle } from '../../kinds/tubes/notation';
import { TubePuzzle } from '../../kinds/tubes/rules';
import { heightOf, HIDDEN, topOf, withoutUnits, withUnit, type Colour } from '../../kinds/tubes/tube';
import { levelOf, type Copy } from './copy';

/** Moves that end by uncovering a unit. */
export interface Probe {
  readonly puzzle: TubePuzzle;
  readonly moves: readonly Move[];
  /** Before each move, and after the last. */
  readonly positions: readonly Position[];
  readonly end: Position;
  readonly slot: Slot;
}

export function probeOf(puzzle: TubePuzzle, moves: readonly Move[]): Probe {
  const positions = [puzzle.start];
  for (const [step, move] of moves.entries()) positions.push(unwrap(puzzle.play(positions[step], move)));
  const end = positions[moves.length];
  const tube = end.findIndex((each) => topOf(each) === HIDDEN);
  return { puzzle, moves, positions, end, slot: { tube, height: heightOf(end[tube]) - 1 } };
}

/** The copy once the player has said what came up. Nothing where the counts rule that colour out. */
export function withAnswer(
  copy: Copy,
  { puzzle, positions, end, slot }: Probe,
  colour: Colour,
): Copy | undefined {
  const { tube, height } = slot;
  const stillCovered = puzzle.covered?.map((count, place) =>
    Math.max(0, Math.min(count, ...positions.map((position) => heightOf(position[place]) - 1))),
  );
  const start = end.with(tube, withUnit(withoutUnits(end[tube], 1), colour));
  // Reading it back checks the counts, and fills in the rest once that is certain.
  const { notation } = new TubePuzzle(start, puzzle.sizes, { rule: puzzle.rule, covered: stillCovered });
  const reached = readTubePuzzle({ sizes: puzzle.sizes.join(), ...unwrap(splitFields(notation)) });
  if (!reached.ok) return undefined;
  // A hidden unit has never moved, so it has the same place in the level at its start.
  const covered = copy.covered ?? puzzle.sizes.map(() => 0);
  return {
    ...copy,
    grid: withUnitAt(copy.grid, slot, colour),
    covered: covered.with(tube, Math.max(covered[tube], height + 1)),
    reached: reached.value,
  };
}

/** Back at the start, with all that was learned. Once nothing is left to uncover, it is a level like any other. */
export function restarted(copy: Copy): Copy {
  const level = levelOf(copy);
  return { ...copy, reached: level.ok && level.value.hasHidden ? level.value : undefined };
}
