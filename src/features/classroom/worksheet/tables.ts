// What goes in the printed tables.

import { t } from '@lingui/core/macro';
import type { Puzzle } from '../../../core/puzzle';
import { lengthOf, type Answer } from '../../../core/solution';
import { timelineOnBoard } from '../../../game/session/board';
import { PLAY, replaysSolution, type Session } from '../../../game/session/session';
import { currentStep } from '../../../game/timeline';
import { textOf } from '../../../kinds/text';
import { viewFor } from '../../../kinds/views';
import { numeral } from '../../../locales/format';
import { stepsOf } from '../../../parts/stepRows';

/** A tower of seven discs. */
export const LONGEST_KEY = 127;
/** A tower of twelve discs fits, on about a hundred pages. */
export const MOST_PRINTED_MOVES = 5000;

/** Empty rows come in blocks, so that their number does not give par away. Two puzzles of one block share a page. */
const BLOCK = 14;
const SPARE_ROWS = 4;
const FEWEST_ROWS_TO_SPLIT = 12;
/** Widths in millimetres. `labels` is the step and the move together. */
const WIDTHS = { page: 180, halfPage: 87, labels: 42, leastCell: 11, character: 1.5, padding: 2.5 };

/** The start, and then numbered rows with room for a shortest solution and a few slips. */
export function emptyRows(puzzle: Puzzle, answer: Answer | undefined, isAlone: boolean): string[][] {
  // A puzzle with a page to itself has room for two blocks, side by side.
  const leastBlocks = isAlone && shapeOf(puzzle, 2 * BLOCK) === 'split' ? 2 : 1;
  const par = lengthOf(answer) ?? 0n;
  const blocks = Math.ceil((Number(par) + SPARE_ROWS) / BLOCK);
  return Array.from({ length: Math.max(blocks, leastBlocks) * BLOCK }, (_, step) =>
    step === 0 ? ['0', t`Start`, ...textOf(puzzle).cells(puzzle.start)] : [numeral(step)],
  );
}

/** A narrow table keeps to half the page, and runs on in the other half if it is long. */
export function shapeOf(puzzle: Puzzle, rows: number): 'crowded' | 'wide' | 'narrow' | 'split' {
  const { page, halfPage, labels, leastCell, character, padding } = WIDTHS;
  const cell = Math.max(leastCell, viewFor(puzzle.kind).paper.longestCell(puzzle) * character + padding);
  const width = labels + textOf(puzzle).cells(puzzle.start).length * cell;
  if (width > halfPage) return width > page ? 'crowded' : 'wide';
  return rows < FEWEST_ROWS_TO_SPLIT ? 'narrow' : 'split';
}

interface PrintedSteps {
  readonly rows: string[][];
  /** All the moves, printed or not. */
  readonly moves: bigint;
  readonly isCut: boolean;
}

/** The moves played, and then the whole of a replay that follows on from them. */
export function printedSteps(session: Session): PrintedSteps {
  const { mode } = session;
  const whole = replaysSolution(mode) && mode.solution ? mode.solution.length : 0n;
  const step = whole > MOST_PRINTED_MOVES ? BigInt(MOST_PRINTED_MOVES) : whole;
  const timeline =
    mode.is === 'replay' && step > 0n
      ? timelineOnBoard({ ...session, mode: { ...mode, step } })
      : session.timeline;
  const steps = stepsOf({ ...session, mode: PLAY, timeline });
  const rows = steps.rows(0n, MOST_PRINTED_MOVES + 1);
  return {
    rows,
    moves: currentStep(timeline).count + whole - step,
    isCut: step < whole || rows.length < steps.count,
  };
}
