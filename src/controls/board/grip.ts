// What fingers, a mouse and keys mean on a board, as a pure state machine. Times are in milliseconds.
// They serve only to tell a tap from a resting finger or a pinch. What a tap does depends only on the taps before it.
import type { Point } from '../../core/graph';
import type { Move } from '../../core/puzzle';
import type { Zone } from './marks';

/** A thumb slides this far in a tap, even off its button. */
export const TAP_SLACK = 24;
/** A piece follows the pointer from here, long before the press is known to be a drag. */
const FOLLOW_FROM = 6;
/** A finger that stays down this long while another plays is resting. */
export const REST_MS = 500;
/** A finger by itself may take this long over a tap. */
export const LONGEST_TAP_MS = 1000;
/** The fingers of a pinch land within this of each other. */
const PINCH_MS = 150;

/** What can be pressed: a place, such as a jug or a peg, or a button that makes a whole move. */
export type Control = { readonly place: string } | { readonly move: Move };

/** Where and when a pointer came down. */
export interface Contact {
  readonly pointer: number;
  readonly isFinger: boolean;
  readonly at: Point;
  readonly time: number;
  /** What the player sees there. A finger on nothing is followed too, as it may be half of a pinch. */
  readonly control?: Control;
  /** How far from home the control's piece is drawn. */
  readonly lead?: Point;
  /** Where the button under the pointer is. */
  readonly button?: Zone;
}

interface Press extends Contact {
  readonly offset: Point;
  /** Present while a finished tap waits for a finger that came down before it. */
  readonly liftedAt?: number;
}

interface Tapping {
  readonly is: 'tapping';
  readonly held?: string;
  /** In the order that they began, which is the order that they count in. */
  readonly presses: readonly Press[];
}

interface Dragging {
  readonly is: 'dragging';
  readonly held: string;
  readonly press: Press;
  /** What was held before, for as long as the drag stays on its button and so may yet be a tap. */
  readonly heldBefore?: string;
}

export type GripState = Tapping | Dragging;

export type GripInput =
  | ({ readonly is: 'down' } & Contact)
  | { readonly is: 'move' | 'up'; readonly pointer: number; readonly at: Point; readonly time: number }
  | { readonly is: 'cancel'; readonly pointer: number; readonly time: number }
  /** The time that `waitOf` asked for has come. */
  | { readonly is: 'timeout'; readonly time: number }
  /** A whole tap at once, from a key or a screen reader. */
  | { readonly is: 'activate'; readonly control: Control }
  | { readonly is: 'escape' };

export interface Hand {
  readonly place: string;
  /** How far the piece has been dragged. */
  readonly drag?: Point;
  /** The other place that it would be dropped on. */
  readonly over?: string;
}

export type GripEvent =
  | { readonly is: 'picked' | 'refused'; readonly place: string }
  | { readonly is: 'putBack' }
  | { readonly is: 'moved'; readonly move: Move; readonly hand?: Hand };

export interface GripRules {
  canPick(place: string): boolean;
  /** Where a piece would land, its own place included, when dragged by `offset` from a press at `origin`. */
  targetOf(place: string, offset: Point, origin: Point): string | undefined;
  moveFor(from: string, to: string): Move;
}

interface Outcome<State = GripState> {
  readonly state: State;
  readonly events: readonly GripEvent[];
}

export const IDLE: Tapping = { is: 'tapping', presses: [] };
const NO_OFFSET: Point = { x: 0, y: 0 };

const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);
const isDown = ({ liftedAt }: Press): boolean => liftedAt === undefined;

/** From the piece's home, so that one that is caught in flight stays under the pointer. */
const dragOf = ({ offset, lead = NO_OFFSET }: Press): Point => plus(offset, lead);

const targetOf = (place: string, press: Press, rules: GripRules): string | undefined =>
  rules.targetOf(place, dragOf(press), minus(press.at, press.lead ?? NO_OFFSET));

function pickableOf({ control }: Press, rules: GripRules): string | undefined {
  return control && 'place' in control && rules.canPick(control.place) ? control.place : undefined;
}

function isOnButton({ button, at, offset }: Press): boolean {
  if (!button) return false;
  const { left, top, width, height } = button;
  const { x, y } = plus(at, offset);
  return x >= left && x <= left + width && y >= top && y <= top + height;
}

/** Puts down whatever is held. Taps that are under way still count. */
export const emptied = (state: GripState): GripState =>
  state.is === 'tapping' ? { ...state, held: undefined } : IDLE;

/** A pointer is working the board, so the browser must not take it for a scroll or a pinch. */
export const isBusy = (state: GripState): boolean =>
  state.is === 'dragging' || state.presses.some(({ control }) => control);

/** While a tap waits for an earlier finger to lift: until when, and how long that is after the tap. */
export function waitOf(state: GripState): { readonly until: number; readonly delay: number } | undefined {
  if (state.is === 'dragging') return undefined;
  const liftedAt = state.presses.find((press) => !isDown(press))?.liftedAt;
  const first = state.presses.find(({ control }) => control);
  if (liftedAt === undefined || !first) return undefined;
  return { until: first.time + REST_MS, delay: first.time + REST_MS - liftedAt };
}

export function handOf(state: GripState, rules: GripRules): Hand | undefined {
  if (state.is === 'dragging') {
    const { held, press } = state;
    const target = targetOf(held, press, rules);
    return { place: held, drag: dragOf(press), over: target === held ? undefined : target };
  }
  const { held } = state;
  const press = state.presses.at(-1);
  if (press && isDown(press) && lengthOf(press.offset) >= FOLLOW_FROM && !isPinch(press, state.presses)) {
    const place = pickableOf(press, rules);
    if (place && (held ?? place) === place) return { place, drag: dragOf(press) };
  }
  return held ? { place: held } : undefined;
}

/** Another finger landed with this one, or soon enough and is moving too. A resting thumb does neither. */
function isPinch(press: Press, presses: readonly Press[]): boolean {
  return presses.some((other) => {
    const limit = lengthOf(other.offset) >= FOLLOW_FROM ? REST_MS : PINCH_MS;
    return other.pointer !== press.pointer && isDown(other) && Math.abs(other.time - press.time) < limit;
  });
}

function eventOfTap(held: string | undefined, control: Control, rules: GripRules): GripEvent {
  const hand = held ? { place: held } : undefined;
  if ('move' in control) return { is: 'moved', move: control.move, hand };
  const { place } = control;
  if (!held) return { is: rules.canPick(place) ? 'picked' : 'refused', place };
  return held === place ? { is: 'putBack' } : { is: 'moved', move: rules.moveFor(held, place), hand };
}

function activate(state: Tapping, control: Control, rules: GripRules): Outcome<Tapping> {
  const event = eventOfTap(state.held, control, rules);
  const held = event.is === 'picked' ? event.place : undefined;
  return { state: { is: 'tapping', held, presses: state.presses }, events: [event] };
}

/** Counts finished taps in order. An earlier finger holds them up until it lifts, or proves to be resting. */
function settle(state: Tapping, time: number, rules: GripRules): Outcome<Tapping> {
  if (state.presses.every(isDown)) return { state, events: [] };
  const [first, ...presses] = state.presses;
  const { control } = first;
  if (isDown(first) && control && time < first.time + REST_MS) return { state, events: [] };
  if (isDown(first) || !control) return settle({ ...state, presses }, time, rules);
  const tapped = activate({ ...state, presses }, control, rules);
  const rest = settle(tapped.state, time, rules);
  return { state: rest.state, events: [...tapped.events, ...rest.events] };
}

function whileDragging(state: Dragging, input: GripInput, rules: GripRules): Outcome {
  const { held } = state;
  const putBack: Outcome = { state: IDLE, events: [{ is: 'putBack' }] };
  if (input.is === 'escape') return putBack;
  if (input.is === 'activate') return activate({ ...IDLE, held }, input.control, rules);
  if (input.is === 'down' || input.is === 'timeout' || input.pointer !== state.press.pointer)
    return { state, events: [] };
  if (input.is === 'cancel') return putBack;

  const press = { ...state.press, offset: minus(input.at, state.press.at) };
  const heldBefore = isOnButton(press) ? state.heldBefore : undefined;
  if (input.is === 'move') return { state: { ...state, press, heldBefore }, events: [] };
  const target = targetOf(held, press, rules);
  if (!target) return putBack;
  if (target !== held) {
    const hand = { place: held, drag: dragOf(press) };
    return { state: IDLE, events: [{ is: 'moved', move: rules.moveFor(held, target), hand }] };
  }
  return heldBefore && heldBefore !== held
    ? activate({ ...IDLE, held: heldBefore }, { place: held }, rules)
    : { state: { ...IDLE, held }, events: [] };
}

function whilePressed(
  state: Tapping,
  index: number,
  input: GripInput & { is: 'move' | 'up' },
  rules: GripRules,
): Outcome {
  const { presses } = state;
  const { time } = input;
  const press = { ...presses[index], offset: minus(input.at, presses[index].at) };
  const age = press.isFinger ? time - press.time : 0;
  const leaving = (left: readonly Press[]): Outcome<Tapping> =>
    settle({ ...state, presses: left }, time, rules);
  const others = presses.toSpliced(index, 1);

  if (lengthOf(press.offset) > TAP_SLACK) {
    if (isPinch(press, presses)) return leaving(presses.filter((each) => !isDown(each)));
    const place = pickableOf(press, rules);
    // A resting thumb creeps, so it drags nothing until it has left its place.
    if (place && (age < REST_MS || targetOf(place, press, rules) !== place)) {
      const earlier = leaving(presses.slice(0, index).filter((each) => !isDown(each)));
      const dragging: Dragging = { is: 'dragging', held: place, press, heldBefore: earlier.state.held };
      const dragged = whileDragging(dragging, input, rules);
      return { ...dragged, events: [...earlier.events, { is: 'picked', place }, ...dragged.events] };
    }
    const mayYetDrag = place && input.is === 'move';
    if (!mayYetDrag && !isOnButton(press)) {
      const { control } = press;
      const left = leaving(others);
      if (!control || 'move' in control || age >= REST_MS) return left;
      return { ...left, events: [{ is: 'refused', place: control.place }, ...left.events] };
    }
  }

  if (input.is === 'move') return { state: { ...state, presses: presses.with(index, press) }, events: [] };
  const hasRested = age >= (index < presses.length - 1 ? REST_MS : LONGEST_TAP_MS);
  return leaving(hasRested ? others : presses.with(index, { ...press, liftedAt: time }));
}

function whileTapping(state: Tapping, input: GripInput, rules: GripRules): Outcome {
  if (input.is === 'escape') return { state: IDLE, events: state.held ? [{ is: 'putBack' }] : [] };
  if (input.is === 'activate') return activate(state, input.control, rules);
  if (input.is === 'timeout') return settle(state, input.time, rules);
  const index = state.presses.findIndex((press) => press.pointer === input.pointer && isDown(press));
  const others = state.presses.filter((_, each) => each !== index);
  if (input.is === 'down')
    return settle({ ...state, presses: [...others, { ...input, offset: NO_OFFSET }] }, input.time, rules);
  if (index < 0) return { state, events: [] };
  if (input.is === 'cancel') return settle({ ...state, presses: others }, input.time, rules);
  return whilePressed(state, index, input, rules);
}

export const stepGrip = (state: GripState, input: GripInput, rules: GripRules): Outcome =>
  state.is === 'dragging' ? whileDragging(state, input, rules) : whileTapping(state, input, rules);
