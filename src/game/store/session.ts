// The zustand store around the session: it holds the jugs' contents and the history of moves.
import { create } from 'zustand';
import { LEVELS, setupOf } from '../../levels/path';
import type { GameEvent, Intent } from '../session/intents';
import { reduce } from '../session/reduce';
import { newSession, type Session } from '../session/session';

/** Runs after every intent, with the new session, what happened in it, and the session before. */
export type Effect = (session: Session, events: readonly GameEvent[], before: Session) => void;

export const useSession = create<Session>(() => newSession(setupOf(LEVELS[0])));

let effects: readonly Effect[] = [];
const waiting: Intent[] = [];

export function runEffects(...all: Effect[]): void {
  effects = all;
}

/** The one way in. What an effect dispatches waits until every effect has seen the intent before it. */
export function dispatch(intent: Intent): void {
  if (waiting.push(intent) > 1) return;
  try {
    for (const next of waiting) {
      const before = useSession.getState();
      const { session, events } = reduce(before, next, performance.now());
      useSession.setState(session, true);
      for (const effect of effects) effect(session, events, before);
    }
  } finally {
    waiting.length = 0;
  }
}

export const happened = (events: readonly GameEvent[], ...kinds: GameEvent['is'][]): boolean =>
  events.some(({ is }) => kinds.includes(is));
