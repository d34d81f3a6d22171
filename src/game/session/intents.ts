// The intents that go into the reducer, and the events that come out.
import type { Day } from '../../core/calendar';
import type { History } from '../../core/history';
import type { Move, Position, Puzzle } from '../../core/puzzle';
import type { Grade } from '../../core/review';
import type { Answer } from '../../core/solution';
import type { Setup } from '../../notation/notation';
import type { Progress } from '../progress';
import type { Timeline } from '../timeline';
import type { DialogName, HintExtent, IntentRefusal, MapAid, Panel, SearchPanel, Session } from './session';

/** What the reducer is told beside the intent. */
export interface Context {
  /** In milliseconds, from any steady clock. */
  readonly now: number;
  readonly progress: Progress;
  readonly loadGame: (save: string, puzzle: Puzzle) => Timeline | undefined;
}

export type PlayIntent =
  | { readonly is: 'move' | 'choose-on-map'; readonly move: Move }
  | { readonly is: 'jump'; readonly cursor: number }
  | { readonly is: 'undo' | 'redo' | 'restart' | 'take-over' | 'go-to-own-game' | 'carry-on' }
  | { readonly is: 'retry'; readonly step: number }
  | { readonly is: 'paste'; readonly history: History };

export type HelpIntent =
  | { readonly is: 'hint'; readonly extent: HintExtent }
  | {
      readonly is:
        | 'play-hint'
        | 'solve'
        | 'watch-history'
        | 'review'
        | 'toggle-meter'
        | 'close-mode'
        | 'try-it';
    }
  /** To a step from which the solver has found that the game can still be won. */
  | { readonly is: 'go-back'; readonly cursor: number }
  | { readonly is: 'review-step'; readonly step: number };

export type ReplayIntent =
  | { readonly is: 'seek'; readonly step: bigint }
  | { readonly is: 'step'; readonly by: bigint }
  | { readonly is: 'seek-call'; readonly step: bigint; readonly turns: number }
  | { readonly is: 'advance' | 'pause' | 'play-or-pause' | 'replay-from-start' }
  | { readonly is: 'set-speed'; readonly speed: number };

export type PanelIntent =
  | { readonly is: 'open-panel'; readonly panel?: Panel['is'] }
  | { readonly is: 'open-dialog'; readonly dialog?: DialogName }
  | { readonly is: 'toggle-aid'; readonly aid: MapAid }
  | { readonly is: 'preview'; readonly position?: Position }
  | { readonly is: 'show-search'; readonly search: SearchPanel }
  | { readonly is: 'choose-call'; readonly call: number }
  | { readonly is: 'refuse'; readonly text: string }
  | { readonly is: 'clear-refusal' };

/** From the solver, the clock, the address and the saves. None of it is the player's doing. */
export type ExternalIntent =
  | { readonly is: 'open'; readonly setup: Setup; readonly guest?: Timeline }
  | { readonly is: 'close' }
  | {
      readonly is: 'answered';
      readonly notation: string;
      readonly position: Position;
      readonly answer: Answer;
    }
  | { readonly is: 'graded'; readonly history: History; readonly grades: readonly Grade[] }
  | { readonly is: 'dated'; readonly notation: string; readonly day: Day }
  /** Time has passed, or the tab has been hidden or shown. */
  | { readonly is: 'tick'; readonly isHidden?: boolean }
  /** The saves or the settings may have changed. */
  | { readonly is: 'sync' };

/** The player says that the puzzle has no solution. Where the claim is judged, it comes with the solver's answer. */
export type ClaimIntent =
  | { readonly is: 'claim'; readonly answer?: Answer }
  | { readonly is: 'withdraw-claim' };

export type Intent = ClaimIntent | PlayIntent | HelpIntent | ReplayIntent | PanelIntent | ExternalIntent;

export type Change = 'moved' | 'undone' | 'redone' | 'restarted' | 'jumped' | 'took-over' | 'retried';

export type GameEvent =
  /** The player has changed the game in play. */
  | { readonly is: 'changed'; readonly how: Change | 'carried-on' }
  /** The board has gone from a guest game to the player's own, or back. */
  | { readonly is: 'switched'; readonly how?: 'pasted' }
  | { readonly is: 'refused'; readonly refusal: IntentRefusal }
  | {
      readonly is:
        | 'opened'
        // The board has taken over a newer save, from another tab or an import.
        | 'followed'
        // The puzzle has turned out to be a daily.
        | 'dated'
        | 'won'
        | 'claimed'
        | 'claimed-rightly'
        | 'claim-withdrawn'
        | 'helped'
        // The attempt's time has changed, and needs saving.
        | 'timed'
        | 'time-up'
        | 'hinted'
        | 'stepped'
        | 'left-replay';
    };

export interface Outcome {
  readonly session: Session;
  readonly events: readonly GameEvent[];
}

export const outcome = (session: Session, ...events: GameEvent[]): Outcome => ({ session, events });

export const refuse = (session: Session, refusal: IntentRefusal): Outcome =>
  outcome({ ...session, refusal, refusalCount: session.refusalCount + 1 }, { is: 'refused', refusal });

export const happened = (events: readonly GameEvent[], ...sorts: GameEvent['is'][]): boolean =>
  events.some(({ is }) => sorts.includes(is));

/** Carries on from an outcome, and keeps the events of both. */
export function andThen(first: Outcome, next: (session: Session) => Outcome): Outcome {
  const { session, events } = next(first.session);
  return { session, events: [...first.events, ...events] };
}

/** Runs after every intent, with the new session, what happened in it, and the session before. */
export type Effect = (session: Session, events: readonly GameEvent[], before: Session) => void;
