// Reads anyone's list of moves or positions. It gives a verdict only on a text that it has understood.
import { firstStep, lastStep } from '../core/history';
import type { Puzzle } from '../core/puzzle';
import { fail } from '../core/result';
import { countIn } from './count';
import type { Dialect, ListedStep, Stated } from './dialect';
import { claimOfImpossible, isSourceCode, numbersOfTask, signOfNoAnswer } from './impossible';
import { has, lineReader } from './lines';
import { findList } from './list';
import { solves, type ListProblem, type Quoting, type Transcript } from './reading';
import { statedIn } from './statements';
import { linesOf, type TextLine } from './text';
import { isGiven, separateLists, Trial } from './trial';

/** In characters. It allows a hundred for each move of the longest list. */
export const LONGEST_LIST = 10_000_000;

/** Text has a stray control character at most, but for a terminal's colours. */
const BINARY = /(?:[^\P{Cc}\s\x80-\x9f](?!\[)[^]{0,200}?){2}/u;
/** UTF-16 without a byte-order mark, read as UTF-8, has a zero beside each letter. */
const WIDE = /^\p{Cc}?(?:[ -~\r\n]\p{Cc}){3}/u;

/** What keeps a text from being read at all. */
export function problemInText(text: string): ListProblem | undefined {
  if (text.length > LONGEST_LIST) return { is: 'too-long', most: LONGEST_LIST };
  if (BINARY.test(text)) return { is: WIDE.test(text) ? 'encoding' : 'binary' };
  return /\S/.test(text) ? undefined : { is: 'empty' };
}

/** Bytes that were decoded as the wrong encoding leave replacement characters, or runs of rare Latin letters. */
const isGarbled = (text: string): boolean => /\ufffd|[\u00a1-\u024f\u02c6-\u02dd]{4}/.test(text);

const quoting = (is: Quoting, { number, text }: TextLine): ListProblem => ({
  is,
  line: number,
  text: text.trim().slice(0, 100),
});

function unclearLine(line: TextLine): ListProblem {
  const objects = has(line.read, 'error') || (has(line.read, 'not') && line.read.claims.length > 0);
  return quoting(objects ? 'objection' : 'not-a-step', line);
}

/**
 * Pairs each move with its position, where a text lists all the moves and then all the positions, or the other
 * way round.
 */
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

const span = (first: number, last = first): number[] =>
  Array.from({ length: last - first + 1 }, (_, more) => first + more);

/** Which lines are the steps' or among `others`, and how many are left. */
function takenLines(
  lines: readonly TextLine[],
  steps: readonly ListedStep[],
  others: readonly (number | undefined)[],
): Pick<Transcript, 'taken' | 'skipped'> {
  const used = new Set([...others, ...steps.flatMap(({ line, lastLine }) => span(line, lastLine))]);
  const taken: number[] = [];
  let skipped = 0;
  for (const { number, size, isAside } of lines) {
    const own = used.has(number) ? span(number, isAside ? number : number + size - 1) : [];
    taken.push(...own);
    skipped += size - own.length;
  }
  return { taken, skipped };
}

/**
 * Uses the order of places that the text states, unless it is said only in passing and the puzzle's own fits better.
 */
function trialOf<P extends Puzzle>(
  puzzle: P,
  dialect: Dialect<P>,
  order: Stated['order'],
  lines: readonly TextLine[],
): Trial<P> {
  const stated = new Trial(puzzle, dialect, order?.letters);
  if (!order || order.isFirm) return stated;
  const own = new Trial(puzzle, dialect);
  return own.fitOf(lines) > stated.fitOf(lines) ? own : stated;
}

/** `onProgress` is called for each line that has to be read, and for each piece of a long one. */
export function readTranscript<P extends Puzzle>(
  puzzle: P,
  dialect: Dialect<P>,
  text: string,
  onProgress?: () => void,
): Transcript {
  const start = { history: [firstStep(puzzle)], notes: [] };
  const unfit = problemInText(text);
  const readLine = lineReader(puzzle, dialect, onProgress);
  const all = unfit ? fail(unfit) : linesOf(text, readLine);
  if (!all.ok) return { readings: [{ ...start, error: all.error }], skipped: 0 };

  const lines = all.value;
  const givingUp = claimOfImpossible(lines);
  const list = findList(lines.filter((line) => line !== givingUp));
  const { other, order, header } = statedIn(puzzle, dialect, lines, list.lines);
  const belowHeader = list.lines.slice(header);
  const trial = trialOf(puzzle, dialect, order, belowHeader);
  const stepLines = trial.withoutTask(belowHeader);
  const listed = trial.stepsIn(stepLines);
  const steps = interleaved(listed) ?? listed;
  const count = countIn(puzzle, lines, steps);
  const claimedCount = count?.claimed;
  const taken = takenLines(lines, steps, [givingUp?.number, count?.line.number]);
  const refuse = (error: ListProblem): Transcript => ({
    readings: [{ ...start, error: isGarbled(text) ? { is: 'encoding' } : error }],
    ...takenLines(lines, steps, [givingUp?.number, count?.line.number, error.line]),
  });
  const lineAt = (number?: number): TextLine => lines.find((line) => line.number === number) ?? lines[0];

  const row = steps.find(({ claim }) => claim.is === 'row');
  const excuse = givingUp && signOfNoAnswer(lines, givingUp);
  const otherPuzzle = other && refuse({ is: 'other-puzzle', line: other.line, notation: other.notation });
  if (otherPuzzle && (!other.isDoubtful || givingUp)) return otherPuzzle;
  if (excuse && steps.length === 0) return refuse(quoting('no-answer', excuse));
  if (givingUp && !numbersOfTask(givingUp).every((number) => isGiven(puzzle, number)))
    return refuse(quoting('other-numbers', givingUp));
  if (givingUp && steps.length === 0) return { readings: trial.play([]), ...taken, saysImpossible: true };
  const several = steps === listed ? separateLists(list, steps) : undefined;
  if (several) return refuse(several);
  if (list.unclear) return refuse(unclearLine(list.unclear));
  if (row) return refuse(quoting('odd-row', lineAt(row.line)));
  // A bare 0 is no list, but it is a judge's whole answer where the start is the goal.
  if (steps.length === 0)
    return claimedCount === 0n &&
      puzzle.isSolved(puzzle.start) &&
      !lines.slice(1).some((line) => /^\s*\d/.test(line.text))
      ? { readings: [start], ...taken, claimedCount }
      : refuse({ is: 'no-steps' });

  const readings = trial.play(steps);
  const [reading] = readings;
  const isSolved = readings.some((each) => solves(puzzle, each));
  if (givingUp)
    return isSolved || excuse || (reading.error && reading.error.is !== 'search-order')
      ? refuse({ is: 'steps-and-impossible', line: givingUp.number })
      : { readings: trial.play([]), ...taken, saysImpossible: true };
  if (reading.error?.is === 'not-a-step') return refuse(unclearLine(lineAt(reading.error.line)));
  const code = !isSolved && lines.find(isSourceCode);
  if (code) return refuse(quoting('no-answer', code));
  const joined = trial.joinedLists(steps, reading);
  if (joined) return refuse(joined);
  const isGuessRefuted = !isSolved && reading.error?.is !== 'search-order';
  const doubtful = (isGuessRefuted && list.guessed) || trial.doubtfulEdge(stepLines, list, reading);
  if (doubtful) return refuse(unclearLine(doubtful));
  if (otherPuzzle && !isSolved) return otherPuzzle;
  // The start or the goal alone may be all that was understood of a longer text.
  const isLone = !reading.error || (steps.length === 1 && steps[0].claim.is === 'position');
  if (!isSolved && isLone && reading.history.length === 1) return refuse({ is: 'no-steps' });

  // Above an unfinished list, the number may count the moves that were meant to come. Only a judge would refuse that.
  if (!count?.isBinding || !(isSolved || count.isForJudge)) return { readings, ...taken, claimedCount };
  const counted = readings.filter(({ error, history }) => error || lastStep(history).count === claimedCount);
  const { line, claimed } = count;
  const error: ListProblem = {
    is: 'wrong-count',
    line: line.number,
    claimed,
    count: lastStep(reading.history).count,
  };
  return { readings: counted.length > 0 ? counted : [{ ...reading, error }], ...taken, claimedCount };
}
