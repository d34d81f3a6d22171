// Marks hand-ins in the page, a slice at a time, so that it stays responsive however many there are.
import * as v from 'valibot';
import { create } from 'zustand';
import { markHandIns, type Marking, type Searches } from '../../../marking/marking';
import { toAnswer } from '../../../core/solution';
import { ask } from '../../../game/solver/task';
import { useSession } from '../../../game/store/session';
import { linkTo } from '../../share/useMyResult';

const SLICE_MS = 20;
/** So that typing does not start the work again at every key. */
const PAUSE_MS = 150;

const HandIns = v.object({
  text: v.string(),
  files: v.array(v.object({ file: v.optional(v.string()), text: v.string() })),
});

type HandIns = v.InferOutput<typeof HandIns>;

/** They hold pupils' names, so they are kept for this tab alone: enough to outlast a reload. */
const KEY = 'four-gallons/hand-ins';

function kept(): HandIns {
  try {
    return v.parse(HandIns, JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return { text: '', files: [] };
  }
}

/** False where the tab's storage is too small for them, or blocked. */
function keep(handIns: HandIns): boolean {
  try {
    // First, so that older hand-ins do not come back in place of ones that were too large.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(handIns));
    return true;
  } catch {
    return false;
  }
}

/** These outlive the dialog, so that Back finds the table. */
export const useHandIns = create<HandIns>(kept);
export const useIsKept = create<boolean>(() => true);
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
  useIsKept.setState(keep(handIns) || isEmpty, true);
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

/** Marks what a reload has left, or else the hand-in that is on the board. */
export function resumeMarking(): void {
  if (useMarking.getState()) return;
  const [{ setup }, { text, files }] = [useSession.getState(), useHandIns.getState()];
  void changeHandIns(setup.assignment?.handIn && !text && files.length === 0 ? { text: linkTo(setup) } : {});
}
