// From texts to marks, for the page and for the command.
import type { Puzzle } from '../core/puzzle';
import type { Answer } from '../core/solution';
import { Collector, type Unread } from './collect';
import { findLinks, type Source } from './links';
import { withMailDecoded } from './mail';
import { attemptsOf, markPupil, type MarkedPupil } from './marks';
import type { Attempts, CommonMistake } from './mistake';

/** The page leaves these to its worker. `solve` gives nothing if that has failed. */
export interface Searches {
  solve(puzzle: Puzzle): Promise<Answer | undefined>;
  findMistake(attempts: readonly Attempts[]): Promise<CommonMistake | undefined>;
}

export interface MarkedClass {
  readonly pupils: readonly MarkedPupil[];
  /** Links for this assignment that could not be marked. */
  readonly unread: readonly Unread[];
  readonly mistake?: CommonMistake;
}

export interface Marked {
  readonly status: 'done';
  readonly classes: readonly MarkedClass[];
  /** Links that could not be marked, and whose assignment is not known. */
  readonly unread: readonly Unread[];
  readonly filesWithoutHandIn: readonly string[];
}

export type Marking =
  | { readonly status: 'working'; readonly done: number; readonly found: number }
  | { readonly status: 'failed' }
  | Marked;

/** Each puzzle is solved once, however many assignments have it and however often the text changes. */
const solved = new Map<string, Answer>();

/** Yields its progress after each small piece of work, and at last the marks. */
export async function* markHandIns(
  sources: Iterable<Source> | AsyncIterable<Source>,
  searches: Searches,
): AsyncGenerator<Marking> {
  const collector = new Collector();
  const filesWithoutHandIn: string[] = [];
  let [done, found] = [0, 0];
  for await (const { file, text } of sources) {
    let hasHandIn = false;
    for (const link of findLinks({ file, text: await withMailDecoded(file ?? '', text) })) {
      collector.add(link);
      hasHandIn ||= link.is !== 'no-answers';
      yield { status: 'working', done, found: ++found };
    }
    if (file !== undefined && !hasHandIn) filesWithoutHandIn.push(file);
  }
  const { classes, unread } = collector.finish();
  const unreadIn = (index?: number): Unread[] => unread.filter(({ belongsTo }) => belongsTo === index);
  found = classes.reduce((sum, { length }) => sum + length, 0);
  const marked: MarkedClass[] = [];
  for (const [index, handIns] of classes.entries()) {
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
    marked.push({ pupils, unread: unreadIn(index), mistake: await searches.findMistake(attemptsOf(pupils)) });
  }
  yield { status: 'done', classes: marked, unread: unreadIn(), filesWithoutHandIn };
}

export const hasNoHandIns = ({ classes, unread }: Marked): boolean => classes.length + unread.length === 0;
