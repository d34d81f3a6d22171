import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { GraphNode, MapLayout, Point } from '../../core/graph';
import type { CallPlace } from '../../core/kind';
import type { SceneryName } from '../../core/level';
import type { Fields, Move, Position, Problem, Puzzle } from '../../core/puzzle';
import type { Answer } from '../../core/solution';
import type { OnPaper } from './paper';

/** A sound that belongs to a moment of the picture. Times are in seconds, and levels and weights from 0 to 1. */
export type Cue =
  | {
      readonly type: 'pour';
      readonly delay: number;
      readonly seconds: number;
      readonly from: number;
      readonly to: number;
    }
  | { readonly type: 'land'; readonly delay: number; readonly weight: number }
  | { readonly type: 'win' | 'tick' | 'boom'; readonly delay: number };

export interface Countdown {
  /** The game's clock, for a board that has a bomb to show it on. */
  readonly clock: ReactNode;
  readonly state: 'armed' | 'urgent' | 'blown';
}

export interface BoardProps<P> {
  readonly puzzle: P;
  readonly position: Position;
  /** The move that led to this position from the one shown before. Without one, it changes in place. */
  readonly lastMove?: Move;
  /** When this changes, a piece in the hand is put down. */
  readonly putDownCount: number;
  readonly scenery: SceneryName;
  /** How many pieces stand in each row, where the board should match another game's. */
  readonly rows?: readonly number[];
  /** That game's colours, as a link has them. */
  readonly colours?: readonly string[];
  readonly hint?: Move;
  readonly spotlight?: readonly number[];
  /** Present where the puzzle has a time limit. */
  readonly countdown?: Countdown;
  /** The result is on show, so the board's own buttons leave. */
  readonly isOver: boolean;
  /** Multiplies the speed of moves. At `Infinity` they take no time. */
  readonly pace: number;
  /** The position is only being pointed at, so nothing should travel. */
  readonly isPreview: boolean;
  readonly hasShortcuts: boolean;
  /**
   * Called before any input is handled.
   * It returns false if the input has ended a preview, and should do nothing else.
   */
  readonly onPress: () => boolean;
  /** Whether the picture has caught up with a solved position, and celebrated it. */
  readonly onSettled: (isSettled: boolean) => void;
  /** The picture has finished showing the way to a position. */
  readonly onShown: (position: Position) => void;
  readonly onMove: (move: Move) => void;
  readonly onSay: (text: string, isRefusal?: boolean) => void;
  readonly onCue: (cue: Cue) => void;
}

export interface PictureProps<P> {
  readonly puzzle: P;
  readonly position: Position;
}

export interface EditorProps {
  readonly fields: Fields;
  /** What is wrong with a key, or with one of its comma-separated items. */
  readonly problemAt: (field: string, item?: number) => string | undefined;
  readonly onChange: (change: Fields) => void;
}

export interface RecursionProps<P> {
  readonly puzzle: P;
  readonly place: CallPlace;
  readonly hasShortcuts: boolean;
  readonly onSeek: (step: bigint, turns: number) => void;
  readonly onChooseCall: (call: number) => void;
}

/** An edge of the billiard table, along which one jug is full or empty. */
export interface Cushion {
  readonly from: Point;
  readonly to: Point;
  readonly text: string;
  /** It has just stopped the ball. */
  readonly isHit: boolean;
}

/** A jug, as the side of the table along which it fills. */
export interface Gauge {
  readonly letter: string;
  readonly size: number;
  readonly amount: number;
  /** The amount written on it, which changes only once the water has moved. */
  readonly reading: number;
  readonly from: Point;
  readonly to: Point;
  /** The far end of the other side that starts at `from`. */
  readonly across: Point;
}

export interface CornerJug {
  readonly letter: string;
  /** The water that it has no room for, which is the side of the tip that the table leaves out. */
  readonly excess: number;
  /** Drawn about its foot. */
  readonly art: ReactNode;
}

export interface TableProps {
  readonly puzzle: Puzzle;
  readonly layout: MapLayout;
  readonly nodes: readonly GraphNode[];
  /** Where the ball bounces, and how many of those bounces it has made. */
  readonly way: readonly Position[];
  readonly step: number;
  readonly cushions: readonly Cushion[];
  /** Two jugs lie along the table's sides. Three stand at the corners of its triangle. */
  readonly gauges?: readonly Gauge[];
  readonly cornerJugs?: readonly CornerJug[];
  readonly onSeek: (step: number) => void;
  readonly description: string;
}

export interface WhyProps<P> extends Pick<BoardProps<P>, 'colours'> {
  readonly puzzle: P;
  /** From the puzzle's start. While the solver works it is absent, and `searching` says so. */
  readonly answer?: Answer;
  readonly searching: ReactNode;
  /** The map, drawn as a billiard table. */
  readonly Table: ComponentType<TableProps>;
  /** Is told the notation of each puzzle whose way the picture shows. */
  readonly onShow: (puzzle: string) => void;
}

/** A rule that only some puzzles of a kind have. */
export interface SpecialRule<P> {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly text: string;
  /** The notation of a puzzle that has it. */
  readonly example: string;
  holdsIn(puzzle: P): boolean;
}

/** All that the shell needs to show one kind of puzzle. Components may load on demand. */
export interface View<P extends Puzzle = Puzzle> {
  /** For How to play: the rules in a sentence or two, and the notation of a puzzle to picture beside them. */
  rules(): string;
  readonly example: string;
  /** With a puzzle, they are worded for it. */
  specialRules?(puzzle?: P): readonly SpecialRule<P>[];
  howTo(puzzle: P): string;
  /** For the small picture beside `howTo`: SVG paths, 24 high from their foot, of a place and of what moves from it. */
  readonly howToArt: { readonly place: string; readonly piece: string };
  /** Whether a move shows that the player has no more need of `howTo`. */
  isLearned(move: Move): boolean;
  /** Under a time limit its board has a bomb, which shows the clock and is defused by a win. */
  readonly hasBomb?: boolean;
  keys(): readonly (readonly [keys: string, action: string])[];
  // Methods, so that a view of one kind fits a list of all. Each is only ever given its own puzzles.
  Board(this: void, props: BoardProps<P>): ReactNode;
  Picture(this: void, props: PictureProps<P>): ReactNode;
  Editor(this: void, props: EditorProps): ReactNode;
  Recursion?(this: void, props: RecursionProps<P>): ReactNode;
  /** The idea behind a puzzle, as a picture that moves. */
  Why?(this: void, props: WhyProps<P>): ReactNode;
  readonly paper: OnPaper<P>;
  /** What the editor starts from. */
  readonly sample: Fields;
  /** Other games have this kind too, and the copier takes their levels. */
  readonly canBeCopied?: boolean;
  /** A problem in terms of the editor's fields, where the kind's own sentence speaks of the notation. */
  describeInForm(problem: Problem): string | undefined;
}
