import type { Fields, Puzzle } from '../core/puzzle';
import { setupAt } from '../notation/assignment';
import { readNotation, type Link, type Setup } from '../notation/notation';
import { Address, type Home } from './address';
import { autosave, restoreIfTickedOver } from './autosave';
import { createClassroom, type Classroom } from './classroom';
import { createEndless, type Endless } from './endless';
import { isHelpOnRecord, recordHelp } from './help';
import { Links } from './links';
import type { Clock, TabHistory, TextStorage } from './platform';
import { recordRewards } from './rewards';
import { changeSettings } from './settings';
import type { Solver } from './solver/solver';
import { askSolver } from './solving';
import { parseJson, type Draft, type SavedGame, type Settings } from './storage/format';
import { isUnderWay, lastPlayed, pupilOfSave } from './storage/games';
import { createGameStore, type Store } from './store';
import { advanceReplay, tickClock } from './timers';

export interface Surroundings {
  readonly storage: TextStorage;
  readonly solver: Solver;
  readonly clock: Clock;
  readonly history: TabHistory;
}

export interface Game extends Store {
  readonly solver: Solver;
  readonly clock: Clock;
  readonly isEmbedded: boolean;
  readonly endless: Endless;
  readonly classroom: Classroom;
  /** Opens what the address names. */
  readonly start: () => Promise<void>;
  readonly visit: (link: Link) => Promise<void>;
  readonly resize: (puzzle: Puzzle) => void;
  readonly visitFromMarks: (setup: Setup) => void;
  /** From a guest game, back to the player's own. */
  readonly leaveGuest: () => Promise<void>;
  /** Reads the saves again. A tab that was frozen, or cached for the Back button, misses other tabs' storage events. */
  readonly catchUp: () => void;
  readonly changeSettings: (change: Partial<Settings>) => void;
  /** An answer that is shown or printed away from the board is help with its puzzle, unless the tab is hidden. */
  readonly noteAnswerKey: (puzzles: readonly string[]) => void;
  readonly noteLearned: (kind: string) => void;
  readonly saveDraft: (draft: Draft) => void;
  readonly saveCopy: (kind: string, fields: Fields) => void;
  /** Stores a value that outlasts a reload, but not the tab. Returns whether it could be stored. */
  readonly keepInTab: (key: string, value: unknown) => boolean;
  readonly keptInTab: (key: string) => unknown;
  /** The player's own games and dares by the names of their saves, the latest first. */
  readonly gamesUnderWay: () => [name: string, game: SavedGame][];
}

/** A link that cannot be read is checked too, so that a broken iframe still leaves saves and history alone. */
function asksToEmbed(hash: string): boolean {
  const link = readNotation(hash);
  return link.ok ? link.value.options?.embed === 'yes' : /\bembed=yes/i.test(hash);
}

export function createGame(
  { storage, solver, clock, history }: Surroundings,
  home: Home = 'last-played',
): Game {
  const isEmbedded = asksToEmbed(history.hash());
  const store = createGameStore(isEmbedded ? undefined : storage, clock);
  const { saves, dispatch, getState } = store;
  store.addEffect(autosave(saves, clock));
  store.addEffect(recordRewards(saves, clock));
  store.addEffect(askSolver(store, solver, clock));
  store.addEffect(tickClock(store, clock));
  store.addEffect(advanceReplay(store, clock));
  const links = new Links(store, solver, clock);
  const address = new Address(store, links, history, isEmbedded, home);
  const classroom = createClassroom(store, address, clock);

  saves.onChangeElsewhere((key, text) => {
    restoreIfTickedOver(saves, getState().session, key, text);
    dispatch({ is: 'sync' });
  });

  async function leaveGuest(): Promise<void> {
    const { setup, activity } = getState().session;
    const { assignment, options } = setup;
    const { exit } = activity;
    if (exit === 'own-work' && assignment)
      await address.visit(setupAt({ ...assignment, handIn: undefined }, assignment.index, options));
    else if (exit === 'last-played') await address.visit(links.last());
    else dispatch({ is: 'go-to-own-game' });
  }

  return {
    ...store,
    solver,
    clock,
    isEmbedded,
    endless: createEndless(store, solver),
    classroom,
    start: () => address.follow(),
    visit: (link) => address.visit(link),
    resize: (puzzle) => address.resize(puzzle),
    visitFromMarks: (setup) => address.visitFromMarks(setup),
    leaveGuest,
    catchUp() {
      saves.readProgress();
      dispatch({ is: 'sync' });
    },
    changeSettings(change) {
      changeSettings(saves, change);
      dispatch({ is: 'sync' });
    },
    noteAnswerKey(puzzles) {
      const unrecorded = puzzles.filter((puzzle) => !isHelpOnRecord(saves.progress(), puzzle));
      if (unrecorded.length > 0 && !getState().session.isHidden)
        saves.batch(() => unrecorded.forEach((puzzle) => recordHelp(saves, puzzle, clock.now())));
    },
    noteLearned: (kind) =>
      saves.learned.update('', (saved) => ({ kinds: [...new Set(saved?.kinds).add(kind)] })),
    saveDraft: (draft) => saves.draft.set('', draft),
    saveCopy: (kind, fields) => saves.copies.set(kind, { fields }),
    keepInTab: (key, value) => saves.texts.writeInTab(key, JSON.stringify(value)),
    keptInTab: (key) => parseJson(saves.texts.readInTab(key) ?? ''),
    gamesUnderWay: () =>
      [...saves.games.readAll()]
        .filter(([name, game]) => isUnderWay(game) && !pupilOfSave(name))
        .toSorted(([, a], [, b]) => lastPlayed(b, clock.now()) - lastPlayed(a, clock.now())),
  };
}
