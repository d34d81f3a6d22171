// Keeps the address bar and the browser's history in step with the session.
import * as v from 'valibot';
import { playedHistory, type Game } from '../core/game';
import { hasLeap, MOST_IMPORTED_MOVES, withoutIdleMoves } from '../core/history';
import { LEVELS, setupOf } from '../puzzles/levels';
import { readNotation, writeHash, type Link, type Setup } from '../puzzles/notation';
import { panelShown } from '../session/panels';
import type { Session } from '../session/session';
import { dismissNotice, showNotice } from './notices';
import { packGame, SavedGame, unpackGame } from './saves/format';
import { dispatch, happened, useSession, type Effect } from './session';
import { findSetup, lastLink, openSetup, rememberLast } from './visit';

const Entry = v.object({
  visit: v.number(),
  /** A second entry of the same visit, added so that Back closes a dialog, a panel, a hint or a replay. */
  isLayer: v.boolean(),
  /** A guest's game whole: the address has no room for what is there to redo. */
  guest: v.optional(SavedGame),
});

type Entry = v.InferOutput<typeof Entry>;

let entry: Entry = { visit: 0, isLayer: false };
let hash = '';
let isEmbedded = false;

function write(how: 'pushState' | 'replaceState'): void {
  try {
    // A frame shares its host's history.
    history[isEmbedded ? 'replaceState' : how](entry, '', hash);
  } catch {
    // Safari refuses more than a hundred in a few seconds. The next change catches up.
  }
}

/** Where a link can hold them. */
export function withMoves(setup: Setup, { attempt }: Game): Setup | undefined {
  const history = withoutIdleMoves(playedHistory(attempt));
  return hasLeap(history) || history.length > MOST_IMPORTED_MOVES + 1 ? undefined : { ...setup, history };
}

function packGuest({ puzzle }: Setup, { attempt }: Game): SavedGame {
  const cursor = withoutIdleMoves(playedHistory(attempt)).length - 1;
  return packGame(puzzle, { attempt: { ...attempt, history: withoutIdleMoves(attempt.history), cursor } }, 0);
}

function describe({ setup, game, isGuest }: Session): void {
  hash = writeHash((isGuest && withMoves(setup, game)) || setup);
  entry = { ...entry, guest: isGuest ? packGuest(setup, game) : undefined };
  if (!isGuest) rememberLast(setup);
}

/** Opens a puzzle, as a new entry in the browser's history. */
export async function visit(link: Link): Promise<void> {
  const found = await findSetup(link);
  if (!found) return;
  // An assignment stays one when its puzzle is chosen again.
  const { puzzle, scene } = useSession.getState().setup;
  const setup = found.puzzle.notation === puzzle.notation ? { ...found, scene: found.scene ?? scene } : found;
  dismissNotice('link');
  if (writeHash(setup) !== location.hash) {
    // A layer's entry has served, and becomes this one.
    const how = entry.isLayer ? 'replaceState' : 'pushState';
    entry = { visit: Math.random(), isLayer: false };
    hash = writeHash(setup);
    write(how);
  }
  openSetup(setup);
}

async function followAddress(): Promise<void> {
  const { hash: asked } = location;
  const known = v.safeParse(Entry, history.state);
  entry = known.success ? known.output : { visit: Math.random(), isLayer: false };
  const read = readNotation(asked);
  const link = read.ok || read.fault.is !== 'nothing' ? read : undefined;
  if (link && !link.ok) showNotice({ is: 'link', problem: link.fault });
  else dismissNotice('link');
  const setup = link && !link.ok ? undefined : await findSetup(link?.value ?? lastLink());
  if (setup) {
    // Whether saves are read is settled as the page starts.
    if ((setup.scene?.embed === 'yes') !== isEmbedded) location.reload();
    else openSetup(setup, entry.guest && unpackGame(setup.puzzle, entry.guest));
    return;
  }
  if (useSession.getState().opening === 0 && asked === location.hash) {
    const last = lastLink();
    const fallback = last.puzzle ? last : ((await findSetup(last)) ?? setupOf(LEVELS[0]));
    openSetup(isEmbedded ? { ...fallback, scene: { embed: 'yes' } } : fallback);
    // The bad link stays in the address bar, where it can be mended.
    history.replaceState(null, '', asked || hash);
  }
  hash = location.hash;
}

function onTravel({ state }: PopStateEvent): void {
  const isSameVisit = v.is(Entry, state) && state.visit === entry.visit;
  if (!isSameVisit) {
    if (state !== null || location.hash !== hash) void followAddress();
    else write('replaceState');
    return;
  }
  const hasLeftLayer = entry.isLayer && !state.isLayer;
  entry = { ...entry, isLayer: state.isLayer };
  write('replaceState');
  if (!hasLeftLayer) return;
  const session = useSession.getState();
  if (session.dialog) dispatch({ is: 'open-dialog' });
  else if (panelShown(session)) dispatch({ is: 'open-panel' });
  else if (session.mode.is !== 'play') dispatch({ is: 'close-mode' });
  // The layer was closed by hand. Taking its entry off then would have raced with whatever came next.
  else history.back();
}

export function connectAddress(embedded: boolean): Effect {
  isEmbedded = embedded;
  addEventListener('popstate', onTravel);
  void Promise.resolve().then(followAddress);
  let layers = '';
  return (session, events) => {
    if (happened(events, 'opened', 'switched') || (session.isGuest && happened(events, 'changed'))) {
      describe(session);
      write('replaceState');
    }
    const before = layers;
    layers = [session.dialog, panelShown(session), session.mode.is === 'play' ? '' : session.mode.is].join(
      '',
    );
    // A panel that opens with its puzzle adds no entry, which would cost the way forward.
    if (isEmbedded || entry.isLayer || !layers || layers === before || happened(events, 'opened')) return;
    entry = { ...entry, isLayer: true };
    write('pushState');
  };
}
