// Doubts about where a list begins and ends, which are settled by playing it more than one way.
import { lastStep } from '../core/history';
import { lettersUpTo, type Puzzle } from '../core/puzzle';
import { withWholePositions, type Dialect, type ListedStep } from './dialect';
import { hasMove, isHeading, type Line } from './lines';
import { isSummary, stepsOf, type List } from './list';
import { solves, type ListProblem, type Reading } from './reading';
import { readingsOf } from './settle';
import { numbersIn } from './templates';
import type { TextLine } from './text';

/** Lists that the text itself keeps apart. One position alone, as a start or a summary, is no list. */
export function separateLists(
  { lines, breaks }: List,
  steps: readonly ListedStep[],
): ListProblem | undefined {
  const pieces: ListedStep[][] = [[]];
  for (const step of steps) {
    while (step.line >= breaks[pieces.length - 1]) pieces.push([]);
    pieces[pieces.length - 1].push(step);
  }
  const lists = pieces.filter((piece) => piece.length > 1 || piece[0]?.claim.is === 'move');
  const links = lines.flatMap(({ read }) => read.labels.filter((label) => label === 'link'));
  const count = Math.max(lists.length, links.length);
  return count > 1 ? { is: 'several-lists', count, line: (lists[1] ?? steps)[0].line } : undefined;
}

const MOST_COUNTED_LISTS = 8;

/** Whether a number appears in the puzzle's notation, as a size or a goal does. */
export const isGiven = (puzzle: Puzzle, number: number): boolean =>
  numbersIn(puzzle.notation).includes(number);

const wordsOf = ({ shape }: Line): string => shape.replace(/[#(),] /g, '');

/** In lines, so it is 1 between steps with nothing between them. */
const gapBefore = (steps: readonly ListedStep[], index: number): number =>
  steps[index].line - (steps[index - 1].lastLine ?? steps[index - 1].line);

/** Plays lists of one puzzle, and their variants. */
export class Trial<P extends Puzzle> {
  constructor(
    private readonly puzzle: P,
    private readonly dialect: Dialect<P>,
    private readonly order: readonly string[] = lettersUpTo(dialect.placesIn(puzzle)),
  ) {}

  stepsIn(lines: readonly TextLine[]): readonly ListedStep[] {
    const places = this.order.length;
    const joined = withWholePositions(stepsOf(lines), places);
    // Before the list begins, "A = 3" is more likely a size than part of a position.
    const first = joined.findIndex(
      ({ claim }) => claim.is !== 'position' || claim.holdings.length === places,
    );
    const steps = first < 0 ? [] : joined.slice(first);
    return this.dialect.reconcile?.(this.puzzle, steps, this.order) ?? steps;
  }

  play(steps: readonly ListedStep[]): Reading[] {
    return readingsOf(this.puzzle, this.dialect, steps, this.order);
  }

  private playLines(lines: readonly TextLine[]): Reading {
    return this.play(this.stepsIn(lines))[0];
  }

  /**
   * Scores how well the list plays.
   * Any solution beats the rest, and of two solutions the one with fewer notes wins.
   */
  fitOf(lines: readonly TextLine[]): number {
    const readings = this.play(this.stepsIn(this.withoutTask(lines)));
    const solution = readings.find((reading) => solves(this.puzzle, reading));
    return solution ? Number.MAX_SAFE_INTEGER - solution.notes.length : readings[0].history.length;
  }

  /** The steps that follow a solution, where a gap sets them apart or they reach the goal from the start. */
  private nextList(steps: readonly ListedStep[], { overrun }: Reading): [ListedStep[], Reading] | undefined {
    if (overrun === undefined || overrun === steps.length - 1) return undefined;
    const gap = gapBefore(steps, overrun);
    const earlier = steps.slice(1, overrun).map((_, index) => gapBefore(steps, index + 1));
    const isApart =
      steps.slice(0, overrun).filter(({ claim }) => claim.is === steps[overrun].claim.is).length > 1 &&
      earlier.every((each) => each < gap);
    const rest = steps.slice(overrun);
    const [reading] = this.play(rest);
    const isList =
      reading.history.length > 2 && (solves(this.puzzle, reading) || reading.overrun !== undefined);
    return isList || isApart ? [rest, reading] : undefined;
  }

  /** Lists that only playing tells apart: paragraphs whose last plays well by itself, or solutions in a row. */
  joinedLists(steps: readonly ListedStep[], reading: Reading): ListProblem | undefined {
    const starts = [...steps.keys()].filter((index) => index > 1 && gapBefore(steps, index) > 1);
    const last = steps.slice(starts.at(-1));
    const areParagraphs =
      starts.length > 0 &&
      last.filter(({ claim }) => claim.is === steps[0].claim.is).length > 2 &&
      !starts.some((index, each) => starts[each + 1] === index + 1);
    const [alone] = areParagraphs ? this.play(last) : [];
    if (alone && (solves(this.puzzle, alone) || !(alone.error || solves(this.puzzle, reading))))
      return { is: 'several-lists', count: starts.length + 1, line: steps[starts[0]].line };

    let next = this.nextList(steps, reading);
    const line = next?.[0][0].line;
    let count = 1;
    for (; next && count < MOST_COUNTED_LISTS; count++) next = this.nextList(...next);
    if (count === 1) return undefined;
    return next ? { is: 'second-list', line } : { is: 'several-lists', count, line };
  }

  /** The list as it plays without a line at its end that sums it up, or is like no other. */
  private withoutOdd(lines: readonly TextLine[], odd: TextLine): Reading | undefined {
    const rest = lines.filter((line) => line !== odd);
    const isUnlike = ({ read }: TextLine): boolean =>
      read.phrase === odd.read.phrase &&
      wordsOf(read) === wordsOf(rest[0].read) &&
      wordsOf(read) !== wordsOf(odd.read);
    const isAmongMoves =
      !hasMove(odd.read) && rest.length > 1 && rest.slice(1).every(({ read }) => hasMove(read));
    const isOdd =
      (isSummary(odd.read) || isAmongMoves || rest.every(isUnlike)) && stepsOf(rest.slice(0, 2)).length > 1;
    return isOdd ? this.playLines(rest) : undefined;
  }

  /**
   * "Move from A to C" above a whole solution in other words states the task. A path that runs backwards may have
   * its start above it too.
   */
  withoutTask(lines: readonly TextLine[]): readonly TextLine[] {
    const rest = lines.length > 0 ? this.withoutOdd(lines, lines[0]) : undefined;
    const isTask = rest && (hasMove(lines[0].read) || rest.notes.some(({ is }) => is === 'backwards'));
    return isTask && solves(this.puzzle, rest) && this.playLines(lines).error ? lines.slice(1) : lines;
  }

  /** A line at the list's edge that may have been taken the wrong way, where the verdict turns on it. */
  doubtfulEdge(lines: readonly TextLine[], list: List, reading: Reading): TextLine | undefined {
    const [above, below] = list.foreign;
    const isSolved = solves(this.puzzle, reading);
    const { history } = reading;
    const { length } = history;
    const isBetter = (other?: Reading): boolean =>
      other !== undefined &&
      (solves(this.puzzle, other)
        ? !isSolved || other.history.length < length
        : other.history.length > length + 1);
    // With three discs, "Move 2 discs from A to B" is not the task restated.
    const isOtherTask = ({ text, read }: TextLine): boolean =>
      hasMove(read) &&
      read.leftover.includes('#') &&
      !numbersIn(text).some((number) => isGiven(this.puzzle, number));
    const isMissed = (line: TextLine): boolean =>
      !isSolved &&
      (isOtherTask(line) ||
        isBetter(this.playLines(line.number < lines[0].number ? [line, ...lines] : [...lines, line])));
    // A menu has each of the puzzle's moves once, whether or not it changes anything.
    const opening = history.slice(1, this.puzzle.moves.length + 1);
    const isMenu =
      new Set(opening.map(({ move }) => move)).size === this.puzzle.moves.length &&
      opening.some(({ position }, index) => position === history[index].position);
    if (isMenu) return lines[0];
    const isOneShort = this.puzzle.moves.some((move) => {
      const played = this.puzzle.play(lastStep(history).position, move);
      return played.ok && this.puzzle.isSolved(played.value);
    });
    return (
      list.neighbours.find(isMissed) ??
      // A list that begins badly or stops short may have a first or last step that was not recognised.
      (!isSolved && (length === 1 || reading.idleMoves?.[0] === 1) ? above : undefined) ??
      (below && !isSolved && !reading.error && (isOneShort || !isHeading(below.read)) ? below : undefined) ??
      [lines[0], lines[lines.length - 1]].find((line) => isBetter(this.withoutOdd(lines, line)))
    );
  }
}
