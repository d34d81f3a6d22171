// All that the game knows, as plain data.
import { gameOf, type Game } from '../../core/game';
import { firstStep, type History, type Step } from '../../core/history';
import type { Move, Position, Refusal } from '../../core/puzzle';
import type { Grade } from '../../core/review';
import type { Method } from '../../core/searchMethods';
import type { Answer, Solution } from '../../core/solution';
import type { Cost } from '../../core/trace';
import type { Setup } from '../../notation/notation';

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
  /** The player has rightly called the puzzle impossible. */
  | { readonly is: 'called'; readonly isUnaided: boolean }
  | Replay
  | Review;

/** What the map can be asked to show. Each gives the way away. */
export type MapAid = 'distances' | 'route' | 'search';

/** How far the search lesson has got. */
export interface SearchPlace {
  readonly method: Method;
  readonly cost: Cost;
  readonly step: number;
  readonly speed: number;
  /** Moves of the way found that have been replayed. */
  readonly replayed?: number;
  /** Some of the search has been seen, which gives the way away. */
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
  /** The one chosen in the stack. */
  readonly call?: number;
}

/** What stands beside the board, whatever the mode. */
export type Panel =
  | { readonly is: 'map'; readonly aids: readonly MapAid[]; readonly preview?: Position }
  | SearchPanel
  | RecursionPanel;

export type DialogName =
  | 'menu'
  | 'levels'
  | 'endless'
  | 'statistics'
  | 'ending'
  | 'finale'
  | 'editor'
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
export type Objection =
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
        | 'played-elsewhere';
    }
  | { readonly is: 'rule'; readonly refusal: Refusal }
  /** From a control that has words of its own. */
  | { readonly is: 'text'; readonly text: string };

/** The step that the board shows. */
export interface Board extends Step {
  readonly before?: Position;
  /** The move, forwards or back, that leads here from what was shown last. */
  readonly arrivedBy?: Move;
}

export interface Session {
  readonly setup: Setup;
  /** Counts the puzzles opened. It is 0 until the first is. */
  readonly opening: number;
  readonly game: Game;
  /** The game's moves came from a link or a paste. It earns no result and is never saved. */
  readonly isGuest: boolean;
  /** The player's own game while a guest's is played, or else the guest's that was just left. */
  readonly parked?: { readonly game: Game; readonly returnsOn?: 'undo' | 'redo' };
  /** The player's latest win since the puzzle was opened here. A saved win was another occasion's. */
  readonly wonHistory?: History;
  readonly mode: Mode;
  /** Rises at each change of mode or of game, which puts down a piece in the hand. */
  readonly putDownCount: number;
  readonly panel?: Panel;
  readonly dialog?: DialogName;
  readonly showsMeter: boolean;
  readonly objection?: Objection;
  /** Tells the same objection from itself, when it comes twice. */
  readonly objectionCount: number;
  /** The solver's latest, which counts only while the board is at its position. */
  readonly known?: { readonly position: Position; readonly answer: Answer };
  /** Follows from the game and the mode. Only `reduce` writes it. */
  readonly board: Board;
  readonly isClockOn: boolean;
  readonly isHidden: boolean;
  /** When the running clock was last read. */
  readonly runningSince?: number;
}

export const replaysSolution = (mode: Mode): mode is Replay & { readonly of: 'solution' } =>
  mode.is === 'replay' && mode.of === 'solution';

/** The game that is saved, whether or not a guest's is on the board. */
export const ownGame = ({ game, isGuest, parked }: Session): Game => (isGuest && parked ? parked.game : game);

export const PLAY: Mode = { is: 'play' };

export const newSession = (setup: Setup): Session => ({
  setup,
  opening: 0,
  game: gameOf(setup.puzzle),
  isGuest: false,
  mode: PLAY,
  putDownCount: 0,
  showsMeter: false,
  objectionCount: 0,
  board: firstStep(setup.puzzle),
  isClockOn: true,
  isHidden: false,
});
