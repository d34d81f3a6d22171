import { existsSync } from 'node:fs';
import type { Puzzle } from '../core/puzzle';
import { ok } from '../core/result';
import type { Answer, Solution } from '../core/solution';
import { engineFor } from '../kinds/engines';
import { published, readSetup, solveSetup, stepsOf, unsolved, whyUnsolved } from '../library/answer';
import { quoted } from '../locales/format';
import { LONGEST_TEXT, writeNotation, type Setup } from '../notation/notation';
import { describeProblem } from '../notation/problems';
import { complain, END_OF_INPUT, EXIT, write } from './exit';
import { columnsOf, describeColumns, inOrder, type Columns } from './heading';
import { readLines } from './lines';

const MOVES_PER_WRITE = 4096;
interface Style {
  readonly format: 'moves' | 'count' | 'json';
  readonly hasStates: boolean;
}

const MOST_MOVES_IN_JSON = 1_000_000;
const CHARACTERS_PER_WRITE = 2 ** 16;
const ECHOED_OF_OVERLONG = 40;
const BLANK = /^[\s,;"'，；\ufeff]*$/;
const HAS_DIGIT_OR_PAIR = /[\p{Nd}=＝]/u;
const FILE_NAME = /^[^=#]+\.[a-z]{2,4}$/i;

/** A judge's line, such as `100 99 50`, is solved in less time than a write takes. */
const isQuick = (line: string): boolean => line.length <= '1000 1000 1000'.length && !line.includes('=');

function asJson(setup: Setup, answer: Answer, hasStates: boolean): string {
  const puzzle = writeNotation({ ...setup, day: undefined });
  const { status } = answer;
  if (status !== 'solved') {
    const moves = status === 'hidden' ? answer.moves.join() : undefined;
    return JSON.stringify({ puzzle, status, moves, reason: whyUnsolved(setup.puzzle, answer) });
  }
  const { solution } = answer;
  const count = String(solution.length);
  if (solution.length > MOST_MOVES_IN_JSON) return JSON.stringify({ puzzle, status, count });
  const moves = solution.movesAfter(0n, Number(count)).join();
  const states = hasStates
    ? [
        published(setup.puzzle, solution.positionAfter(0n)),
        ...Array.from(stepsOf(setup.puzzle, solution), ({ position }) => position),
      ]
    : undefined;
  return JSON.stringify({ puzzle, status, count, moves, states });
}

/** Answers puzzles one after another, gathering the output into large writes. */
class Answerer {
  exitStatus: number = EXIT.answered;
  out = '';

  constructor(private readonly style: Style) {}

  /** Gives a promise only where it has to wait for the reader. A line number means that the text is from stdin. */
  answer(text: string, lineNumber?: number): Promise<void> | undefined {
    const { format, hasStates } = this.style;
    const read = readSetup(text);
    if (!read.ok) return this.refuse(text, describeProblem(read.error), lineNumber);
    const { puzzle } = read.value;
    const answer = solveSetup(read.value);
    if (answer.status === 'hidden') {
      const { status, reason } = unsolved(puzzle, answer);
      if (status === 'invalid') return this.refuse(text, reason, lineNumber);
      if (format === 'moves') complain(lineNumber ? `line ${lineNumber}: ${reason}` : reason);
    }
    if (answer.status === 'too-large') this.fail(EXIT.tooLarge, whyUnsolved(puzzle, answer), lineNumber);

    if (format === 'json') this.out += `${asJson(read.value, answer, hasStates)}\n`;
    else if (answer.status === 'impossible' || answer.status === 'hidden') this.out += `${answer.status}\n`;
    else if (answer.status === 'solved') {
      this.out += `${answer.solution.length}\n`;
      if (format === 'moves') {
        if (answer.solution.length > MOVES_PER_WRITE) return this.streamMoves(puzzle, answer.solution);
        this.out += linesOfMoves(puzzle, answer.solution, 0n, hasStates);
      }
    }
    return this.out.length > CHARACTERS_PER_WRITE ? this.flush() : undefined;
  }

  /** A solution may be endless, so the command ends when its reader leaves. */
  async flush(): Promise<void> {
    const { out } = this;
    this.out = '';
    if (!(await write(out))) process.exit(this.exitStatus);
  }

  refuse(text: string, reason: string, lineNumber?: number): Promise<void> {
    this.fail(EXIT.badInput, reason, lineNumber);
    const puzzle = text.length > LONGEST_TEXT ? `${text.slice(0, ECHOED_OF_OVERLONG)}…` : text;
    if (this.style.format === 'json')
      this.out += `${JSON.stringify({ puzzle, status: 'invalid', reason })}\n`;
    return this.flush();
  }

  fail(status: number, reason: string, lineNumber?: number): void {
    complain(lineNumber ? `line ${lineNumber}: ${reason}` : reason);
    if (this.exitStatus !== EXIT.badInput) this.exitStatus = status;
    if (lineNumber && this.style.format !== 'json') this.out += 'error\n';
  }

  private async streamMoves(puzzle: Puzzle, solution: Solution): Promise<void> {
    for (let skipped = 0n; skipped < solution.length; skipped += BigInt(MOVES_PER_WRITE)) {
      this.out += linesOfMoves(puzzle, solution, skipped, this.style.hasStates);
      await this.flush();
    }
  }
}

async function answerStdin(answerer: Answerer): Promise<void> {
  if (process.stdin.isTTY) complain(`Type one puzzle a line, such as 3 5 4. ${END_OF_INPUT}`);
  let lineNumber = 0;
  let hasSeenPuzzle = false;
  let hasSeenHeading = false;
  let columns: Columns | undefined;
  for await (const lines of readLines(process.stdin)) {
    for (const line of lines) {
      lineNumber++;
      const isOverlong = line.length > LONGEST_TEXT;
      if (!isOverlong && BLANK.test(line)) continue;
      const named = columnsOf(line);
      hasSeenPuzzle ||= !named && (isOverlong || HAS_DIGIT_OR_PAIR.test(line));
      if (named || !hasSeenPuzzle) {
        columns = named ?? columns;
        complain(
          `line ${lineNumber}: skipped ${quoted(line)} as a heading. ${describeColumns(columns)}`.trim(),
        );
        hasSeenHeading = true;
        continue;
      }
      // No answer is kept waiting behind a search.
      if (answerer.out.length > 0 && !isQuick(line)) await answerer.flush();
      const row = columns && !isOverlong ? inOrder(line, columns) : ok(line);
      const backlog = row.ok
        ? answerer.answer(row.value, lineNumber)
        : answerer.refuse(line, row.error, lineNumber);
      if (backlog) await backlog;
    }
    await answerer.flush();
  }
  if (hasSeenHeading && !hasSeenPuzzle)
    answerer.fail(
      EXIT.badInput,
      'There is no puzzle in the input, only headings. Give one such as 3 5 4 or hanoi=3.',
    );
}

const isFile = (text: string): boolean => (FILE_NAME.test(text) || existsSync(text)) && !readSetup(text).ok;

/** PowerShell has no `<`. */
function adviceOnFile(name: string): string {
  const command =
    process.platform === 'win32' ? 'type FILE | four-gallons solve' : 'four-gallons solve < FILE';
  return `${quoted(name)} is not a puzzle. To solve the puzzles in a file, give it on stdin: ${command}`;
}

export async function solveCommand(text: string | undefined, style: Style): Promise<number> {
  const answerer = new Answerer(style);
  if (text === undefined) await answerStdin(answerer);
  else if (isFile(text)) await answerer.refuse(text, adviceOnFile(text));
  else await answerer.answer(text);
  await answerer.flush();
  return answerer.exitStatus;
}

/** One write's worth of the moves that follow the first `skipped`. */
function linesOfMoves(puzzle: Puzzle, solution: Solution, skipped: bigint, hasStates: boolean): string {
  const moves = solution.movesAfter(skipped, MOVES_PER_WRITE);
  return engineFor(puzzle.kind).print(puzzle, {
    moves,
    from: solution.positionAfter(skipped),
    skipped,
    hasStates,
  });
}
