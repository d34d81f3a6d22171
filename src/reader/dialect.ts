// What a kind of puzzle tells the reader, and what the reader hands back to it.
import type { Move, Position, Puzzle } from '../core/puzzle';
import type { Fact, Result } from '../core/result';
import type { ListProblem, Note } from './reading';
import type { Parts, Slots, Words } from './templates';
import type { TextLine } from './text';

export interface MoveClaim {
  readonly is: 'move';
  /** Absent where only the piece is given. */
  readonly from?: string;
  readonly to: string;
  /** Which piece is said to move, or how much. */
  readonly what?: number;
  /** How much, where `what` says which. */
  readonly amount?: number;
  /** A number before the move that may be the step's or the piece's. */
  readonly lead?: number;
  /** `judge` is an online judge's `FILL(2)` or `1 3`. `bare` is `Fill 2`, with no noun. `passive` is "A is filled". */
  readonly form?: 'judge' | 'bare' | 'passive';
}

/** What one place holds. Those that come in a row with no names are named by `columnOf`. */
interface Holding {
  readonly name: string;
  readonly values: readonly number[];
}

export interface PositionClaim {
  readonly is: 'position';
  readonly holdings: readonly Holding[];
  /** Stands for a move that changes nothing. */
  readonly isRepeat?: boolean;
}

/** Numbers alone. Only the whole list can tell whether they are a move or a position. */
interface RowClaim {
  readonly is: 'row';
  readonly values: readonly number[];
  readonly isBracketed: boolean;
}

/** What a piece of text says, before its names mean anything. */
export type Claim = MoveClaim | PositionClaim | RowClaim;

export interface ListedStep {
  /** From 1. */
  readonly line: number;
  /** Where a position goes on over further lines. */
  readonly lastLine?: number;
  readonly claim: Claim;
}

/** The ways to say one thing. `means` gives nothing where the words fit but their values do not. */
export interface Phrase<P> {
  readonly templates: readonly string[];
  means(slots: Slots, puzzle: P): Claim | undefined;
}

/**
 * One answer to a question that a list leaves open, such as whether pegs count from 0 or 1.
 * A naming has one for each.
 */
export interface Choice {
  /** What names stand for, as the notation's letters. */
  readonly places?: readonly (readonly [name: string, letter: string])[];
  /** The number that the list gives each piece, in the order of a position. */
  readonly pieces?: readonly number[];
  readonly revise?: (steps: readonly ListedStep[]) => readonly ListedStep[];
  /** Shown with the verdict, where the choice is not the obvious one. */
  readonly note?: Note;
  /** Said only where another reading is offered beside this one. */
  readonly rivalNote?: Note;
  /** It is unlikely, so it counts only where it fits the list far better than the others. */
  readonly isRemote?: boolean;
}

/** What a list's names for places and its numbers for pieces are taken to mean. */
export interface Naming {
  readonly places: ReadonlyMap<string, string>;
  readonly pieces: readonly number[];
}

/** What the reader finds about a kind's places. Only the kind knows what to call them. */
export type PlaceFact =
  | { readonly is: 'unknown-place'; readonly name: string }
  | { readonly is: 'counted-from'; readonly first: number };

/** Something that a text says of its puzzle. */
export interface Statement {
  readonly line: number;
  readonly slots: Slots;
  /** True for a prompt or a label, and false for a title or a remark, which says it only in passing. */
  readonly isFirm: boolean;
}

/** What a text's statements come to. */
export interface Stated {
  /**
   * Another puzzle, in as much of the notation as the text gives.
   * A doubtful one is ignored if the list is a solution.
   */
  readonly other?: { readonly line: number; readonly notation: string; readonly isDoubtful?: boolean };
  /** The puzzle's letters, where the text has its places in another order. */
  readonly order?: { readonly letters: readonly string[]; readonly isFirm: boolean };
  /** How many of the list's first lines are statements, and no steps. */
  readonly header?: number;
}

/** How a text states its puzzle. A template with the slot `inStep` is for the steps, and any other for the rest. */
export interface Wording<P> {
  readonly words: Words;
  readonly parts: Parts;
  readonly firm: readonly string[];
  readonly passing: readonly string[];
  compare(puzzle: P, statements: readonly Statement[], listed: readonly TextLine[]): Stated;
}

/** How people write about one kind of puzzle. `templates.ts` explains words, parts and templates. */
export interface Dialect<P extends Puzzle> {
  /** Added to those of `vocabulary.ts`. The word `place` stands for the kind's nouns: jug, peg, tube. */
  readonly words: Words;
  readonly parts?: Parts;
  readonly phrases: readonly Phrase<P>[];
  /** Templates that show a line to be a heading, such as one that restates the task. */
  readonly headings?: readonly string[];
  readonly wording?: Wording<P>;
  /** Rewrites what would not survive being read as words, before a line is translated. */
  respell?(puzzle: P, line: string): string;
  placesIn(puzzle: P): number;
  /** Turns rows into moves or positions, and leaves out headers. A row that is left is refused. */
  reconcile?(puzzle: P, steps: readonly ListedStep[], order: readonly string[]): readonly ListedStep[];
  /**
   * For each open question, its answers with the plainest first. By default, places are letters or numbers.
   * `order` has the puzzle's letters in the order that the text has its places.
   */
  questions?(
    puzzle: P,
    names: ReadonlySet<string>,
    steps: readonly ListedStep[],
    order: readonly string[],
  ): Choice[][];
  /** Checks what else a move claims. By default a move is the letters of its two places. */
  moveOf?(puzzle: P, claim: MoveClaim, naming: Naming, position: Position): Result<Move, ListProblem>;
  /** The position in which each place of `contents` holds what is given, and the others are as before. */
  positionOf?(
    puzzle: P,
    contents: ReadonlyMap<number, readonly number[]>,
    naming: Naming,
    before: Position,
  ): Position | undefined;
  /** A sentence for a `PlaceFact`, or for a fact of the dialect's own. */
  describe(fact: Fact): string;
  /** A few lines of a list, in the player's language. */
  example(): readonly string[];
}

export const columnOf = (place: number): string => `@${place}`;

export const inColumns = (cells: readonly (readonly number[])[]): PositionClaim => ({
  is: 'position',
  holdings: cells.map((values, place) => ({ name: columnOf(place), values })),
});

export function namesIn(claim: Claim): readonly string[] {
  if (claim.is === 'move') return claim.from ? [claim.from, claim.to] : [claim.to];
  return claim.is === 'position' ? claim.holdings.map(({ name }) => name) : [];
}

/** Joins the holdings of a position that names its places one by one, on one line or several. */
export function withWholePositions(steps: readonly ListedStep[], places: number): ListedStep[] {
  const joined: ListedStep[] = [];
  for (const step of steps) {
    const last = joined.at(-1);
    const { claim } = step;
    const holdings =
      last?.claim.is === 'position' && claim.is === 'position'
        ? [...last.claim.holdings, ...claim.holdings]
        : [];
    const fits =
      holdings.length <= places && new Set(holdings.map(({ name }) => name)).size === holdings.length;
    if (last && holdings.length > 0 && fits)
      joined[joined.length - 1] = { ...last, lastLine: step.line, claim: { is: 'position', holdings } };
    else joined.push(step);
  }
  return joined;
}
