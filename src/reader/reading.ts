// What the reader finds, as data, and the verdict on it. `describe.ts` puts it into sentences.
import { lastStep, type History } from '../core/history';
import type { Position, Puzzle, Refusal } from '../core/puzzle';
import type { Fact } from '../core/result';
import type { Answer } from '../core/solution';

/** An assumption that a reading made, where the text could mean more than one thing. */
export type Note =
  | { readonly is: 'names'; readonly names: readonly (readonly [name: string, letter: string])[] }
  | { readonly is: 'counted-from'; readonly first: number }
  | { readonly is: 'result-first' | 'repeats-are-moves' | 'repeats-are-not' | 'backwards' }
  | { readonly is: 'of-kind'; readonly fact: Fact };

/** The list is understood, and breaks a rule. */
type Breach =
  | { readonly is: 'refused'; readonly refusal: Refusal }
  | { readonly is: 'disagrees' | 'other-start' | 'no-move-leads'; readonly position: Position }
  | { readonly is: 'wrong-count'; readonly claimed: bigint; readonly count: bigint }
  | { readonly is: 'of-kind'; readonly fact: Fact };

/** The problems whose sentence quotes the line. */
export type Quoting = 'not-a-step' | 'odd-row' | 'objection' | 'no-answer' | 'other-numbers';

/** The list is not understood, so nothing is said of whether it is right. */
type NotUnderstood =
  | { readonly is: 'empty' | 'binary' | 'encoding' | 'no-steps' | 'partial-position' }
  | { readonly is: 'search-order' | 'second-list' | 'steps-and-impossible' }
  | { readonly is: 'other-puzzle'; readonly notation: string }
  | { readonly is: 'several-lists'; readonly count: number }
  | { readonly is: 'too-long' | 'too-many-moves' | 'too-many-lines'; readonly most: number }
  /** A dialect sees only claims and leaves `text` out. `read.ts` adds it. */
  | { readonly is: Quoting; readonly text?: string }
  | { readonly is: 'unknown-place'; readonly name: string };

export type ListProblem = (Breach | NotUnderstood) & { readonly line?: number };

const BREACHES = ['refused', 'disagrees', 'other-start', 'no-move-leads', 'wrong-count', 'of-kind'] as const;

export const isBreach = (error: ListProblem): boolean => BREACHES.some((is: Breach['is']) => is === error.is);

/** A list, played under one naming. */
export interface Reading {
  /** As far as it could be played. A move that changes nothing is a step too. */
  readonly history: History;
  /** The numbers of those moves, from 1, in a list that was played to its end. */
  readonly idleMoves?: readonly number[];
  /** The index of the first step that goes on after the moves have solved the puzzle. */
  readonly overrun?: number;
  readonly error?: ListProblem;
  readonly notes: readonly Note[];
  /** Its obvious assumptions, which are shown only to tell it from other readings. */
  readonly rivalNotes?: readonly Note[];
}

export interface Transcript {
  /** More than one only where several are legal, and end differently. */
  readonly readings: readonly Reading[];
  /** The numbers of the lines that make up the answer. There are none where the text was refused as a whole. */
  readonly taken?: readonly number[];
  /** How many other lines were set aside as headings, prompts and the like. Blank ones do not count. */
  readonly skipped: number;
  /** The number of moves that the first line says there are. */
  readonly claimedCount?: bigint;
  readonly saysImpossible?: boolean;
}

export const solves = (puzzle: Puzzle, { error, history }: Reading): boolean =>
  !error && puzzle.isSolved(lastStep(history).position);

/** A spreadsheet's empty row has its separators. */
export const isBlank = (line: string): boolean => /^[\s,;"]*$/.test(line);

export type Mark = 'played' | 'skipped' | 'fault' | 'unplayed';

/** How each line of the text was taken. A list that is not understood is not played at all. */
export function marksOf(
  text: string,
  { taken }: Transcript,
  { error, notes }: Reading,
): (Mark | undefined)[] {
  const isTaken = new Set(taken);
  const isBackwards = notes.some(({ is }) => is === 'backwards');
  const isPlayed = (line: number): boolean =>
    !error || error.is === 'wrong-count' || (isBreach(error) && line < Number(error.line) !== isBackwards);
  return text.split('\n').map((content, index) => {
    const line = index + 1;
    if (line === error?.line) return 'fault';
    if (isBlank(content)) return undefined;
    if (taken && !isTaken.has(line)) return 'skipped';
    return isPlayed(line) ? 'played' : 'unplayed';
  });
}

export type Verdict = 'shortest' | 'longer' | 'unsolved' | 'illegal' | 'ambiguous' | 'unreadable';

/** The verdict on one reading. Where it turns on a search that gave up, it is `ambiguous`. */
export function verdictOf(
  puzzle: Puzzle,
  { saysImpossible }: Pick<Transcript, 'saysImpossible'>,
  { error, history }: Pick<Reading, 'error' | 'history'>,
  answer: Answer,
): Verdict {
  if (error) return isBreach(error) ? 'illegal' : 'unreadable';
  const { position, count } = lastStep(history);
  if (!saysImpossible && !puzzle.isSolved(position)) return 'unsolved';
  if (answer.status === 'too-large' || answer.status === 'hidden') return 'ambiguous';
  if (saysImpossible) return answer.status === 'impossible' ? 'shortest' : 'unsolved';
  return answer.status === 'solved' && count === answer.solution.length ? 'shortest' : 'longer';
}
