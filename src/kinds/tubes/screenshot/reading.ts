// What goes into the reader, and what comes out. Plain data, so that it can cross from the worker.
import type { Slot } from '../grid';
import type { Rule } from '../rules';

/** RGBA, as an `ImageData` has it. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

export const MOST_PIXELS = 50_000_000;

/** Where the units are, in the picture's pixels. */
export interface Places {
  /** The middle of each tube's bottom unit. */
  readonly bottoms: readonly { readonly x: number; readonly y: number }[];
  readonly width: number;
  /** From one unit to the next. */
  readonly pitch: number;
}

/** A reading that is not sure need not be a puzzle: its colours may not add up. */
export interface Reading {
  /** In reading order, each as the notation writes it. */
  readonly tubes: readonly string[];
  readonly sizes: readonly number[];
  readonly rows: readonly number[];
  readonly rule: Rule;
  /** How each colour looks in the picture, as `colours` in a link has it. */
  readonly colours: readonly string[];
  readonly isSure: boolean;
  readonly doubts: readonly Slot[];
  readonly places: Places;
}
