import { leadsTo, samePosition, type Move, type Position, type Puzzle } from '../../core/puzzle';
import type { Hold } from './useGrip';

/** A win is celebrated in two acts: the pieces rise, and then they settle. */
export const RISEN = 1;
export const SETTLED = 2;

/**
 * One animation of the board: a move, a change in place or a stage of the celebration.
 * Acts lag behind the game's state.
 */
export interface Act {
  readonly from: Position;
  readonly to: Position;
  /** Absent where the position changes in place. */
  readonly move?: Move;
  /** The hold that the move starts from, if its piece was shown in the hand. */
  readonly startHold?: Hold;
  /** How far the celebration of a win has got, from 0 to `SETTLED`, as the act begins and as it ends. */
  readonly celebration: readonly [number, number];
  /** Absent at rest. */
  readonly timing?: Timing;
}

export interface Timing {
  readonly seconds: number;
  readonly speed: number;
  /** Starts once the act is on the screen. All that moves keeps time with it. */
  readonly clock: Animation;
}

interface Options {
  readonly moveSeconds: number;
  readonly settleSeconds: number;
  readonly pace: number;
  readonly isStill: boolean;
  readonly released: readonly Hold[];
  readonly onMove: (from: Position, to: Position, move: Move, seconds: number) => void;
  readonly onWin: () => void;
}

const IN_PLACE_SECONDS = 0.2;
const RISE_SECONDS = 0.6;
const LONGEST_QUEUE = 3;
const HURRY = 2.5;
/** A player who has outrun the picture sees the last move, and the win, this much faster. */
const CATCH_UP = 1.8;

export const actAtRest = (position: Position, celebration: number): Act => ({
  from: position,
  to: position,
  celebration: [celebration, celebration],
});

/** The hold that an act can show: one at the position where it ends, on a piece that it is not moving. */
export const shownHold = ({ to, move }: Act, holds: readonly Hold[]): Hold | undefined =>
  holds.find(({ position, place }) => samePosition(position, to) && !move?.includes(place));

/** Shows positions one after another, and hurries while more are waiting. */
export class Animator {
  private queue: { readonly to: Position; readonly move?: Move }[] = [];
  private options?: Options;
  private isBehind = false;

  constructor(
    private readonly puzzle: Puzzle,
    private act: Act,
    private readonly onAct: (act: Act) => void,
  ) {}

  show(to: Position, lastMove: Move | undefined, options: Options): void {
    this.options = options;
    const latest = this.queue.at(-1)?.to ?? this.act.to;
    if (samePosition(to, latest)) return;
    const move = this.ifLeads(latest, lastMove, to);
    // After a jump there is nothing to gain from showing the moves before it.
    const earlier = move && !options.isStill ? this.queue : [];
    this.queue = [...earlier, { to, move }].slice(-LONGEST_QUEUE);
    this.isBehind = earlier.length > 0;
    if (this.act.timing) this.hurry();
    else this.advance();
  }

  hurry(): void {
    const { timing } = this.act;
    const speed = 1 + HURRY * Math.max(1, this.queue.length);
    if (!timing || timing.speed === speed) return;
    timing.clock.playbackRate = speed;
    this.stage({ ...this.act, timing: { ...timing, speed } });
  }

  /** A move cannot be shown once the position that it was made from has been skipped. */
  private ifLeads(from: Position, move: Move | undefined, to: Position): Move | undefined {
    return move && leadsTo(this.puzzle, from, move, to) ? move : undefined;
  }

  private advance(): void {
    if (!this.options) return;
    const { moveSeconds, settleSeconds, isStill, released, onMove, onWin } = this.options;
    const pace = this.options.pace * (this.isBehind ? CATCH_UP : 1);
    const { to: from } = this.act;
    const [, reached] = this.act.celebration;
    const [next] = this.queue;
    if (next && reached > 0) {
      this.play({ from, to: from, celebration: [RISEN, 0] }, isStill ? 0 : IN_PLACE_SECONDS);
    } else if (next) {
      this.queue.shift();
      const { to } = next;
      const move = this.ifLeads(from, next.move, to);
      const travels = move !== undefined && !isStill;
      const haste = Math.max(pace, this.options.pace * (1 + HURRY * this.queue.length));
      const seconds = (travels ? moveSeconds : IN_PLACE_SECONDS) / haste;
      // A move that takes no time is still heard.
      if (move) onMove(from, to, move, seconds || IN_PLACE_SECONDS);
      const startHold = shownHold(this.act, released);
      this.play({ from, to, move: travels ? move : undefined, startHold, celebration: [0, 0] }, seconds);
    } else if (reached < SETTLED && this.puzzle.isSolved(from)) {
      if (reached === 0) onWin();
      const seconds = isStill ? 0 : (reached === 0 ? RISE_SECONDS : settleSeconds) / pace;
      this.play({ from, to: from, celebration: [reached, reached + 1] }, seconds);
    } else {
      this.stage(actAtRest(from, reached));
    }
  }

  private play(act: Act, seconds: number): void {
    const clock = new Animation(new KeyframeEffect(null, null, seconds * 1000));
    clock.addEventListener('finish', () => this.advance(), { once: true });
    this.stage({ ...act, timing: { seconds, speed: 1, clock } });
  }

  private stage(act: Act): void {
    this.act = act;
    this.onAct(act);
  }
}
