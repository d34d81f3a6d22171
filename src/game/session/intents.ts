// The ways into the session, and what comes out of it.
import type { Day } from '../../core/calendar';
import type { Game } from '../../core/game';
import type { History } from '../../core/history';
import type { Move, Position } from '../../core/puzzle';
import type { Grade } from '../../core/review';
import type { Answer } from '../../core/solution';
import type { Setup } from '../../notation/notation';
import type { DialogName, HintExtent, MapAid, Objection, Panel, SearchPanel, Session } from './session';

export type PlayIntent =
  | { readonly is: 'move'; readonly move: Move }
  | { readonly is: 'jump'; readonly cursor: number }
  | { readonly is: 'undo' | 'redo' | 'restart' | 'take-over' | 'go-to-own-game' | 'carry-on' }
  | { readonly is: 'retry'; readonly step: number }
  | { readonly is: 'paste'; readonly history: History };

export type HelpIntent =
  | { readonly is: 'hint'; readonly extent: HintExtent }
  | { readonly is: 'play-hint' | 'solve' | 'watch-history' | 'review' | 'toggle-meter' | 'close-mode' }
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
  | { readonly is: 'choose-on-map'; readonly move: Move }
  | { readonly is: 'choose-call'; readonly call: number }
  | { readonly is: 'refuse'; readonly text: string }
  | { readonly is: 'clear-objection' };

/** From the solver, the clock, the address and the saves. None of it is the player's doing. */
export type ExternalIntent =
  | { readonly is: 'open'; readonly setup: Setup; readonly saved?: Game; readonly guest?: Game }
  | {
      readonly is: 'answered';
      readonly notation: string;
      readonly position: Position;
      readonly answer: Answer;
    }
  | { readonly is: 'graded'; readonly history: History; readonly grades: readonly Grade[] }
  /** The save as it stands, which another tab or an import may have changed. */
  | {
      readonly is: 'follow-save';
      readonly notation: string;
      readonly saved: Game;
      /** The player has just acted on an older board, and is told why that did nothing. */
      readonly isLate?: boolean;
    }
  | { readonly is: 'dated'; readonly notation: string; readonly day: Day }
  | { readonly is: 'tick'; readonly isHidden?: boolean; readonly isClockOn?: boolean };

/** The player says that the puzzle has no solution, and the solver has judged that. */
export interface CallIntent {
  readonly is: 'call-impossible';
  readonly isRight: boolean;
}

export type Intent = CallIntent | PlayIntent | HelpIntent | ReplayIntent | PanelIntent | ExternalIntent;

export type Change = 'moved' | 'undone' | 'redone' | 'restarted' | 'jumped' | 'took-over' | 'retried';

export type GameEvent =
  /** The player has changed the game in play. */
  | { readonly is: 'changed'; readonly how: Change | 'carried-on' }
  /** From a guest's game to the player's own, or the other way. */
  | { readonly is: 'switched'; readonly how?: 'pasted' }
  | { readonly is: 'refused'; readonly objection: Objection }
  | {
      readonly is:
        | 'opened'
        | 'followed'
        | 'dated'
        | 'won'
        | 'called'
        | 'helped'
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

export const refuse = (session: Session, objection: Objection): Outcome =>
  outcome(
    { ...session, objection, objectionCount: session.objectionCount + 1 },
    { is: 'refused', objection },
  );

/** Carries on from an outcome, and keeps the events of both. */
export function andThen(first: Outcome, next: (session: Session) => Outcome): Outcome {
  const { session, events } = next(first.session);
  return { session, events: [...first.events, ...events] };
}
