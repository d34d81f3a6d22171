// Why a move is made. Every reason is read off the shortest solution that the move begins.
// A colour has its symbol with it the first time that it is named.
import { plural, t } from '@lingui/core/macro';
import { placeOf, type Move, type Position } from '../../core/puzzle';
import { unwrap } from '../../core/result';
import type { Solution } from '../../core/solution';
import { inOneLine } from '../../locales/format';
import { nameOf, nameWithSymbol } from './colours';
import type { TubePuzzle } from './rules';
import { isMixed, topOf, underTop, unitsOf, type Colour, type Tube } from './tube';

interface Pour {
  readonly from: string;
  readonly to: string;
  readonly colour: Colour;
  /** What is left in the tube that was poured from. */
  readonly left: Tube;
  readonly isWhole: boolean;
  readonly isIntoEmpty: boolean;
  readonly finishes: boolean;
  readonly after: Position;
}

function poursOf(puzzle: TubePuzzle, solution: Solution): Pour[] {
  let position = solution.positionAfter(0n);
  return solution.movesAfter(0n, Number(solution.length)).map((move) => {
    const [from, to] = move;
    const colour = topOf(position[placeOf(from)]);
    const isIntoEmpty = position[placeOf(to)] === 0;
    position = unwrap(puzzle.play(position, move));
    const left = position[placeOf(from)];
    const finishes = puzzle.isFinished(position[placeOf(to)], placeOf(to));
    return {
      from,
      to,
      colour,
      left,
      isWhole: topOf(left) !== colour,
      isIntoEmpty,
      finishes,
      after: position,
    };
  });
}

const isBuried = (position: Position, colour: Colour): boolean =>
  position.some((tube) => unitsOf(underTop(tube)).includes(colour));

function describeEffect(
  { rule }: TubePuzzle,
  { from, to, colour, left, isWhole, finishes, after }: Pour,
): string {
  const poured = nameWithSymbol(colour);
  if (left === 0)
    return finishes
      ? t`This fills ${to} with ${poured} and frees ${from}.`
      : t`Moving ${poured} frees tube ${from}.`;
  if (!isWhole)
    return rule === 'balls' ? t`There is more ${poured} under it.` : t`Only some of the ${poured} fits.`;
  const under = nameWithSymbol(topOf(left));
  if (finishes) return t`This finishes ${to} and uncovers ${under}.`;
  if (!isBuried(after, topOf(left))) return t`This uncovers the last ${under}.`;
  return isMixed(left) ? t`This uncovers ${under}.` : t`This leaves only ${under} in ${from}.`;
}

/** What the solution next does with the tube that was poured from. */
function describeUse(first: Pour, next: Pour): string {
  const tube = first.from;
  const { from, to } = next;
  const isNamed = first.left !== 0 || next.colour === first.colour;
  const colour = isNamed ? nameOf(next.colour) : nameWithSymbol(next.colour);
  // A sentence that points at a colour in a tube must not point at one that is buried.
  const isOnTop = (letter: string): boolean => topOf(first.after[placeOf(letter)]) === next.colour;
  if (to === tube) {
    if (!isOnTop(from)) return t`Later, ${tube} takes ${colour} from ${from}.`;
    if (first.left === 0) return t`The ${colour} in ${from} will need it.`;
    return first.isWhole
      ? t`The ${colour} in ${from} will go on top.`
      : t`That makes room for the ${colour} in ${from}.`;
  }
  if (!first.isWhole) return t`More will go to tube ${to}.`;
  if (next.isIntoEmpty) return t`The ${colour} will get its own tube.`;
  return isOnTop(to) ? t`The ${colour} will join that in ${to}.` : t`The ${colour} will go to ${to} later.`;
}

/** Another game pours only what it shows, and the pour takes a unit that it may not have shown yet. */
export function secondPour(puzzle: TubePuzzle, before: Position, move: Move): string | undefined {
  const from = placeOf(move);
  const units = unitsOf(before[from]);
  const atStart = unitsOf(puzzle.start[from]);
  const lowest = units.length - puzzle.amountMoved(before, from, placeOf(move[1]));
  // A unit stays hidden until the one above it has gone.
  const mayBeHidden =
    lowest < (puzzle.covered?.[from] ?? 0) &&
    lowest + 1 < units.length &&
    units.slice(0, lowest + 2).every((unit, height) => unit === atStart[height]);
  return mayBeHidden
    ? t`This may need a second pour, as more ${{ colour: nameWithSymbol(topOf(before[from])) }} is hidden in ${{ from: move[0] }}.`
    : undefined;
}

export function tubeReason(puzzle: TubePuzzle, solution: Solution): string {
  const [first, ...later] = poursOf(puzzle, solution);
  const caution = secondPour(puzzle, solution.positionAfter(0n), first.from + first.to);
  if (caution) return caution;
  if (later.length === 0) return t`With this ${{ poured: nameWithSymbol(first.colour) }}, all is sorted.`;
  const next = later.find(({ from, to }) => from === first.from || to === first.from);
  return inOneLine(describeEffect(puzzle, first), next && describeUse(first, next));
}

/** The next milestone: a tube finished, or freed. */
export function tubeNudge(puzzle: TubePuzzle, solution: Solution): string {
  const pours = poursOf(puzzle, solution);
  const moves = pours.findIndex(({ finishes, left }) => finishes || left === 0) + 1;
  const { finishes, colour, from } = pours[moves - 1];
  if (moves === 1) return finishes ? t`You can finish a tube right now.` : t`You can free a tube right now.`;
  const name = nameWithSymbol(colour);
  return finishes
    ? plural(moves, {
        one: `Aim to fill a tube with ${name}. That is # move away.`,
        other: `Aim to fill a tube with ${name}. That is # moves away.`,
      })
    : plural(moves, {
        one: `Aim to free tube ${from}. That is # move away.`,
        other: `Aim to free tube ${from}. That is # moves away.`,
      });
}
