// All that the play screen shows, as plain data.
import type { History, Step } from '../../core/history';
import type { Move, Position, Refusal } from '../../core/puzzle';
import type { Grade } from '../../core/review';
import type { Method } from '../../core/searchMethods';
import type { Answer, Solution } from '../../core/solution';
import type { Cost } from '../../core/trace';
import type { Setup } from '../../notation/notation';
import type { Activity } from '../activity';
import type { Timeline } from '../timeline';

export interface Replay {
  readonly is: 'replay';
  /** The solver's moves, or those of the game itself. */
  readonly of: 'solution' | 'history';
  /** The index in the history from which it starts. */
  readonly origin: number;
  /** Absent until the solver has answered. */
  readonly solution?: Solution;
  readonly step: bigint;
  readonly isPlaying: boolean;
  readonly speed: number;
}

export interface Review {
  readonly is: 'review';
  readonly history: History;
  /** Absent until the solver has answered. */
  readonly grades?: readonly Grade[];
  readonly step: number;
}

/** `steps` shows one large move after another, for copying into another game. */
export type HintExtent = 'nudge' | 'next' | 'all' | 'steps';

export type Mode =
  | { readonly is: 'play' }
  | { readonly is: 'hint'; readonly extent: HintExtent }
  /** The player has rightly claimed that the puzzle cannot be done. */
  | { readonly is: 'right-claim'; readonly isUnaided: boolean }
  | Replay
  | Review;

/** What the map can be asked to show. Each counts as help. */
export type MapAid = 'distances' | 'route' | 'search';

/** How far the search lesson has got. */
export interface SearchPlace {
  readonly method: Method;
  readonly cost: Cost;
  readonly step: number;
  readonly speed: number;
  /** Moves of the way found that have been replayed. */
  readonly replayed?: number;
  /** Some of the search has been seen, which counts as help. */
  readonly hasBeenStepped: boolean;
}

export interface SearchPanel {
  readonly is: 'search';
  /** Absent until the lesson is first used. */
  readonly place?: SearchPlace;
  readonly preview?: Position;
  /** The move that leads to the preview, while the way found is replayed. */
  readonly arrivedBy?: Move;
  readonly isPlaying?: boolean;
}

export interface RecursionPanel {
  readonly is: 'recursion';
  /** Calls and returns stepped through since the replay's last move. */
  readonly turns?: number;
  /** The call that the player has chosen in the call stack. */
  readonly call?: number;
}

interface WhyPanel {
  readonly is: 'why';
  /** It was opened on the player's own result, so it gives nothing away. */
  readonly isEarned: boolean;
}

/** What stands beside the board, whatever the mode. */
export type Panel =
  | { readonly is: 'map'; readonly aids: readonly MapAid[]; readonly preview?: Position }
  | SearchPanel
  | RecursionPanel
  | WhyPanel;

export type DialogName =
  | 'menu'
  | 'learn'
  | 'teachers'
  | 'levels'
  | 'endless'
  | 'statistics'
  | 'ending'
  | 'finale'
  | 'editor'
  | 'copier'
  | 'steps'
  | 'check'
  | 'share'
  | 'settings'
  | 'keys'
  | 'rules'
  | 'class'
  | 'assignment'
  | 'handIn'
  | 'mark'
  | 'table'
  | 'worksheet';

/** Why the last intent did nothing. */
export type IntentRefusal =
  | {
      readonly is:
        | 'solved'
        | 'replay-ended'
        | 'time-up'
        | 'nothing-to-undo'
        | 'nothing-to-redo'
        | 'no-hint'
        | 'help-withheld'
        | 'hint-needless'
        | 'can-be-done'
        | 'cannot-tell'
        | 'played-elsewhere';
    }
  | { readonly is: 'rule'; readonly refusal: Refusal }
  /** From a control that supplies its own sentence. */
  | { readonly is: 'text'; readonly text: string };

/** The step that the board shows. */
export interface Board extends Step {
  readonly before?: Position;
  /** The move, forwards or back, that leads here from what was shown last. */
  readonly arrivedBy?: Move;
}

export interface Session {
  readonly setup: Setup;
  readonly activity: Activity;
  /** Counts the puzzles opened. It is 0 until the first is. */
  readonly opening: number;
  /** The history of moves. */
  readonly timeline: Timeline;
  /** The jugs' contents, or the discs' or tubes'. It follows from the timeline and the mode, and only `reduce` writes it. */
  readonly board: Board;
  /** After a switch between a guest game and the player's own: the button that switches back, until the next change. */
  readonly switchBack?: { readonly on: 'undo' | 'redo'; readonly guest?: Timeline };
  /** The moves of the latest win since the puzzle was opened. A win that was loaded has earned its rewards already. */
  readonly freshWin?: History;
  /** The puzzle has just been won for the first time, and any ending that this brings has not been shown yet. */
  readonly isFirstWin?: boolean;
  readonly mode: Mode;
  /** Rises at each change of mode or of game, so that the board puts down a piece in the hand. */
  readonly putDownCount: number;
  readonly panel?: Panel;
  readonly dialog?: DialogName;
  readonly showsMeter: boolean;
  readonly refusal?: IntentRefusal;
  /** Rises at each refusal, so that the same one twice in a row can be shown twice. */
  readonly refusalCount: number;
  /** The solver's latest answer, which counts only while the board is at its position. */
  readonly known?: { readonly position: Position; readonly answer: Answer };
  readonly isClockOn: boolean;
  readonly isHidden: boolean;
  /** When the running clock was last read. */
  readonly runningSince?: number;
}

export const replaysSolution = (mode: Mode): mode is Replay & { readonly of: 'solution' } =>
  mode.is === 'replay' && mode.of === 'solution';

export const PLAY: Mode = { is: 'play' };

export const withMode = (session: Session, mode: Mode): Session => ({
  ...session,
  mode,
  putDownCount: session.putDownCount + 1,
});

/** Someone else's moves are on the board. */
export const isGuest = ({ activity }: Session): boolean => activity.board === 'in-address';
