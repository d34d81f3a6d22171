// Reads anyone's list of moves or positions: splits it into steps, then settles on one naming by playing it.
import { firstStep } from '../core/history';
import type { Puzzle } from '../core/puzzle';
import type { Dialect } from './dialect';
import { doubted } from './doubts';
import { hanoiDialect } from './hanoi/dialect';
import { jugsDialect } from './jugs/dialect';
import type { Fault, Transcript } from './reading';
import { readingsOf, solves } from './settle';
import { GIVES_UP, listSteps } from './steps';

/** In characters: a hundred for each of the most moves. */
export const LONGEST_LIST = 10_000_000;

const DIALECTS: Record<string, Dialect<Puzzle>> = { jugs: jugsDialect, hanoi: hanoiDialect };

export const dialectFor = (kind: string): Dialect<Puzzle> => DIALECTS[kind];

const COUNT = /^\W{0,3}(?<!-)(\d{1,30})(?: moves?| steps?)?\W{0,3}$/i;

/** Text has a stray control character at most, but for a terminal's colours. */
const BINARY = /(?:(?!\s|.\[)\p{Cc}[^]{0,200}?){2}/u;

/** What keeps a text from being read at all. */
export function faultInText(text: string): Fault | undefined {
  if (text.length > LONGEST_LIST) return { is: 'too-long', most: LONGEST_LIST };
  if (BINARY.test(text)) return { is: 'binary' };
  return text.trim() ? undefined : { is: 'empty' };
}

export function readTranscript(puzzle: Puzzle, text: string): Transcript {
  const start = { history: [firstStep(puzzle)], notes: [] };
  const refuse = (fault: Fault, skipped = 0): Transcript => ({ readings: [{ ...start, fault }], skipped });
  const unfit = faultInText(text);
  if (unfit) return refuse(unfit);

  const dialect = dialectFor(puzzle.kind);
  const lines = text.split(/\r\n|[\r\n\u2028]/);
  const lineAt = (line: number): string => lines[line - 1].normalize('NFKC').trim();
  const listed = listSteps(puzzle, dialect, lines);
  if (!listed.ok) return refuse(listed.fault);
  const listing = { ...listed.value, steps: dialect.reconcile(puzzle, listed.value.steps) };

  const countLine = lines.findIndex((line) => line.trim()) + 1;
  const count = listing.skipped[0] === countLine ? COUNT.exec(lineAt(countLine))?.[1] : undefined;
  const claimedCount = count ? BigInt(count) : undefined;
  const givingUp = listing.skipped.find((line) => GIVES_UP.test(lineAt(line)));
  const headings = listing.skipped.filter((line) => line !== givingUp && !(count && line === countLine));
  const skipped = headings.length;

  for (const { line, claim } of listing.steps)
    if (claim.is === 'unclear')
      return refuse({ is: claim.cause ?? 'not-a-step', line, text: lineAt(line) }, skipped);
  const saysNoMoves = claimedCount === 0n && !headings.some((line) => /^\d/.test(lineAt(line)));
  if (listing.steps.length === 0 && !saysNoMoves && !givingUp) return refuse({ is: 'no-steps' }, skipped);

  const readings = readingsOf(puzzle, dialect, listing.steps).map((reading) => ({
    ...reading,
    fault: doubted(puzzle, dialect, listing, reading, lineAt),
  }));
  if (!givingUp) return { readings, skipped, claimedCount };
  return listing.steps.length === 0 || readings.every((reading) => !reading.fault && !solves(puzzle, reading))
    ? { readings: [start], skipped, saysImpossible: true }
    : refuse({ is: 'steps-and-impossible', line: givingUp }, skipped);
}
