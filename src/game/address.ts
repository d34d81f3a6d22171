// Opens puzzles, and keeps the address bar and the browser's history in step with the session.
import * as v from 'valibot';
import { withoutIdleMoves } from '../core/history';
import type { Puzzle } from '../core/puzzle';
import { ok } from '../core/result';
import { LEVELS, setupOf } from '../levels/path';
import { readNotation, writeHash, type Link, type Setup } from '../notation/notation';
import { withMoves, type Links } from './links';
import type { TabHistory } from './platform';
import { isWon } from './session/board';
import { isTimeUp } from './session/clock';
import { happened, type GameEvent, type Intent } from './session/intents';
import { isGuest, type Session } from './session/session';
import { preferLink } from './settings';
import { SavedGame } from './storage/format';
import { packTimeline, unpackTimeline, type SavedTimeline } from './storage/games';
import type { Store } from './store';
import { historyOf, newTimeline, playedHistory, type Timeline } from './timeline';

const Entry = v.object({
  /** The same for all the entries of one puzzle's visit. */
  visit: v.number(),
  /** A visit has one more entry for each dialog, panel, hint or replay that is open, so that Back closes them in turn. */
  depth: v.optional(v.number(), 0),
  /**
   * The timeline of a guest game.
   * The address holds only the moves played, and not those that Redo would bring back.
   */
  guest: v.optional(v.pick(SavedGame, ['branches', 'index', 'cursor'])),
  /** The table of marks was open when this entry was left for a pupil's work, so Back opens it again. */
  hasMarks: v.optional(v.boolean()),
});

type Entry = v.InferOutput<typeof Entry>;

const newEntry = (): Entry => ({ visit: Math.random(), depth: 0 });

/** A pasted list may have moves that change nothing, which a save may not. */
function packGuest({ setup, timeline }: Session): SavedTimeline {
  const cursor = withoutIdleMoves(playedHistory(timeline)).length - 1;
  return packTimeline({ ...newTimeline(setup.puzzle, withoutIdleMoves(historyOf(timeline))), cursor });
}

/** The intent that would close each thing that is open, from the top one down. */
function layersOf({ dialog, panel, mode }: Session): Intent[] {
  const layers: (Intent | false | undefined)[] = [
    dialog && { is: 'open-dialog' },
    panel && { is: 'open-panel' },
    mode.is !== 'play' && { is: 'close-mode' },
  ];
  return layers.filter((layer) => typeof layer === 'object');
}

/** What an address without a `#` opens. */
export type Home = 'last-played' | 'no-puzzle' | Setup;

export class Address {
  private entry: Entry = { visit: 0, depth: 0 };
  private hash = '';

  constructor(
    private readonly store: Store,
    private readonly links: Links,
    private readonly history: TabHistory,
    private readonly isEmbedded: boolean,
    private readonly home: Home,
  ) {
    history.onTravel(() => this.onTravel());
    store.addEffect((session, events, before) => this.keepInStep(session, events, before));
    // Before the first puzzle is opened, so that the page can load its language first.
    this.borrowSettings();
  }

  /** Opens a puzzle, as a new entry in the browser's history. */
  async visit(link: Link): Promise<void> {
    const found = await this.links.find(link);
    if (!found) return;
    // A puzzle that is chosen again keeps its link's options, unless they lead to another board than the player's own.
    const { setup: open, activity } = this.store.getState().session;
    const isAgain = found.puzzle.notation === activity.save && !found.assignment;
    const setup = isAgain ? { ...found, options: found.options ?? open.options } : found;
    this.store.dismissNotice('link');
    // The dialog or panel that led here closes, so the new puzzle takes over its entry.
    if (writeHash(setup) !== this.history.hash())
      this.startVisit(setup, this.entry.depth > 0 ? 'replace' : 'push');
    this.open(setup);
  }

  /** Opens another size of the puzzle in the same entry, so that Back does not walk through them all. */
  resize(puzzle: Puzzle): void {
    const { store } = this;
    const isInLesson = store.getState().session.panel?.is === 'recursion';
    const setup: Setup = { puzzle, options: isInLesson ? { view: 'recursion' } : undefined };
    this.startVisit(setup, 'replace');
    this.open(setup);
    // Whoever picks a size that they have won wants to play it again.
    if (isWon(store.getState().session)) store.dispatch({ is: 'restart' });
  }

  /** Opens a pupil's work in an entry after that of the marks, so that Back returns to them. */
  visitFromMarks(setup: Setup): void {
    this.entry = { ...this.entry, hasMarks: true };
    this.write('replace');
    this.startVisit(setup, 'push');
    this.open(setup);
  }

  /** Opens what the address names. */
  async follow(): Promise<void> {
    const { store, links, history, home } = this;
    const asked = history.hash();
    const known = v.safeParse(Entry, history.state());
    this.entry = known.success ? known.output : newEntry();
    const read = readNotation(asked);
    const link = read.ok || read.error.is !== 'nothing' ? read : undefined;
    if (link && !link.ok) store.showNotice({ is: 'link', problem: link.error });
    else store.dismissNotice('link');
    this.borrowSettings();
    if (!link && home === 'no-puzzle') return this.close();
    const named = link ?? (typeof home === 'object' ? ok(home) : undefined);
    const setup = named ? named.ok && (await links.find(named.value)) : await links.findForReturn();
    if (!setup) return this.stayOrFallBack(asked);
    // A game is made with or without storage, so going into or out of embedding needs a reload.
    if ((setup.options?.embed === 'yes') !== this.isEmbedded) return history.reload();
    const { guest, hasMarks } = this.entry;
    this.open(setup, guest && unpackTimeline(setup.puzzle, guest));
    if (hasMarks) store.dispatch({ is: 'open-dialog', dialog: 'mark' });
    // A newly opened dare, or a page's own puzzle, restarts if its saved game is over. Undo brings that game back.
    const { session } = store.getState();
    const isOver = isWon(session) || isTimeUp(session);
    const isInvitation = link ? session.activity.earns.includes('verdict') : named !== undefined;
    if (isInvitation && !known.success && isOver) store.dispatch({ is: 'restart' });
  }

  private close(): void {
    const { store, history } = this;
    store.dispatch({ is: 'tick' });
    store.dispatch({ is: 'close' });
    this.hash = history.hash();
    this.write('replace');
    if (this.entry.hasMarks) store.dispatch({ is: 'open-dialog', dialog: 'mark' });
  }

  /** Applies the language and unit of the link in the address, or else of the link that was last played. */
  private borrowSettings(): void {
    const { store, links, history } = this;
    if (!history.hash() && this.home !== 'last-played') return;
    const link = history.hash() ? readNotation(history.hash()) : ok(links.last());
    if (!link.ok) return;
    if (history.hash() && history.state() === null) preferLink(store.saves, link.value.options);
    store.borrow(link.value.options);
  }

  /** After a bad link the open puzzle stays. As the page starts there is none, so the last one opens. */
  private async stayOrFallBack(asked: string): Promise<void> {
    const { store, links, history } = this;
    if (store.getState().session.opening === 0 && asked === history.hash()) {
      const fallback = (await links.find(links.last())) ?? setupOf(LEVELS[0]);
      this.open(this.isEmbedded ? { ...fallback, options: { embed: 'yes' } } : fallback);
      // The bad link stays in the address bar, where it can be mended.
      history.replace(null, asked || this.hash);
    }
    this.hash = history.hash();
  }

  private open(setup: Setup, guest?: Timeline): void {
    // A tick saves the time of the game that is being left.
    this.store.dispatch({ is: 'tick' });
    this.store.borrow(setup.options);
    this.store.dispatch({ is: 'open', setup, guest });
  }

  private startVisit(setup: Setup, how: 'push' | 'replace'): void {
    this.entry = newEntry();
    this.hash = writeHash(setup);
    this.write(how);
  }

  /** An iframe shares the history of the page around it, so an embedded board never pushes an entry. */
  private write(how: 'push' | 'replace'): void {
    this.history[this.isEmbedded ? 'replace' : how](this.entry, this.hash);
  }

  /** Handles Back and Forward. It pushes no entry, because Chromium's Back skips those pushed without a gesture. */
  private onTravel(): void {
    const { store, history } = this;
    const reached = v.safeParse(Entry, history.state());
    if (!reached.success || reached.output.visit !== this.entry.visit) {
      if (history.state() !== null || history.hash() !== this.hash) void this.follow();
      else this.write('replace');
      return;
    }
    const { depth } = reached.output;
    const stepsBack = this.entry.depth - depth;
    this.entry = { ...this.entry, depth, hasMarks: undefined };
    this.write('replace');
    const layers = layersOf(store.getState().session);
    if (stepsBack <= 0) history.go(1);
    else if (layers.length > 0) layers.slice(0, stepsBack).forEach(store.dispatch);
    // The player closed the layers without Back, which left their entries, so skip them now.
    // Removing them at the time would have raced with the next navigation.
    else history.go(-1 - depth);
  }

  private keepInStep(session: Session, events: readonly GameEvent[], before: Session): void {
    const { setup, timeline } = session;
    const hasGuest = isGuest(session);
    if (happened(events, 'opened', 'switched') || (hasGuest && happened(events, 'changed'))) {
      this.hash = writeHash((hasGuest && withMoves(setup, timeline)) || setup);
      this.entry = { ...this.entry, guest: hasGuest ? packGuest(session) : undefined };
      this.write('replace');
    }
    const layers = layersOf(session).length;
    // A panel that opens with its puzzle gets no entry, because pushing one would discard the browser's Forward list.
    if (this.isEmbedded || layers <= layersOf(before).length || happened(events, 'opened')) return;
    while (this.entry.depth < layers) {
      this.entry = { ...this.entry, depth: this.entry.depth + 1, hasMarks: undefined };
      this.write('push');
    }
  }
}
