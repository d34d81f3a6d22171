// Marks hand-ins in the page, a slice at a time, so that it stays responsive however many there are.
import { create } from 'zustand';
import type { Source } from '../../classroom/links';
import { markHandIns, type Marking, type Searches } from '../../classroom/marking';
import { toAnswer } from '../../core/solution';
import { ask } from '../../game/solver/task';

const SLICE_MS = 20;
/** So that typing does not start the work again at every key. */
const PAUSE_MS = 150;

interface HandIns {
  readonly text: string;
  readonly files: readonly Source[];
}

/** Both outlive the dialog, so that Back finds the table. Pupils' names are never stored. */
export const useHandIns = create<HandIns>(() => ({ text: '', files: [] }));
export const useMarking = create<Marking | undefined>(() => undefined);

const inWorker: Searches = {
  async solve(puzzle) {
    const finding = await ask('solve', { puzzle: puzzle.notation, from: puzzle.start });
    return finding && toAnswer(puzzle, finding);
  },
  findMistake: (attempts) => ask('mistake', { attempts }),
};

const wait = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => void setTimeout(resolve, milliseconds));

/** Marks again from the start. Work on older hand-ins stops by itself. */
export async function changeHandIns(change: Partial<HandIns>): Promise<void> {
  useHandIns.setState(change);
  const handIns = useHandIns.getState();
  const isEmpty = !handIns.text.trim() && handIns.files.length === 0;
  useMarking.setState(isEmpty ? undefined : { status: 'working', done: 0, found: 0 }, true);
  if (isEmpty) return;
  await wait(PAUSE_MS);
  let restedAt = performance.now();
  for await (const marking of markHandIns([{ text: handIns.text }, ...handIns.files], inWorker)) {
    if (handIns !== useHandIns.getState()) return;
    if (marking.status === 'working' && performance.now() - restedAt < SLICE_MS) continue;
    useMarking.setState(marking, true);
    await wait(0);
    restedAt = performance.now();
  }
}
