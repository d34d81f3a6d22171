// What the reader finds, as data. `words.ts` puts it into sentences.
import type { History } from '../core/history';
import type { Position, Refusal } from '../core/puzzle';

/** How something that is not plain was taken. */
export type Note =
  | { readonly is: 'names'; readonly names: readonly (readonly [name: string, letter: string])[] }
  | { readonly is: 'counted-from'; readonly what: 'jugs' | 'pegs' | 'discs'; readonly first: number }
  | { readonly is: 'by-size' | 'reversed-columns' | 'result-first' | 'repeats-are-moves' | 'repeats-are-not' }
  | { readonly is: 'disc-is-peg' | 'disc-last' | 'sides-are-directions' };

/** The list is understood, and breaks a rule. */
export type Breach =
  | { readonly is: 'refused'; readonly refusal: Refusal }
  | { readonly is: 'not-top-disc'; readonly peg: string; readonly top: number; readonly named: number }
  | { readonly is: 'no-such-disc'; readonly named: number }
  | { readonly is: 'other-amount'; readonly moved: number; readonly named: number }
  | { readonly is: 'disagrees' | 'other-start'; readonly position: Position }
  | { readonly is: 'no-move-leads'; readonly position: Position };

/** The list is not understood, so nothing is said of whether it is right. */
export type Obscurity =
  | {
      readonly is:
        | 'empty'
        | 'binary'
        | 'no-steps'
        | 'second-list'
        | 'partial-position'
        | 'steps-and-impossible';
    }
  | { readonly is: 'too-long' | 'too-many-moves'; readonly most: number }
  | { readonly is: 'not-a-step' | 'several-discs' | 'row-length'; readonly text: string }
  | { readonly is: 'unknown-place'; readonly name: string };

export type Fault = (Breach | Obscurity) & { readonly line?: number };

const BREACHES: readonly Breach['is'][] = [
  'refused',
  'not-top-disc',
  'no-such-disc',
  'other-amount',
  'disagrees',
  'other-start',
  'no-move-leads',
];

export const isBreach = (fault: Fault): boolean => BREACHES.some((is) => is === fault.is);

/** A list, played under one naming. */
export interface Reading {
  /** As far as it could be played. A move that changes nothing is a step too. */
  readonly history: History;
  /** The numbers of those moves, from 1, in a list that was played to its end. */
  readonly idleMoves?: readonly number[];
  readonly fault?: Fault;
  readonly notes: readonly Note[];
  /** What is plain about it, and yet tells it from its rivals. */
  readonly rivalNotes?: readonly Note[];
}

export interface Transcript {
  /** More than one only where several are legal, and end differently. */
  readonly readings: readonly Reading[];
  /** How many lines were taken as headings, prompts and the like. Blank ones do not count. */
  readonly skipped: number;
  /** The number of moves that the first line says there are. */
  readonly claimedCount?: bigint;
  readonly saysImpossible?: boolean;
}
