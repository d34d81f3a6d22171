// Finds the list among a text's lines. A line is a step, is set aside, or has the text refused.
import { namesIn, type ListedStep } from './dialect';
import { has, hasMove, isHeading, type Line } from './lines';
import type { TextLine } from './text';

/** One position, said to be where the list ends: "Final state: (3, 4)". */
export const isSummary = (read: Line): boolean =>
  has(read, 'final', 'title') && !hasMove(read) && read.claims.filter(({ is }) => is === 'row').length <= 1;

const isSetAsHeading = ({ text }: TextLine): boolean => /^\s*#|[:：*]\s*$/.test(text);

export const stepsOf = (lines: readonly TextLine[]): ListedStep[] =>
  lines.flatMap(({ number, read }) => read.claims.map((claim) => ({ line: number, claim })));

const FEWEST_ALIKE = 3;

function tally(lines: readonly TextLine[], keyOf: (read: Line) => string): (read: Line) => number {
  const counts = new Map<string, number>();
  for (const { read } of lines) counts.set(keyOf(read), (counts.get(keyOf(read)) ?? 0) + 1);
  return (read) => counts.get(keyOf(read)) ?? 0;
}

/** Lines that are understood as a whole, and those whose leftover is plainly the program's label for its steps. */
function stepLinesIn(lines: readonly TextLine[]): TextLine[] {
  const candidates = lines.filter(({ isAside }) => !isAside);
  const alike = tally(candidates, (read) => read.leftover + hasMove(read));
  const ofItsSort = tally(candidates, (read) => String(hasMove(read)));
  const understood = candidates.filter(({ read }) => !read.leftover && !isSummary(read));
  const steps = candidates.filter(
    ({ read }) =>
      !read.leftover ||
      (alike(read) >= FEWEST_ALIKE && 3 * alike(read) > 2 * ofItsSort(read)) ||
      // A whole list after its title: "Shortest path by BFS: (0, 0) -> (0, 5) -> (3, 2)".
      (read.claims.length >= FEWEST_ALIKE && has(read, 'title') && understood.length < 2),
  );
  const last = steps.findLastIndex(({ read }) => !isSummary(read));
  return steps.filter(
    ({ read }, index) => (index > last && has(read, 'final')) || !isSummary(read) || read.claims.length > 2,
  );
}

export interface List {
  readonly lines: readonly TextLine[];
  /** The first line that has to be understood, and is not. */
  readonly unclear?: TextLine;
  /**
   * The first line that was only guessed to be a step, or not to be one.
   * The guess stands only if the list is a solution.
   */
  readonly guessed?: TextLine;
  /** The lines just outside the list that have something like a step in them. */
  readonly neighbours: readonly TextLine[];
  /** The line just above the list and the one just below, where they may be steps in words that are not known. */
  readonly foreign: readonly (TextLine | undefined)[];
  /** The lines at which a title, a link or a new numbering begins another list. */
  readonly breaks: readonly number[];
}

/** The lines from the list's edge outward, as far as the first heading. */
function fringe(outward: readonly TextLine[]): readonly TextLine[] {
  const heading = outward.findIndex(({ read }) => isHeading(read));
  return heading < 0 ? outward : outward.slice(0, heading + 1);
}

function breaksIn(lines: readonly TextLine[], isStep: ReadonlySet<TextLine>): number[] {
  const breaks: number[] = [];
  let previous: Line | undefined;
  let isTitled = false;
  let ordinal = 0;
  for (const line of lines) {
    const { read } = line;
    isTitled ||=
      (has(read, 'title') && !(isStep.has(line) && isSummary(read))) ||
      (ordinal > 1 && (read.ordinal ?? 2) <= 1);
    ordinal = read.ordinal ?? ordinal;
    if (!isStep.has(line)) continue;
    if (previous && (isTitled || has(read, 'link') || has(previous, 'link'))) breaks.push(line.number);
    previous = read;
    isTitled = false;
  }
  return breaks;
}

/** Words with no figure or colon that would make them a label. */
const isForeign = ({ read, text }: TextLine): boolean =>
  /\p{L}/u.test(read.leftover.replaceAll('heading', '')) && !(isHeading(read) && /[\d:：]/.test(text));

const isOneHolding = ({ read: { claims } }: TextLine): boolean =>
  claims.length === 1 && namesIn(claims[0]).length === 1;

export function findList(lines: readonly TextLine[]): List {
  const steps = stepLinesIn(lines);
  const isStep = new Set(steps);
  const isAboveStep = new Set(lines.filter((_, index) => isStep.has(lines[index + 1])));
  // The start or the sizes often stand among the headings, apart from the rest.
  const head = steps.slice(0, steps.findIndex((line) => !isAboveStep.has(line)) + 1);
  const isApart =
    steps.length > head.length + 1 &&
    !head.some(({ read }) => hasMove(read)) &&
    (head.length === 1 || (head.length < 4 && head.every(isOneHolding)));
  const first = lines.indexOf(steps[isApart ? head.length : 0]);
  const last = lines.indexOf(steps.findLast(({ read }) => !isSummary(read)) ?? steps[0]);
  const moves = steps.filter(({ read }) => hasMove(read));
  const isAmongMoves = ({ number }: TextLine): boolean =>
    number > moves[0]?.number && number < moves[moves.length - 1].number;

  const others = (part: readonly TextLine[]): TextLine[] => part.filter((line) => !isStep.has(line));
  const before = fringe(others(lines.slice(0, first < 0 ? undefined : first)).toReversed());
  const after = fringe(first < 0 ? [] : others(lines.slice(last + 1)));
  const within = others(lines.slice(first + 1, Math.max(last, 0)));
  const repeats = tally(within, ({ shape }) => shape);

  const isNumbered = steps.some(({ read }) => read.ordinal !== undefined);
  const looksLikeStep = (read: Line): boolean =>
    read.looksLikeStep || (isNumbered && read.ordinal !== undefined);
  const isUnclearOutside = ({ read }: TextLine): boolean =>
    read.leftover !== '' && looksLikeStep(read) && !isHeading(read);
  const isUnclearWithin = (line: TextLine): boolean => {
    const { read } = line;
    if (!read.leftover) return false;
    if (has(read, 'error') || (has(read, 'not') && read.looksLikeStep)) return true;
    // "Expected:" and "Could not reach:" cast doubt on the steps below them.
    if (has(read, 'not', 'given') && isAboveStep.has(line) && !read.claims[0] && repeats(read) < 2)
      return true;
    if (/^(?:heading|given) [^~]*$/.test(read.leftover) && !hasMove(read)) return false;
    // "Move 2 discs to B:" heads the moves that follow it. Without the colon it would be one of them.
    if (isSetAsHeading(line) && (isHeading(read) || (read.claims.length === 0 && !isSetAsHeading(steps[0]))))
      return false;
    if (!isAmongMoves(line)) return looksLikeStep(read) && (repeats(read) < FEWEST_ALIKE || hasMove(read));
    return looksLikeStep(read) || (repeats(read) < 2 && /\p{L}/u.test(read.leftover));
  };
  const isUnclearAfter = (line: TextLine, index: number): boolean =>
    isUnclearOutside(line) ||
    (has(line.read, 'not', 'error') && hasMove(line.read)) ||
    (index === 0 && has(line.read, 'error') && !has(line.read, 'not', 'heading'));
  // A plain label is only the program's layout, and so is what comes with most steps in words that are all known.
  const isLayout = ({ read, text }: TextLine): boolean =>
    !/[\p{L}\d]/u.test(text) ||
    (!read.shape.includes('~') &&
      (repeats(read) > Math.max(1, moves.length / 2) || !/#|next|given/.test(read.shape)));

  return {
    lines: steps,
    unclear: before.findLast(isUnclearOutside) ?? within.find(isUnclearWithin) ?? after.find(isUnclearAfter),
    guessed:
      steps.find(({ read }) => read.leftover && !has(read, 'title')) ??
      within.find((line) => !isLayout(line)) ??
      before.find(({ read }) => read.leftover.includes('opening')),
    neighbours: [before, after].flatMap((side) => side.find(({ read }) => read.claims.length > 0) ?? []),
    foreign: [before, after].map(([nearest]) => (nearest && isForeign(nearest) ? nearest : undefined)),
    breaks: breaksIn(lines, isStep),
  };
}
