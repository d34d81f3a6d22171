// Why a pour is made. Every reason is read off the shortest solution that the pour begins.
import { plural, t } from '@lingui/core/macro';
import { placeOf, type Position } from '../../core/puzzle';
import type { Solution } from '../../core/solution';
import { inOneLine } from '../../locales/format';
import { nameOf } from './colours';
import {
  afterPour,
  amountPoured,
  isFinished,
  isMixed,
  topOf,
  topRunOf,
  underTop,
  unitsOf,
  type Colour,
  type Tube,
  type TubePuzzle,
} from './rules';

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

function poursOf({ depth }: TubePuzzle, solution: Solution): Pour[] {
  let position = solution.positionAfter(0n);
  return solution.movesAfter(0n, Number(solution.length)).map(([from, to]) => {
    const [giver, taker] = [position[placeOf(from)], position[placeOf(to)]];
    const amount = amountPoured(giver, taker, depth);
    position = afterPour(position, placeOf(from), placeOf(to), amount);
    return {
      from,
      to,
      colour: topOf(giver),
      left: position[placeOf(from)],
      isWhole: amount === topRunOf(giver),
      isIntoEmpty: taker === 0,
      finishes: isFinished(position[placeOf(to)], depth),
      after: position,
    };
  });
}

const isBuried = (position: Position, colour: Colour): boolean =>
  position.some((tube) => unitsOf(underTop(tube)).includes(colour));

function describeEffect({ from, colour, left, isWhole, finishes, after }: Pour): string {
  const [poured, under] = [nameOf(colour), left === 0 ? '' : nameOf(topOf(left))];
  if (left === 0)
    return finishes ? t`This finishes ${poured} and frees tube ${from}.` : t`This frees tube ${from}.`;
  if (!isWhole) return t`Only some of the ${poured} fits.`;
  if (finishes) return t`This finishes ${poured} and uncovers ${under}.`;
  if (!isBuried(after, topOf(left))) return t`This uncovers the last ${under}.`;
  return isMixed(left) ? t`This uncovers ${under}.` : t`This leaves only ${under} in ${from}.`;
}

/** What the solution next does with the tube that was poured from. */
function describeUse(first: Pour, next: Pour): string {
  const [tube, colour, { from, to }] = [first.from, nameOf(next.colour), next];
  // A sentence that points at a colour in a tube must not point at one that is buried.
  const isOnTop = (letter: string): boolean => topOf(first.after[placeOf(letter)]) === next.colour;
  if (to === tube) {
    if (!isOnTop(from)) return t`Later, tube ${tube} takes ${colour} from tube ${from}.`;
    if (first.left === 0) return t`The ${colour} in ${from} will need it.`;
    return first.isWhole
      ? t`The ${colour} in ${from} will join it.`
      : t`That makes room for the ${colour} in ${from}.`;
  }
  if (!first.isWhole) return t`The rest will go to tube ${to}.`;
  if (next.isIntoEmpty) return t`The ${colour} will get a tube of its own.`;
  return isOnTop(to)
    ? t`It will join the ${colour} in ${to}.`
    : t`The ${colour} will go to tube ${to} later.`;
}

export function tubeReason(puzzle: TubePuzzle, solution: Solution): string {
  const [first, ...later] = poursOf(puzzle, solution);
  if (later.length === 0) return t`This finishes ${{ poured: nameOf(first.colour) }}, the last colour.`;
  const next = later.find(({ from, to }) => from === first.from || to === first.from);
  return inOneLine(describeEffect(first), next && describeUse(first, next));
}

/** The next milestone: a colour finished, or a tube freed. */
export function tubeNudge(puzzle: TubePuzzle, solution: Solution): string {
  const pours = poursOf(puzzle, solution);
  const moves = pours.findIndex(({ finishes, left }) => finishes || left === 0) + 1;
  const { finishes, colour, from } = pours[moves - 1];
  if (moves === 1)
    return finishes ? t`You can finish a colour right now.` : t`You can free a tube right now.`;
  const name = nameOf(colour);
  return finishes
    ? plural(moves, {
        one: `Aim to finish ${name}. That is # move away.`,
        other: `Aim to finish ${name}. That is # moves away.`,
      })
    : plural(moves, {
        one: `Aim to free tube ${from}. That is # move away.`,
        other: `Aim to free tube ${from}. That is # moves away.`,
      });
}
