// From files to marks, for the page and for the command.
import type { Puzzle } from '../core/puzzle';
import type { Answer } from '../core/solution';
import { handInReader } from '../notation/notation';
import { collect } from './collect';
import { attemptsOf, markPupil, type MarkedPupil } from './marks';
import type { Attempts, CommonMistake } from './mistake';
import type { Part } from './parts';
import { search, type Found, type Unread } from './search';

/** The page leaves these to its worker. `solve` gives nothing if that has failed. */
export interface Searches {
  solve(puzzle: Puzzle): Promise<Answer | undefined>;
  findMistake(attempts: readonly Attempts[]): Promise<CommonMistake | undefined>;
}

export interface MarkedClass {
  readonly pupils: readonly MarkedPupil[];
  readonly mistake?: CommonMistake;
}

export interface Marked {
  readonly status: 'done';
  readonly classes: readonly MarkedClass[];
  /** Links that could not be marked, and parts that were not read. */
  readonly unread: readonly Unread[];
  readonly filesWithoutHandIn: readonly string[];
}

export type Marking =
  | { readonly status: 'working'; readonly done: number; readonly found: number }
  | { readonly status: 'failed' }
  | Marked;

/**
 * Yields its progress after each small piece of work, and at last the marks. It adds each puzzle's answer to `solved`,
 * which a caller that marks again can keep.
 */
export async function* markHandIns(
  sources: Iterable<Part> | AsyncIterable<Part>,
  searches: Searches,
  solved = new Map<string, Answer>(),
): AsyncGenerator<Marking> {
  const all: Found[] = [];
  const read = handInReader();
  for await (const source of sources)
    for (const each of search(source, read)) {
      all.push(each);
      yield { status: 'working', done: 0, found: all.length };
    }
  const { classes, ...others } = collect(all);
  const found = classes.reduce((sum, { length }) => sum + length, 0);
  const marked: MarkedClass[] = [];
  let done = 0;
  for (const handIns of classes) {
    const best: Answer[] = [];
    for (const { puzzle } of handIns[0].setup.assignment.puzzles) {
      const answer = solved.get(puzzle.notation) ?? (await searches.solve(puzzle));
      if (!answer) return yield { status: 'failed' };
      solved.set(puzzle.notation, answer);
      best.push(answer);
      yield { status: 'working', done, found };
    }
    const pupils: MarkedPupil[] = [];
    for (const handIn of handIns) {
      pupils.push(markPupil(handIn, best));
      yield { status: 'working', done: ++done, found };
    }
    marked.push({ pupils, mistake: await searches.findMistake(attemptsOf(pupils)) });
  }
  yield { status: 'done', classes: marked, ...others };
}

/** False if any part could not be read, since a hand-in may be in it. */
export const hasNoHandIns = ({ classes, unread }: Marked): boolean =>
  classes.length === 0 && unread.every(({ is }) => is === 'no-answers');
