import type { Solution } from '../../../core/solution';
import { sumOf, type JugPuzzle } from '../rules';
import { consequencesOf, type Consequences } from './consequences';
import {
  drainsSurplus,
  lookAhead,
  purposeOfRoom,
  purposeOfShuffle,
  purposeOfWaiting,
  purposeOfWater,
  type Outlook,
  type Purpose,
  type Turn,
} from './purposes';

/** What a move does. Every number is on the board before or after it, or is the amount poured. */
export type MoveEffect =
  | { readonly is: 'start' | 'fill' | 'drain'; readonly jug: number; readonly amount: number }
  | { readonly is: 'top-up'; readonly jug: number; readonly had: number; readonly amount: number }
  | {
      readonly is: 'measure' | 'measure-by-room' | 'draw' | 'keep' | 'carry' | 'add' | 'set-aside';
      readonly from: number;
      readonly to: number;
      readonly poured: number;
      /** What the two jugs then hold. */
      readonly left: number;
      readonly made: number;
    };

export const isMeasuring = ({ is }: MoveEffect): boolean => is === 'measure' || is === 'measure-by-room';

export interface Reason {
  readonly effect: MoveEffect;
  /** The jug that the move is made for, and what it then holds. */
  readonly held: Aim;
  readonly purpose: Purpose;
  readonly consequences: Consequences;
}

/** An amount to get into a jug. */
export interface Aim {
  readonly jug: number;
  readonly amount: number;
}

/** The jug that a move is made for, and what for. */
interface Focus {
  readonly jug: number;
  readonly purpose: Purpose;
}

/** Without a tap the largest jug stands in for it, and likewise for the drain. What it holds is then a side effect. */
const isStore = ({ capacities }: JugPuzzle, jug: number): boolean =>
  capacities[jug] === Math.max(...capacities);

/** The jugs that a move changes, the one that it is more likely made for first. */
function jugsByInterest({ puzzle, turns }: Outlook, index: number): number[] {
  const { from, to, before, after } = turns[index];
  if (from === undefined || to === undefined) return [from, to].filter((jug) => jug !== undefined);
  if (after[from] > 0) return !puzzle.hasTap && isStore(puzzle, from) ? [to, from] : [from, to];
  const next = turns.slice(index + 1).find((turn) => turn.from === to || turn.to === to);
  const onlyWaits = before[to] === 0 && next?.from === to;
  const isDumped =
    !(puzzle.hasDrain && puzzle.hasTap) && isStore(puzzle, to) && before[from] === puzzle.capacities[from];
  return onlyWaits || isDumped ? [from, to] : [to, from];
}

export function focusOf(outlook: Outlook, index: number): Focus {
  const { from, after } = outlook.turns[index];
  const jugs = jugsByInterest(outlook, index);
  const uses = jugs.flatMap((jug) => {
    const purpose = (after[jug] > 0 ? purposeOfWater : purposeOfRoom)(outlook, jug, index);
    return purpose ? { jug, purpose } : [];
  });
  // An amount that leaves the jug where the goal wants it is only making room.
  const isForGoal = ({ jug, purpose }: Focus): boolean =>
    purpose.is === 'surplus' || (purpose.is === 'wanted' && (jug === from || purpose.jug !== from));
  return (
    uses.find(isForGoal) ??
    uses.find(({ purpose }) => purpose.is !== 'supply' && purpose.is !== 'later') ??
    uses.at(0) ?? { jug: jugs[0], purpose: purposeOfShuffle(outlook, jugs, index) }
  );
}

export function effectOf({ from, to, poured, before, after }: Turn, { jug, purpose }: Focus): MoveEffect {
  if (to === undefined) return { is: 'drain', jug, amount: poured };
  if (jug === to && before[to] > 0 && (from === undefined || after[from] > 0))
    return { is: 'top-up', jug, had: before[jug], amount: after[jug] };
  if (from === undefined) return { is: sumOf(before) === 0 ? 'start' : 'fill', jug, amount: poured };
  const pour = { from, to, poured, left: after[from], made: after[to] };
  if (jug === from) {
    if (after[from] === 0) return { is: 'set-aside', ...pour };
    return { is: before[to] > 0 ? 'measure-by-room' : 'measure', ...pour };
  }
  if (before[to] > 0) return { is: 'add', ...pour };
  if (after[from] > 0) return { is: 'draw', ...pour };
  return { is: purpose.is === 'wanted' ? 'carry' : 'keep', ...pour };
}

function finishOf(puzzle: JugPuzzle, { after }: Turn): Purpose {
  if (puzzle.goal.type === 'total') return { is: 'total-reached', total: sumOf(after) };
  const [jug, ...others] = puzzle.winningJugs(after);
  return { is: others.length === 0 && after[jug] > 0 ? 'goal' : 'goal-completed' };
}

/** The focus's own purpose, unless another is plainer on this board. */
function purposeToTell(outlook: Outlook, effect: MoveEffect, { jug, purpose }: Focus): Purpose {
  const [turn] = outlook.turns;
  if (!outlook.puzzle.hasTap && drainsSurplus(outlook.puzzle, turn))
    return { is: 'enough', total: sumOf(turn.after) };
  // The step that moves a measured amount tells how it is used, so this one need only say what for.
  if (isMeasuring(effect) && purpose.is === 'room' && purpose.jug !== jug)
    return { is: 'needed', amount: turn.after[jug], made: purpose.left };
  return (effect.is === 'fill' && purposeOfWaiting(outlook, jug)) || purpose;
}

/** Why the first move of a shortest solution is made. */
export function explainFirstMove(puzzle: JugPuzzle, solution: Solution): Reason {
  const outlook = lookAhead(puzzle, solution);
  const [turn] = outlook.turns;
  const focus = focusOf(outlook, 0);
  const effect = effectOf(turn, focus);
  return {
    effect,
    held: { jug: focus.jug, amount: turn.after[focus.jug] },
    purpose: solution.length === 1n ? finishOf(puzzle, turn) : purposeToTell(outlook, effect, focus),
    consequences: consequencesOf(outlook, focus.purpose),
  };
}

/** The next amount that the solution makes on purpose and that no single fill would give, or else its last. */
export function nextAim(puzzle: JugPuzzle, solution: Solution): Aim {
  const outlook = lookAhead(puzzle, solution);
  const aims = outlook.turns.map(({ after }, index) => {
    const { jug } = focusOf(outlook, index);
    return { jug, amount: after[jug] };
  });
  const isOdd = ({ jug, amount }: Aim): boolean => amount > 0 && amount < puzzle.capacities[jug];
  return (
    aims.find((aim) => isOdd(aim) && !puzzle.capacities.includes(aim.amount)) ??
    aims.find(isOdd) ??
    aims[aims.length - 1]
  );
}
