// Reads anyone's list of moves or positions. It gives a verdict only on a text that it has understood.
import { firstStep, lastStep } from '../core/history';
import type { Puzzle } from '../core/puzzle';
import { withWholePositions, type Dialect, type ListedStep } from './dialect';
import { claimOfImpossible, signOfNoAnswer } from './impossible';
import { lineReader, type Line } from './lines';
import { findList, hasMove, isSummary, linesOf, stepsOf, type List, type TextLine } from './list';
import { solves, type Fault, type Reading, type Transcript } from './reading';
import { readingsOf } from './settle';
import { folded, numbersIn } from './templates';

/** In characters: a hundred for each of the most moves. */
export const LONGEST_LIST = 10_000_000;

/** Text has a stray control character at most, but for a terminal's colours. */
const BINARY = /(?:[^\P{Cc}\s\x80-\x9f](?!\[)[^]{0,200}?){2}/u;
/** UTF-16 without a byte-order mark, read as UTF-8, has a zero beside each letter. */
const WIDE = /^\p{Cc}?(?:[ -~\r\n]\p{Cc}){3}/u;

/** What keeps a text from being read at all. */
export function faultInText(text: string): Fault | undefined {
  if (text.length > LONGEST_LIST) return { is: 'too-long', most: LONGEST_LIST };
  if (BINARY.test(text)) return { is: WIDE.test(text) ? 'encoding' : 'binary' };
  return /\S/.test(text) ? undefined : { is: 'empty' };
}

const quoting = (
  is: 'not-a-step' | 'odd-row' | 'objection' | 'no-answer',
  { number, text }: TextLine,
): Fault => ({
  is,
  line: number,
  text: text.trim().slice(0, 100),
});

function unclearLine(line: TextLine): Fault {
  const { read } = line;
  const objects = read.labels.includes('error') || (read.labels.includes('not') && read.claims.length > 0);
  return quoting(objects ? 'objection' : 'not-a-step', line);
}

/** All the moves and then all the positions, or the other way round, tell one story twice. */
function interleaved(steps: readonly ListedStep[]): readonly ListedStep[] | undefined {
  const moves = steps.filter(({ claim }) => claim.is === 'move');
  const positions = steps.filter(({ claim }) => claim.is === 'position');
  const starts = positions.length - moves.length;
  const turns = steps.filter(({ claim }, index) => index > 0 && claim.is !== steps[index - 1].claim.is);
  if (turns.length !== 1 || moves.length < 2 || (starts !== 0 && starts !== 1)) return undefined;
  return positions.flatMap((position, index) =>
    index < starts ? [position] : [moves[index - starts], position],
  );
}

/** Lists that the text itself keeps apart. One position alone, as a start or a summary, is no list. */
function separateLists({ lines, breaks }: List, steps: readonly ListedStep[]): Fault | undefined {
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

const isGiven = (puzzle: Puzzle, number: number): boolean => numbersIn(puzzle.notation).includes(number);

const wordsOf = ({ shape }: Line): string => shape.replace(/[#(),] /g, '');

/** In lines, so it is 1 between steps with nothing between them. */
const gapBefore = (steps: readonly ListedStep[], index: number): number =>
  steps[index].line - (steps[index - 1].lastLine ?? steps[index - 1].line);

/** The judgement of one text's list, with the doubts that can only be settled by playing it another way. */
class Trial<P extends Puzzle> {
  constructor(
    private readonly puzzle: P,
    private readonly dialect: Dialect<P>,
  ) {}

  stepsIn(lines: readonly TextLine[]): readonly ListedStep[] {
    const places = this.dialect.placesIn(this.puzzle);
    const joined = withWholePositions(stepsOf(lines), places);
    // Before the list begins, "A = 3" is more likely a size than part of a position.
    const first = joined.findIndex(
      ({ claim }) => claim.is !== 'position' || claim.holdings.length === places,
    );
    const steps = first < 0 ? [] : joined.slice(first);
    return this.dialect.reconcile?.(this.puzzle, steps) ?? steps;
  }

  play(steps: readonly ListedStep[]): Reading[] {
    return readingsOf(this.puzzle, this.dialect, steps);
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

  /** Lists that only playing tells apart: paragraphs of which the last is a solution by itself, or solutions in a row. */
  joinedLists(steps: readonly ListedStep[], reading: Reading): Fault | undefined {
    const starts = [...steps.keys()].filter((index) => index > 1 && gapBefore(steps, index) > 1);
    const last = steps.slice(starts.at(-1));
    const areParagraphs =
      starts.length > 0 &&
      last.filter(({ claim }) => claim.is === steps[0].claim.is).length > 2 &&
      !starts.some((index, each) => starts[each + 1] === index + 1);
    if (areParagraphs && solves(this.puzzle, this.play(last)[0]))
      return { is: 'several-lists', count: starts.length + 1, line: steps[starts[0]].line };

    let next = this.nextList(steps, reading);
    const line = next?.[0][0].line;
    let count = 1;
    for (; next && count < MOST_COUNTED_LISTS; count++) next = this.nextList(...next);
    if (count === 1) return undefined;
    return next ? { is: 'second-list', line } : { is: 'several-lists', count, line };
  }

  private playLines(lines: readonly TextLine[]): Reading {
    return this.play(this.stepsIn(lines))[0];
  }

  /** The list as it plays without a line at its end that sums it up, or is worded like no other. */
  private withoutOdd(lines: readonly TextLine[], odd: TextLine): Reading | undefined {
    const rest = lines.filter((line) => line !== odd);
    const isUnlike = ({ read }: TextLine): boolean =>
      read.phrase === odd.read.phrase &&
      wordsOf(read) === wordsOf(rest[0].read) &&
      wordsOf(read) !== wordsOf(odd.read);
    const isOdd = (isSummary(odd.read) || rest.every(isUnlike)) && stepsOf(rest.slice(0, 2)).length > 1;
    return isOdd ? this.playLines(rest) : undefined;
  }

  /** "Move from A to C" above a whole solution in other words states the task. A path that runs backwards may have its start above it too. */
  withoutTask(lines: readonly TextLine[]): readonly TextLine[] {
    const rest = lines.length > 0 ? this.withoutOdd(lines, lines[0]) : undefined;
    const isHeading = rest && (hasMove(lines[0].read) || rest.notes.some(({ is }) => is === 'backwards'));
    return isHeading && solves(this.puzzle, rest) && this.playLines(lines).fault ? lines.slice(1) : lines;
  }

  /** A line at the list's edge that may have been taken the wrong way, where the verdict turns on it. */
  doubtfulEdge(
    lines: readonly TextLine[],
    neighbours: readonly TextLine[],
    reading: Reading,
  ): TextLine | undefined {
    const isSolved = solves(this.puzzle, reading);
    const { length } = reading.history;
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
    return (
      neighbours.find(isMissed) ??
      [lines[0], lines[lines.length - 1]].find((line) => isBetter(this.withoutOdd(lines, line)))
    );
  }
}

const COUNT = /^\W{0,3}(?<!-)(\d{1,30})( moves?| steps?)?\W{0,3}$/i;

const countOf = (line?: TextLine): RegExpExecArray | null =>
  COUNT.exec(folded(line?.text.slice(0, 99) ?? ''));

interface Count {
  readonly line: TextLine;
  readonly claimed: bigint;
  /** A judge would refuse the list if the count were wrong. */
  readonly isBinding: boolean;
}

/** A number alone, straight above the moves, is their count. Outside a judge's form it may echo the input. */
function countIn(
  puzzle: Puzzle,
  lines: readonly TextLine[],
  steps: readonly ListedStep[],
): Count | undefined {
  const moves = steps.flatMap(({ claim }) => (claim.is === 'move' ? claim : []));
  const isForJudge = moves.length > 0 && moves.every(({ form }) => form === 'judge');
  const above = lines.findIndex(({ number }) => number === steps[0]?.line) - 1;
  const isTyped = countOf(lines[above - 1]) || /[:?]\s*$/.test(lines[above - 1]?.text ?? '');
  const index = isForJudge && !isTyped && countOf(lines[above]) ? above : 0;
  const [, digits, noun] = (above !== -1 && countOf(lines[index])) || [];
  if (!digits) return undefined;
  const mayBeEcho = !isForJudge && isGiven(puzzle, Number(digits));
  return {
    line: lines[index],
    claimed: BigInt(digits),
    isBinding: index === above && moves.length > 0 && !noun && !mayBeEcho,
  };
}

function skippedLines(
  lines: readonly TextLine[],
  steps: readonly ListedStep[],
  kept: readonly unknown[],
): number[] {
  const used = new Set<number>();
  for (const { line, lastLine = line } of steps)
    for (let each = line; each <= lastLine; each++) used.add(each);
  return lines
    .filter((line) => !used.has(line.number) && !kept.includes(line))
    .flatMap(({ number, lastNumber }) =>
      Array.from({ length: lastNumber - number + 1 }, (_, more) => number + more),
    );
}

/** `onProgress` is called for each line that has to be read. */
export function readTranscript<P extends Puzzle>(
  puzzle: P,
  dialect: Dialect<P>,
  text: string,
  onProgress?: () => void,
): Transcript {
  const start = { history: [firstStep(puzzle)], notes: [] };
  const unfit = faultInText(text);
  const readLine = lineReader(puzzle, dialect, onProgress);
  const all = unfit ? ({ ok: false, fault: unfit } as const) : linesOf(text, readLine);
  if (!all.ok) return { readings: [{ ...start, fault: all.fault }], skipped: [] };

  const lines = all.value;
  const givingUp = claimOfImpossible(lines);
  const list = findList(lines.filter((line) => line !== givingUp));
  const trial = new Trial(puzzle, dialect);
  const stepLines = trial.withoutTask(list.lines);
  const listed = trial.stepsIn(stepLines);
  const steps = interleaved(listed) ?? listed;
  const count = countIn(puzzle, lines, steps);
  const claimedCount = count?.claimed;
  const skipped = skippedLines(lines, steps, [givingUp, count?.line]);
  const refuse = (fault: Fault): Transcript => ({
    readings: [{ ...start, fault: isGarbled(text) ? { is: 'encoding' } : fault }],
    skipped: skipped.filter((line) => line !== fault.line),
  });
  const lineAt = (number?: number): TextLine => lines.find((line) => line.number === number) ?? lines[0];

  const row = steps.find(({ claim }) => claim.is === 'row');
  const excuse = givingUp && signOfNoAnswer(lines);
  if (excuse && steps.length === 0) return refuse(quoting('no-answer', excuse));
  if (givingUp && steps.length === 0) return { readings: [start], skipped, saysImpossible: true };
  const several = steps === listed ? separateLists(list, steps) : undefined;
  if (several) return refuse(several);
  if (list.unclear) return refuse(unclearLine(list.unclear));
  if (row) return refuse(quoting('odd-row', lineAt(row.line)));
  if (steps.length === 0)
    return claimedCount === 0n && !lines.slice(1).some((line) => /^\s*\d/.test(line.text))
      ? { readings: [start], skipped, claimedCount }
      : refuse({ is: 'no-steps' });

  const readings = trial.play(steps);
  const [reading] = readings;
  const isSolved = readings.some((each) => solves(puzzle, each));
  if (givingUp)
    return isSolved || excuse || (reading.fault && reading.fault.is !== 'search-order')
      ? refuse({ is: 'steps-and-impossible', line: givingUp.number })
      : { readings: [start], skipped, saysImpossible: true };
  if (reading.fault?.is === 'not-a-step') return refuse(unclearLine(lineAt(reading.fault.line)));
  const joined = trial.joinedLists(steps, reading);
  if (joined) return refuse(joined);
  const isGuessRefuted = !isSolved && reading.fault?.is !== 'search-order';
  const doubtful =
    (isGuessRefuted && list.guessed) || trial.doubtfulEdge(stepLines, list.neighbours, reading);
  if (doubtful) return refuse(unclearLine(doubtful));

  if (!count?.isBinding) return { readings, skipped, claimedCount };
  const counted = readings.filter(({ fault, history }) => fault || lastStep(history).count === claimedCount);
  const fault = {
    is: 'wrong-count',
    line: count.line.number,
    claimed: count.claimed,
    count: lastStep(reading.history).count,
  } as const;
  return { readings: counted.length > 0 ? counted : [{ ...reading, fault }], skipped, claimedCount };
}

/** Bytes that were decoded as the wrong encoding leave replacement characters, or runs of rare Latin letters. */
const isGarbled = (text: string): boolean => /\ufffd|[\u00a1-\u024f\u02c6-\u02dd]{4}/.test(text);
