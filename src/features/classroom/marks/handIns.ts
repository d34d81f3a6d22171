// Marks hand-ins in the page, a slice at a time, so that it stays responsive however many there are.
import { linkTo } from '../../../parts/linkTo';
import { perGame } from '../../../parts/perGame';
import { createStore } from 'zustand/vanilla';
import type { Game } from '../../../game/createGame';
import * as v from 'valibot';
import { markHandIns, type Marking, type Searches } from '../../../marking/marking';
import { toAnswer } from '../../../core/solution';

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

interface MarkingState {
  readonly handIns: HandIns;
  readonly isKept: boolean;
  readonly marking?: Marking;
}

/** It outlives the dialog, so that Back finds the table. */
export const markingOf = perGame(() => createStore<MarkingState>(() => ({ handIns: kept(), isKept: true })));

const inWorker = ({ solver: { ask } }: Game): Searches => ({
  async solve(puzzle) {
    const finding = await ask('solve', { puzzle: puzzle.notation, from: puzzle.start });
    return finding && toAnswer(puzzle, finding);
  },
  findMistake: (attempts) => ask('mistake', { attempts }),
});

const wait = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => void setTimeout(resolve, milliseconds));

/** Marks again from the start. Work on older hand-ins stops by itself. */
export async function changeHandIns(game: Game, change: Partial<HandIns>): Promise<void> {
  const { getState, setState } = markingOf(game);
  const handIns = { ...getState().handIns, ...change };
  const isEmpty = !handIns.text.trim() && handIns.files.length === 0;
  setState({
    handIns,
    isKept: keep(handIns) || isEmpty,
    marking: isEmpty ? undefined : { status: 'working', done: 0, found: 0 },
  });
  if (isEmpty) return;
  await wait(PAUSE_MS);
  let restedAt = performance.now();
  for await (const marking of markHandIns([{ text: handIns.text }, ...handIns.files], inWorker(game))) {
    if (handIns !== getState().handIns) return;
    if (marking.status === 'working' && performance.now() - restedAt < SLICE_MS) continue;
    setState({ marking });
    await wait(0);
    restedAt = performance.now();
  }
}

/** Marks what a reload has left, or else the hand-in that is on the board. */
export function resumeMarking(game: Game): void {
  const { handIns, marking } = markingOf(game).getState();
  if (marking) return;
  const { setup, activity } = game.getState().session;
  const isEmpty = !handIns.text && handIns.files.length === 0;
  void changeHandIns(game, activity.offersMarks && isEmpty ? { text: linkTo(setup) } : {});
}
