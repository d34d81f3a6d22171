// The one way to the storage. It writes, follows other tabs, makes room, and keeps `Progress` up to date.
import { shallow } from 'zustand/shallow';
import type { Puzzle } from '../../core/puzzle';
import type { Best } from '../../core/score';
import type { Clock, TextStorage } from '../platform';
import type { Progress } from '../progress';
import type { Timeline } from '../timeline';
import * as format from './format';
import { isFinished, lastPlayed, packTimeline, pupilOfSave, unpackTimeline } from './games';
import { migrateStorage } from './migration';
import { Table, type TableHost } from './table';
import { Texts } from './texts';

export type StorageProblem = 'damaged' | 'newer' | 'storage-full' | 'storage-blocked';

interface SavesListener {
  /** Each sort of problem is reported once, although it may come up at every move. */
  onProblem(problem: StorageProblem): void;
  onChange(): void;
}

export class Saves implements TableHost {
  readonly texts: Texts;
  readonly games = new Table(this, 'game/', format.SavedGame);
  readonly results = new Table<Best>(this, 'result/', format.SavedResult);
  readonly help = new Table(this, 'help/', format.Help);
  readonly firstAttempts = new Table(this, 'daily/', format.FirstAttempt);
  readonly pupils = new Table(this, 'pupil/', format.Pupil);
  readonly copies = new Table(this, 'copied/', format.SavedCopy);
  readonly draft = new Table(this, 'draft', format.Draft);
  readonly settings = new Table(this, 'settings', format.Settings);
  readonly overruled = new Table(this, 'chosen', format.SavedOverruled);
  readonly learned = new Table(this, 'learned', format.SavedLearned);
  readonly last = new Table(this, 'last', format.SavedLast);

  /** The tables that `Progress` is made from, which are all kept in memory. */
  private readonly progressTables = [
    this.results,
    this.help,
    this.firstAttempts,
    this.pupils,
    this.copies,
    this.draft,
    this.settings,
    this.overruled,
    this.learned,
  ];
  /** So that a saved game's moves are replayed once, and not each time that it is loaded. */
  private readonly timelines = new WeakMap<format.SavedGame, Timeline>();
  private readonly reported = new Set<StorageProblem>();
  private latest?: Progress;
  private openBatches = 0;

  constructor(
    storage: TextStorage | undefined,
    private readonly clock: Clock,
    private readonly listener: SavesListener,
  ) {
    this.texts = new Texts(storage, () => this.report('storage-blocked'));
  }

  /** Called at the start, and when the tab may have missed other tabs' storage events. */
  readProgress(): void {
    this.migrate();
    const keys = this.texts.keys();
    for (const table of this.progressTables) table.readAll(keys);
  }

  /** The same object until something in it changes. */
  progress(): Progress {
    const progress: Progress = {
      results: this.results.known(),
      help: this.help.known(),
      firstAttempts: this.firstAttempts.known(),
      pupils: this.pupils.known(),
      copies: this.copies.known(),
      draft: this.draft.known().get(''),
      settings: this.settings.known().get('') ?? format.DEFAULT_SETTINGS,
      overruled: this.overruled.known().get('')?.options,
      learned: this.learned.known().get('')?.kinds,
    };
    if (!this.latest || !shallow(progress, this.latest)) this.latest = progress;
    return this.latest;
  }

  onChangeElsewhere(listener: (key: string, text: string | null) => void): void {
    this.texts.onChangeElsewhere((key, text) => {
      for (const table of this.progressTables) {
        const name = table.nameIn(key);
        if (name !== undefined) table.get(name);
      }
      listener(key, text);
    });
  }

  loadGame(name: string, puzzle: Puzzle): Timeline | undefined {
    const saved = this.games.get(name);
    if (!saved) return undefined;
    const timeline =
      this.timelines.get(saved) ??
      (saved.puzzle === puzzle.notation ? unpackTimeline(puzzle, saved) : undefined);
    if (timeline) this.timelines.set(saved, timeline);
    else this.games.setAside(name);
    return timeline;
  }

  saveGame(
    name: string,
    about: Omit<format.SavedGame, 'branches' | 'index' | 'cursor'>,
    timeline: Timeline,
  ): void {
    const saved = { ...about, ...packTimeline(timeline) };
    this.timelines.set(saved, timeline);
    this.games.set(name, saved);
  }

  batch<T>(write: () => T): T {
    this.openBatches++;
    try {
      return write();
    } finally {
      if (--this.openBatches === 0) {
        this.makeRoom();
        this.listener.onChange();
      }
    }
  }

  migrate(): void {
    migrateStorage(this.texts, this.clock.now());
  }

  setAside(key: string): void {
    const isCopied = this.texts.write(`damaged/${this.clock.now()}/${key}`, this.texts.read(key));
    if (isCopied) this.texts.write(key, null);
    else this.texts.lock(key);
    this.report('damaged');
  }

  leaveNewer(key: string): void {
    this.texts.lock(key);
    this.report('newer');
  }

  /**
   * If the storage is full, removes won games, oldest first, but never a pupil's.
   * Tells the player if that is not enough.
   */
  private makeRoom(): void {
    if (this.texts.retryWrites() !== 'full') {
      this.reported.delete('storage-full');
      return;
    }
    const now = this.clock.now();
    const won = [...this.games.readAll()]
      .filter(([name, saved]) => isFinished(saved) && !pupilOfSave(name))
      .toSorted(([, a], [, b]) => lastPlayed(a, now) - lastPlayed(b, now));
    for (const [name] of won) {
      this.texts.evict(this.games.folder + name);
      if (this.texts.retryWrites() !== 'full') return;
    }
    this.report('storage-full');
  }

  private report(problem: StorageProblem): void {
    if (!this.reported.has(problem)) this.listener.onProblem(problem);
    this.reported.add(problem);
  }
}
