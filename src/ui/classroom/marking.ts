// Marks hand-ins in the page, a slice at a time, so that it stays responsive however many there are.
import { create } from 'zustand';
import { Collector, type Unread } from '../../classroom/collect';
import { findLinks, type Source } from '../../classroom/links';
import { attemptsOf, markPupil, type MarkedPupil } from '../../classroom/marks';
import type { Slip } from '../../classroom/slip';
import type { Puzzle } from '../../core/puzzle';
import { toAnswer, type Answer } from '../../core/solution';
import { ask } from '../../game/solver/task';

const SLICE_MS = 20;
/** So that typing does not start the work again at every key. */
const PAUSE_MS = 150;

export interface MarkedClass {
  readonly pupils: readonly MarkedPupil[];
  /** Links for this assignment that could not be marked. */
  readonly unread: readonly Unread[];
  readonly slip?: Slip;
}

export type Marking =
  | { readonly status: 'empty' | 'failed' }
  | { readonly status: 'working'; readonly done: number; readonly found: number }
  | { readonly status: 'done'; readonly classes: readonly MarkedClass[]; readonly unread: readonly Unread[] };

interface HandIns {
  readonly text: string;
  readonly files: readonly Source[];
}

/** Both outlive the dialog, so that Back finds the table. Pupils' names are never stored. */
export const useHandIns = create<HandIns>(() => ({ text: '', files: [] }));
export const useMarking = create<Marking>(() => ({ status: 'empty' }));

const known = new Map<string, Promise<Answer | undefined>>();

async function solveOnce(puzzle: Puzzle): Promise<Answer | undefined> {
  const { notation, start } = puzzle;
  const asked =
    known.get(notation) ??
    ask('solve', { puzzle: notation, from: start }).then((finding) => finding && toAnswer(puzzle, finding));
  known.set(notation, asked);
  const answer = await asked;
  if (!answer) known.delete(notation);
  return answer;
}

/** Yields its progress after each small piece of work, and at last the marks. */
async function* mark({ text, files }: HandIns): AsyncGenerator<Marking> {
  const collector = new Collector();
  let [done, found] = [0, 0];
  for (const source of [{ text }, ...files])
    for (const link of findLinks(source)) {
      collector.add(link);
      yield { status: 'working', done, found: ++found };
    }
  const { classes, unread } = collector.finish();
  found = classes.reduce((sum, { length }) => sum + length, 0);
  const marked: MarkedClass[] = [];
  for (const [index, handIns] of classes.entries()) {
    const answers: Answer[] = [];
    for (const { puzzle } of handIns[0].setup.assignment.puzzles) {
      const answer = await solveOnce(puzzle);
      if (!answer) return yield { status: 'failed' };
      answers.push(answer);
      yield { status: 'working', done, found };
    }
    const pupils: MarkedPupil[] = [];
    for (const handIn of handIns) {
      pupils.push(markPupil(handIn, answers));
      yield { status: 'working', done: ++done, found };
    }
    marked.push({
      pupils,
      unread: unread.filter(({ belongsTo }) => belongsTo === index),
      slip: await ask('slip', { attempts: attemptsOf(pupils) }),
    });
  }
  yield {
    status: 'done',
    classes: marked,
    unread: unread.filter(({ belongsTo }) => belongsTo === undefined),
  };
}

const wait = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => void setTimeout(resolve, milliseconds));

/** Marks again from the start. Work on older hand-ins stops by itself. */
export async function changeHandIns(change: Partial<HandIns>): Promise<void> {
  useHandIns.setState(change);
  const handIns = useHandIns.getState();
  const isEmpty = !handIns.text.trim() && handIns.files.length === 0;
  useMarking.setState(isEmpty ? { status: 'empty' } : { status: 'working', done: 0, found: 0 }, true);
  if (isEmpty) return;
  await wait(PAUSE_MS);
  let restedAt = performance.now();
  for await (const marking of mark(handIns)) {
    if (handIns !== useHandIns.getState()) return;
    if (marking.status === 'working' && performance.now() - restedAt < SLICE_MS) continue;
    useMarking.setState(marking, true);
    await wait(0);
    restedAt = performance.now();
  }
}
