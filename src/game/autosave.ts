// Saves the board, and the link that a return visit opens.
import * as v from 'valibot';
import { writeLink, writeNotation } from '../notation/notation';
import type { Clock } from './platform';
import { seatPupil } from './pupils';
import { happened, type Effect } from './session/intents';
import type { Session } from './session/session';
import { parseJson, SavedGame } from './storage/format';
import type { Saves } from './storage/saves';
import { hasMoves } from './timeline';

export const autosave =
  (saves: Saves, clock: Clock): Effect =>
  ({ setup, activity: { save, pupil }, timeline }, events) => {
    if (save === undefined) return;
    const link = (setup.options ?? setup.assignment) ? writeLink(setup) : undefined;
    if (pupil && happened(events, 'opened', 'switched')) seatPupil(saves, pupil, setup, clock.now());
    if (happened(events, 'opened', 'switched', 'changed', 'dated'))
      saves.last.set('', { link: link ?? writeNotation(setup) });
    if (!happened(events, 'changed', 'timed', 'time-up')) return;
    const saved = saves.games.get(save);
    if (!saved && !hasMoves(timeline)) return;
    const playedAt = saved && !happened(events, 'changed') ? saved.playedAt : clock.now();
    // A pupil's record has the assignment's link, once for all its boards.
    const about = { puzzle: setup.puzzle.notation, playedAt, day: setup.day, link: pupil ? undefined : link };
    saves.saveGame(save, about, timeline);
  };

/**
 * Tabs see each other's writes a moment late, so this tab's clock tick can overwrite a move that another tab has saved.
 * This puts the other tab's newer game back.
 */
export function restoreIfTickedOver(saves: Saves, session: Session, key: string, text: string | null): void {
  const { save } = session.activity;
  if (session.runningSince === undefined || save === undefined || saves.games.nameIn(key) !== save) return;
  const theirs = v.safeParse(SavedGame, parseJson(text ?? ''));
  if (theirs.success)
    saves.games.update(save, (own) => (own && theirs.output.playedAt > own.playedAt ? theirs.output : own));
}
