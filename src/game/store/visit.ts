// Opens puzzles, with their saved games.
import { localDay } from '../../core/calendar';
import type { Game } from '../../core/game';
import { LEVELS, setupOf } from '../../levels/path';
import { isAssigned } from '../../notation/assignment';
import {
  readNotation,
  setupOfDaily,
  writeLink,
  writeNotation,
  type Link,
  type Setup,
} from '../../notation/notation';
import { ask } from '../solver/task';
import { savedGameOf } from './autosave';
import { dismissNotice, showNotice } from './notices';
import { dailyName, hasResult } from './results';
import { SavedLast } from './saves/format';
import { isUnderWay, makeRoom, readGame } from './saves/games';
import { readRecord, setAside, writeRecord } from './saves/records';
import { dispatch, happened, type Effect } from './session';
import { borrowSettings } from './settings';

const LAST_KEY = 'last';

/** Counts requests, so that a slow daily cannot land on top of a later puzzle. */
let latestRequest = 0;

/** Tells the player where it cannot. */
export async function findSetup(link: Link): Promise<Setup | undefined> {
  const request = ++latestRequest;
  if (link.puzzle) return link;
  const notation = await ask('daily', { day: link.day });
  if (request !== latestRequest) return undefined;
  const setup = notation ? setupOfDaily(link, notation) : undefined;
  dismissNotice('solver');
  if (setup?.ok) return setup.value;
  showNotice(setup ? { is: 'link', problem: setup.fault } : { is: 'solver' });
  return undefined;
}

export function openSetup(setup: Setup, guest?: Game): void {
  // The game that is leaving banks its time, and so is saved.
  dispatch({ is: 'tick' });
  borrowSettings(setup.options);
  dispatch({ is: 'open', setup, saved: savedGameOf(setup), guest });
}

export const rememberLast: Effect = ({ setup, isGuest }, events) => {
  if (isGuest || setup.assignment?.handIn || !happened(events, 'opened', 'switched', 'changed', 'dated'))
    return;
  writeRecord(LAST_KEY, {
    link: (setup.options ?? setup.assignment) ? writeLink(setup) : writeNotation(setup),
  });
  makeRoom();
};

/** The puzzle that was last opened or played, with its link's options. */
export function lastLink(): Link {
  const last = readRecord(LAST_KEY, SavedLast);
  const link = last && readNotation(last.link);
  if (link && !link.ok) setAside(LAST_KEY);
  return link?.ok ? link.value : setupOf(LEVELS[0]);
}

/** What a visit without a link opens: what was left, or today's daily after another day's has been won. */
export async function findReturnSetup(): Promise<Setup | undefined> {
  const setup = await findSetup(lastLink());
  const today = localDay(new Date());
  if (!setup?.day || isAssigned(setup) || setup.day === today || !hasResult(dailyName(setup.day)))
    return setup;
  const saved = readGame(setup.puzzle.notation);
  return saved && isUnderWay(saved) ? setup : findSetup({ day: today });
}
