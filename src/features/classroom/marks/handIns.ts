// Marks hand-ins in the page, a slice at a time, so that it stays responsive however many there are.
import { createStore, type StoreApi } from 'zustand/vanilla';
import { toAnswer, type Answer } from '../../../core/solution';
import type { Game } from '../../../game/createGame';
import type { HandedIn } from '../../../marking/links';
import { markHandIns, type Marking, type Searches } from '../../../marking/marking';
import type { Mark } from '../../../marking/marks';
import { LONGEST_INPUT, openFile, openText, unreadPart, type Part } from '../../../marking/parts';
import { identityOf } from '../../../notation/assignment';
import type { Setup } from '../../../notation/notation';
import { linkTo } from '../../../parts/linkTo';
import { perGame } from '../../../parts/perGame';
import { keepFiles, keepText, keptFiles, keptText } from './kept';
import { likelySeparator, type Order, type Separator } from './sheet';

const SLICE_MS = 20;
/** So that typing does not start the work again, or fill the storage again, at every key. */
const PAUSE_MS = 150;
const STARTING: Marking = { status: 'working', done: 0, found: 0 };

interface State {
  readonly text: string;
  readonly files: readonly Part[];
  readonly isTextKept: boolean;
  readonly areFilesKept: boolean;
  readonly marking?: Marking;
  /** How each table is sorted, by its number. */
  readonly orders: Readonly<Partial<Record<number, Order>>>;
  /** The cell or the earlier hand-in that is being reviewed, to which Back returns. */
  readonly opened?: Mark | HandedIn;
  readonly separator: Separator;
}

interface HandIns extends StoreApi<State> {
  readonly setText: (text: string) => void;
  readonly addFiles: (files: readonly File[]) => Promise<void>;
  readonly removeFiles: () => void;
  /** Marks what a reload has left, and adds the hand-in that is on the board. */
  readonly resume: () => Promise<void>;
}

const inWorker = ({ solver: { ask } }: Game): Searches => ({
  async solve(puzzle) {
    const finding = await ask('solve', { puzzle: puzzle.notation, from: puzzle.start });
    return finding && toAnswer(puzzle, finding);
  },
  findMistake: (attempts) => ask('mistake', { attempts }),
});

async function partOf(file: File): Promise<Part> {
  if (file.size > LONGEST_INPUT) return unreadPart(file.name, 'too-large');
  // A dropped folder has no bytes to give.
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? openFile(file.name, new Uint8Array(bytes)) : unreadPart(file.name, 'unopened');
}

function isAmong(marking: Marking | undefined, setup: Setup): boolean {
  const handIn = setup.assignment?.handIn;
  const isSame = (other: HandedIn): boolean =>
    other.assignment.handIn.name === handIn?.name &&
    identityOf(other) === identityOf(setup) &&
    JSON.stringify(other.assignment.handIn) === JSON.stringify(handIn);
  const classes = marking?.status === 'done' ? marking.classes : [];
  return classes.some(({ pupils }) =>
    pupils.some((pupil) => isSame(pupil.setup) || pupil.earlier.some(isSame)),
  );
}

function createHandIns(game: Game): HandIns {
  const store = createStore<State>(() => ({
    text: keptText(game),
    files: keptFiles(game),
    isTextKept: true,
    areFilesKept: true,
    orders: {},
    separator: likelySeparator(navigator.language),
  }));
  const { getState, setState } = store;
  const solved = new Map<string, Answer>();
  const wait = (milliseconds: number): Promise<void> =>
    new Promise((resolve) => void game.clock.after(milliseconds, resolve));
  let latestRun = 0;
  let work: Promise<void> | undefined;

  /** Marks again from the start. An earlier run stops by itself. */
  async function mark(): Promise<void> {
    const run = ++latestRun;
    const { text, files } = getState();
    const isEmpty = !text.trim() && files.length === 0;
    setState({ marking: isEmpty ? undefined : STARTING, orders: {} });
    if (!isEmpty) await wait(PAUSE_MS);
    if (run !== latestRun) return;
    setState({ isTextKept: keepText(game, text) });
    if (isEmpty) return;
    const sources = [await openText(undefined, text), ...files];
    let restedAt = game.clock.steady();
    for await (const marking of markHandIns(sources, inWorker(game), solved)) {
      if (run !== latestRun) return;
      if (marking.status === 'working' && game.clock.steady() - restedAt < SLICE_MS) continue;
      setState({ marking });
      await wait(0);
      restedAt = game.clock.steady();
    }
  }

  function setText(text: string): void {
    setState({ text });
    work = mark();
  }

  function setFiles(files: readonly Part[]): void {
    setState({ files, areFilesKept: keepFiles(game, files) });
    work = mark();
  }

  return {
    ...store,
    setText,
    async addFiles(files) {
      setState({ marking: STARTING });
      const parts: Part[] = [];
      for (const file of files) parts.push(await partOf(file));
      setFiles([...getState().files, ...parts]);
    },
    removeFiles: () => setFiles([]),
    async resume() {
      const { setup, activity } = game.getState().session;
      work ??= mark();
      await work;
      const { text, marking } = getState();
      if (!activity.offersMarks || isAmong(marking, setup)) return;
      const link = linkTo(setup);
      if (!text.includes(link)) setText(text ? `${text}\n${link}` : link);
    },
  };
}

/** They outlive the dialog, so that Back finds the table as it was left. */
export const handInsOf = perGame(createHandIns);
