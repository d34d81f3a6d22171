import { create } from 'zustand';
import { amend, currentStep, newAttempt, withHelp, type Game } from '../core/game';
import type { Move, Position } from '../core/puzzle';
import type { Solution } from '../core/solution';
import { LEVELS, setupOf } from '../puzzles/levels';
import type { Setup } from '../puzzles/notation';
import { useSettings } from './settings';

export interface Replay {
  /** The index in the history from which it starts. */
  readonly origin: number;
  /** It shows the attempt's moves, not the solver's. */
  readonly showsHistory: boolean;
  /** Absent until the solver has answered. */
  readonly solution?: Solution;
  readonly step: bigint;
  readonly isPlaying: boolean;
  readonly speed: number;
}

export interface Message {
  readonly text: string;
  readonly isRefusal?: boolean;
}

export type DialogName = 'menu' | 'levels' | 'editor' | 'check' | 'share' | 'settings' | 'keys';

export interface Session {
  readonly setup: Setup;
  readonly game: Game;
  /** Counts the games opened. It is 0 while the worker is still finding the first, a daily one. */
  readonly opening: number;
  /** How the win on the board was earned. Help taken afterwards does not change it. */
  readonly wonUnaided: boolean;
  readonly message: Message;

  readonly hint?: 'next' | 'all';
  readonly replay?: Replay;
  readonly panel?: 'map' | 'review' | 'lesson';
  readonly dialog?: DialogName;
  readonly showsMeter: boolean;
  /** What the board shows in place of the game: a step chosen in the review, or a point on the map. */
  readonly reviewed?: number;
  readonly previewed?: Position;
  /** The move that the hint is pointing out. */
  readonly markedMove?: Move;
  /** Pieces that the lesson is speaking of. */
  readonly spotlight?: readonly number[];

  readonly isHidden: boolean;
  /** The time allowed, unless the player has switched the clock off. */
  readonly limitMs?: number;
  /** When the running clock was last read, by `performance.now()`. */
  readonly runningSince?: number;
}

export const CHALLENGE = setupOf(LEVELS[0]);

export const useSession = create<Session>(() => ({
  setup: CHALLENGE,
  game: { attempt: newAttempt(CHALLENGE.puzzle) },
  opening: 0,
  wonUnaided: false,
  message: { text: '' },
  showsMeter: false,
  isHidden: false,
}));

export const positionOf = ({ game }: Session): Position => currentStep(game.attempt).position;

export const isWon = (session: Session): boolean => session.setup.puzzle.isSolved(positionOf(session));

export const isTimeUp = ({ limitMs, game: { attempt } }: Session): boolean =>
  limitMs !== undefined && attempt.clock !== 'stopped' && attempt.elapsedMs >= limitMs;

function withTimeBanked(session: Session, now: number): Session {
  const { game, runningSince, limitMs = 0 } = session;
  if (runningSince === undefined) return session;
  return {
    ...session,
    game: amend(game, { elapsedMs: Math.min(limitMs, game.attempt.elapsedMs + now - runningSince) }),
  };
}

/** Applies the rules that follow from a state, whichever action led to it. */
function settled(session: Session, before: Session, now: number): Session {
  const { setup, hint, replay, dialog, isHidden, showsMeter } = session;
  const limitMs = setup.seconds && useSettings.getState().clock ? setup.seconds * 1000 : undefined;
  let { game, wonUnaided } = session;
  if (!isWon(session)) {
    if (showsMeter) game = withHelp(game);
  } else if (currentStep(game.attempt) !== currentStep(before.game.attempt)) {
    game = amend(game, { clock: 'stopped' });
    wonUnaided = !game.attempt.isHelped;
  }
  const { clock, elapsedMs } = game.attempt;
  const isRunning =
    clock === 'started' && elapsedMs < (limitMs ?? 0) && !(hint || replay || dialog || isHidden);
  return { ...session, game, wonUnaided, limitMs, runningSince: isRunning ? now : undefined };
}

/** Every action goes through here, so the clock is always read before the game changes. */
export function commit(change: (session: Session) => Partial<Session> = () => ({})): void {
  const now = performance.now();
  const before = withTimeBanked(useSession.getState(), now);
  useSession.setState(settled({ ...before, ...change(before) }, before, now), true);
}
