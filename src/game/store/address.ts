// Keeps the address bar and the browser's history in step with the session.
import * as v from 'valibot';
import { playedHistory, type Game } from '../../core/game';
import { hasLeap, MOST_IMPORTED_MOVES, withoutIdleMoves } from '../../core/history';
import { LEVELS, setupOf } from '../../levels/path';
import { isAssigned } from '../../notation/assignment';
import { readNotation, writeHash, type Link, type Setup } from '../../notation/notation';
import { isWon } from '../session/board';
import { isTimeUp } from '../session/clock';
import type { Intent } from '../session/intents';
import type { Session } from '../session/session';
import { dismissNotice, showNotice } from './notices';
import { packGame, SavedGame, unpackGame } from './saves/format';
import { dispatch, happened, useSession, type Effect } from './session';
import { borrowSettings } from './settings';
import { findReturnSetup, findSetup, lastLink, openSetup } from './visit';

const Entry = v.object({
  visit: v.number(),
  /** A visit has one more entry for each dialog, panel, hint or replay that is open, so that Back closes them in turn. */
  depth: v.optional(v.number(), 0),
  /** A guest's game whole: the address has no room for what is there to redo. */
  guest: v.optional(SavedGame),
  /** A pupil's work was opened from the marks here, so Back brings them up again. */
  hasMarks: v.optional(v.boolean()),
});

type Entry = v.InferOutput<typeof Entry>;

let entry: Entry = { visit: 0, depth: 0 };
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
}

/** Opens a puzzle, as a new entry in the browser's history. */
export async function visit(link: Link): Promise<void> {
  const found = await findSetup(link);
  if (!found) return;
  // A puzzle that is chosen again keeps its link's options, unless they would keep the player from their own game.
  const { setup: open } = useSession.getState();
  const isAgain = found.puzzle.notation === open.puzzle.notation && !isAssigned(open) && !found.assignment;
  const setup = isAgain ? { ...found, options: found.options ?? open.options } : found;
  dismissNotice('link');
  if (writeHash(setup) !== location.hash) {
    // A layer's entry has served, and becomes this one.
    const how = entry.depth > 0 ? 'replaceState' : 'pushState';
    entry = { visit: Math.random(), depth: 0 };
    hash = writeHash(setup);
    write(how);
  }
  openSetup(setup);
}

/** Opens a pupil's work in a new history entry, so that Back returns to the marks. `visit` would replace theirs. */
export function visitFromMarks(setup: Setup): void {
  entry = { ...entry, hasMarks: true };
  write('replaceState');
  entry = { visit: Math.random(), depth: 0 };
  hash = writeHash(setup);
  write('pushState');
  openSetup(setup);
}

async function followAddress(): Promise<void> {
  const { hash: asked } = location;
  const known = v.safeParse(Entry, history.state);
  entry = known.success ? known.output : { visit: Math.random(), depth: 0 };
  const read = readNotation(asked);
  const link = read.ok || read.fault.is !== 'nothing' ? read : undefined;
  if (link && !link.ok) showNotice({ is: 'link', problem: link.fault });
  else dismissNotice('link');
  if (link?.ok) borrowSettings(link.value.options, !known.success);
  const setup = link ? link.ok && (await findSetup(link.value)) : await findReturnSetup();
  if (setup) {
    // Whether saves are read is settled as the page starts.
    if ((setup.options?.embed === 'yes') !== isEmbedded) location.reload();
    else openSetup(setup, entry.guest && unpackGame(setup.puzzle, entry.guest));
    if (entry.hasMarks) dispatch({ is: 'open-dialog', dialog: 'mark' });
    // A dare is there to be played, also by someone who has finished its puzzle. Undo brings their game back.
    const session = useSession.getState();
    const isOver = !session.isGuest && (isWon(session) || isTimeUp(session));
    if (link && !known.success && setup.options?.beat && isOver) dispatch({ is: 'restart' });
    return;
  }
  if (useSession.getState().opening === 0 && asked === location.hash) {
    const last = lastLink();
    const fallback = last.puzzle ? last : ((await findSetup(last)) ?? setupOf(LEVELS[0]));
    openSetup(isEmbedded ? { ...fallback, options: { embed: 'yes' } } : fallback);
    // The bad link stays in the address bar, where it can be mended.
    history.replaceState(null, '', asked || hash);
  }
  hash = location.hash;
}

/** What would close each thing that is open, from the top one down. */
function layersOf({ dialog, panel, mode }: Session): Intent[] {
  const layers: (Intent | false | undefined)[] = [
    dialog && { is: 'open-dialog' },
    panel && { is: 'open-panel' },
    mode.is !== 'play' && { is: 'close-mode' },
  ];
  return layers.filter((layer) => typeof layer === 'object');
}

/** It pushes no entry: Chromium's Back skips those that were pushed without a gesture. */
function onTravel({ state }: PopStateEvent): void {
  const reached = v.safeParse(Entry, state);
  if (!reached.success || reached.output.visit !== entry.visit) {
    if (state !== null || location.hash !== hash) void followAddress();
    else write('replaceState');
    return;
  }
  const { depth } = reached.output;
  const stepsBack = entry.depth - depth;
  entry = { ...entry, depth, hasMarks: undefined };
  write('replaceState');
  const layers = layersOf(useSession.getState());
  if (stepsBack <= 0) history.forward();
  else if (layers.length > 0) layers.slice(0, stepsBack).forEach(dispatch);
  // The layers were closed by hand. Taking their entries off then would have raced with whatever came next.
  else history.go(-1 - depth);
}

const keepAddress: Effect = (session, events, before) => {
  if (happened(events, 'opened', 'switched') || (session.isGuest && happened(events, 'changed'))) {
    describe(session);
    write('replaceState');
  }
  const layers = layersOf(session).length;
  // A panel that opens with its puzzle adds no entry, which would cost the way forward.
  if (isEmbedded || layers <= layersOf(before).length || happened(events, 'opened')) return;
  while (entry.depth < layers) {
    entry = { ...entry, depth: entry.depth + 1, hasMarks: undefined };
    write('pushState');
  }
};

export function connectAddress(embedded: boolean): Effect {
  isEmbedded = embedded;
  addEventListener('popstate', onTravel);
  void Promise.resolve().then(followAddress);
  return keepAddress;
}
