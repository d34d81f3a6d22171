// The calls and returns that come between one move and the next.
import type { CallPlace } from '../../core/kind';
import type { Position } from '../../core/puzzle';
import { planCalls, shouldGoRound, stackAt, type Call, type Frame } from './recursion';

/** The `running` of a call that has only just been made. */
export const ENTERED = -1;

export interface Turn {
  readonly is: 'move' | 'call' | 'return' | 'finish';
  /** The call that moves a disc, is made, or returns. */
  readonly call: Call;
  /** The calls that are open after it, outermost first. */
  readonly stack: readonly Frame[];
}

/** Nothing where the next thing to happen is a move. */
function nextTurn({ is, stack }: Turn): Turn | undefined {
  if (is === 'finish') return undefined;
  const callers = stack.slice(0, -1);
  const { call, running } = stack[stack.length - 1];
  const parts = call.parts();
  // The listings stop at one disc, so they make no call for none.
  const next = parts.findIndex((part, index) => index > running && (part.type === 'disc' || part.discs > 0));
  if (next < 0)
    return callers.length > 0 ? { is: 'return', call, stack: callers } : { is: 'finish', call, stack };
  const part = parts[next];
  if (part.type === 'disc') return undefined;
  return {
    is: 'call',
    call: part,
    stack: [...callers, { call, running: next }, { call: part, running: ENTERED }],
  };
}

/** The move that led to a step, or at step 0 the first call, and then all that happens before the next move. */
export function turnsAt(from: Position, goal: Position, step: bigint): Turn[] {
  const root = planCalls(from, goal, shouldGoRound(from, goal));
  const stack = step > 0n ? stackAt(root, step - 1n) : [{ call: root, running: ENTERED }];
  const turns: Turn[] = [{ is: step > 0n ? 'move' : 'call', call: stack[stack.length - 1].call, stack }];
  for (const turn of turns) {
    const next = root.length > 0n && nextTurn(turn);
    if (next) turns.push(next);
  }
  return turns;
}

/** The turn that a place stands at, and the depth of the call to speak of. */
export function momentAt(
  goal: Position,
  { solution, step, turns = 0, call }: CallPlace,
): { turn: Turn; depth: number } {
  const turn = turnsAt(solution.positionAfter(0n), goal, step)[turns];
  return { turn, depth: call ?? turn.stack.length - 1 };
}

/** The place one call, return or move on or back, where there is one. */
export function placeBeside(
  goal: Position,
  { solution, step, turns = 0 }: CallPlace,
  by: 1 | -1,
): { step: bigint; turns: number } | undefined {
  const lastAt = (each: bigint): number => turnsAt(solution.positionAfter(0n), goal, each).length - 1;
  if (turns + by >= 0 && turns + by <= lastAt(step)) return { step, turns: turns + by };
  if (by > 0) return step < solution.length ? { step: step + 1n, turns: 0 } : undefined;
  return step > 0n ? { step: step - 1n, turns: lastAt(step - 1n) } : undefined;
}

/** The discs of the chosen call, or else of the innermost. */
export function discsOfCall(goal: Position, place: CallPlace): number[] {
  const { turn, depth } = momentAt(goal, place);
  return Array.from({ length: turn.stack[depth].call.discs }, (_, index) => index + 1);
}
