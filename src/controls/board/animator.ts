import { moveBetween, samePosition, type Move, type Position, type Puzzle } from '../../core/puzzle';
import type { Hold } from './useGrip';

/** One stretch of the picture, which follows the game from a little way behind. */
export interface Act {
  readonly from: Position;
  readonly to: Position;
  /** Absent where the position changes in place. */
  readonly move?: Move;
  /** The hold that the move starts from, if its piece was shown in the hand. */
  readonly lead?: Hold;
  /** How far the celebration of a win has got, from 0 to 1, as the act begins and as it ends. */
  readonly triumph: readonly [number, number];
  /** Absent at rest. */
  readonly timing?: Timing;
}

export interface Timing {
  readonly seconds: number;
  readonly speed: number;
  /** Starts once the act is on the screen. All that moves keeps time with it. */
  readonly clock: Animation;
}

export interface Direction {
  readonly moveSeconds: number;
  readonly pace: number;
  readonly isStill: boolean;
  readonly released: readonly Hold[];
  readonly onMove: (from: Position, to: Position, move: Move, seconds: number) => void;
  readonly onWin: () => void;
}

const IN_PLACE_SECONDS = 0.2;
const TRIUMPH_SECONDS = 0.7;
const LONGEST_QUEUE = 3;
const HURRY = 2.5;

export const actAtRest = (position: Position, triumph: number): Act => ({
  from: position,
  to: position,
  triumph: [triumph, triumph],
});

/** The hold that an act can show: one at the position where it ends, on a piece that it is not moving. */
export const shownHold = ({ to, move }: Act, holds: readonly Hold[]): Hold | undefined =>
  holds.find(({ position, place }) => samePosition(position, to) && !move?.includes(place));

/** Animates the difference between positions, one after another, and hurries while more are waiting. */
export class Animator {
  private queue: Position[] = [];
  private direction?: Direction;

  constructor(
    private readonly puzzle: Puzzle,
    private act: Act,
    private readonly onAct: (act: Act) => void,
  ) {}

  show(position: Position, direction: Direction): void {
    this.direction = direction;
    const latest = this.queue.at(-1) ?? this.act.to;
    if (samePosition(position, latest)) return;
    // After a jump there is nothing to gain from showing the moves before it.
    const isMove = !direction.isStill && moveBetween(this.puzzle, latest, position) !== undefined;
    this.queue = isMove ? [...this.queue, position].slice(-LONGEST_QUEUE) : [position];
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

  private advance(): void {
    if (!this.direction) return;
    const { moveSeconds, pace, isStill, released, onMove, onWin } = this.direction;
    const { to: from } = this.act;
    const [, triumph] = this.act.triumph;
    const [to] = this.queue;
    if (to && triumph > 0) {
      this.play({ from, to: from, triumph: [1, 0] }, isStill ? 0 : IN_PLACE_SECONDS);
    } else if (to) {
      this.queue.shift();
      const move = moveBetween(this.puzzle, from, to);
      const travels = move !== undefined && !isStill;
      const seconds = (travels ? moveSeconds : IN_PLACE_SECONDS) / pace / (1 + HURRY * this.queue.length);
      if (move) onMove(from, to, move, seconds);
      this.play(
        { from, to, move: travels ? move : undefined, lead: shownHold(this.act, released), triumph: [0, 0] },
        seconds,
      );
    } else if (triumph === 0 && this.puzzle.isSolved(from)) {
      onWin();
      this.play({ from, to: from, triumph: [0, 1] }, isStill ? 0 : TRIUMPH_SECONDS / pace);
    } else {
      this.stage(actAtRest(from, triumph));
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
