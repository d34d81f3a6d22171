import { cancelFrame, frame } from 'framer-motion';
import { moveBetween, samePosition, type Move, type Position, type Puzzle } from '../../core/puzzle';

/** One frame of the picture, which follows the game from a little way behind. */
export interface Motion {
  readonly from: Position;
  readonly to: Position;
  /** Absent where the position changes in place. */
  readonly move?: Move;
  readonly progress: number;
  /** How far the celebration of a win has got. */
  readonly triumph: number;
}

export interface Direction {
  readonly moveSeconds: number;
  readonly pace: number;
  readonly isStill: boolean;
  readonly onMove: (from: Position, to: Position, move: Move, seconds: number) => void;
  readonly onWin: () => void;
}

const IN_PLACE_SECONDS = 0.2;
const TRIUMPH_SECONDS = 0.7;
const LONGEST_QUEUE = 3;
const HURRY = 2.5;

/** Animates the difference between positions, one after another, and hurries while more are waiting. */
export class Animator {
  private motion: Motion;
  private queue: Position[] = [];
  private animation?: { speed: number; readonly tick: () => void };
  private direction?: Direction;
  private listener?: () => void;

  constructor(
    private readonly puzzle: Puzzle,
    position: Position,
  ) {
    this.motion = { from: position, to: position, progress: 1, triumph: Number(puzzle.isSolved(position)) };
  }

  readonly getMotion = (): Motion => this.motion;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listener = listener;
    return () => {
      this.listener = undefined;
      this.queue = [];
      if (this.animation) cancelFrame(this.animation.tick);
      this.animation = undefined;
    };
  };

  show(position: Position, direction: Direction): void {
    this.direction = direction;
    const latest = this.queue.at(-1) ?? this.motion.to;
    if (samePosition(position, latest)) return;
    // After a jump there is nothing to gain from showing the moves before it.
    const isMove = !direction.isStill && moveBetween(this.puzzle, latest, position) !== undefined;
    this.queue = isMove ? [...this.queue, position].slice(-LONGEST_QUEUE) : [position];
    if (this.animation) this.animation.speed = 1 + HURRY * this.queue.length;
    else this.advance();
  }

  private advance(): void {
    this.animation = undefined;
    if (!this.direction) return;
    const { moveSeconds, pace, isStill, onMove, onWin } = this.direction;
    const { to: from, triumph } = this.motion;
    const [to] = this.queue;
    if (to && triumph > 0) {
      this.run(isStill ? 0 : IN_PLACE_SECONDS, (progress) => ({ triumph: 1 - progress }));
    } else if (to) {
      this.queue.shift();
      const move = moveBetween(this.puzzle, from, to);
      const travels = move !== undefined && !isStill;
      const seconds = (travels ? moveSeconds : IN_PLACE_SECONDS) / pace / (1 + HURRY * this.queue.length);
      if (move) onMove(from, to, move, seconds);
      this.run(seconds, (progress) => ({ from, to, move: travels ? move : undefined, progress }));
    } else if (triumph === 0 && this.puzzle.isSolved(from)) {
      onWin();
      this.run(isStill ? 0 : TRIUMPH_SECONDS / pace, (progress) => ({ triumph: progress }));
    }
  }

  /** Runs on the frame loop alone: a linear clock needs none of the 11 kB that `animate` would add. */
  private run(seconds: number, frameAt: (progress: number) => Partial<Motion>): void {
    let [progress, before] = [0, performance.now()];
    const draw = (): void => {
      this.motion = { ...this.motion, ...frameAt(progress), ...(progress === 1 && { move: undefined }) };
      this.listener?.();
    };
    const animation = {
      speed: 1,
      tick: (): void => {
        const now = performance.now();
        progress =
          seconds === 0 ? 1 : Math.min(1, progress + (animation.speed * (now - before)) / (seconds * 1000));
        before = now;
        draw();
        if (progress < 1) return;
        cancelFrame(animation.tick);
        this.advance();
      },
    };
    this.animation = animation;
    draw();
    frame.update(animation.tick, true);
  }
}
