import { useRef, useState, type ComponentProps, type PointerEvent } from 'react';
import type { Point } from '../../core/graph';
import { letterOf, samePosition, type Move, type Position } from '../../core/puzzle';
import { digitOf, hasModifier, useKeys } from '../keys';
import type { BoardProps } from './view';

/** A finger wobbles this far in a tap. */
const TAP_SLACK = 8;
/** More moves than the picture is ever behind. */
const RELEASES_KEPT = 5;

interface Rules {
  /** How many places answer to the digit keys. */
  readonly places: number;
  /** What to say when a place is picked, and whether that is a refusal. */
  pick(place: string): readonly [text: string, isRefusal?: boolean];
  moveFor(from: string, to: string): Move;
}

export interface Hold {
  readonly place: string;
  /** A hold lapses when the position changes under it. */
  readonly position: Position;
  readonly drag?: Point;
  readonly over?: string;
}

export interface Grip {
  readonly hold?: Hold;
  /** The holds that made the latest moves. A piece stays where it was let go until its move is shown. */
  readonly released: readonly Hold[];
  readonly propsFor: (place: string) => ComponentProps<'button'> & { 'data-place': string };
  readonly makeMove: (move: Move) => void;
}

const placeUnder = ({ clientX, clientY }: PointerEvent): string | undefined =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-place]')?.dataset.place;

/** Turns taps, drags and digit keys into moves from one place to another. */
export function useGrip<P>({ position, hasShortcuts, onMove, onSay }: BoardProps<P>, rules: Rules): Grip {
  const [latest, setHold] = useState<Hold>();
  const [released, setReleased] = useState<readonly Hold[]>([]);
  const press = useRef<Point & { hasDragged?: boolean; isOver?: boolean }>(undefined);
  if (latest && latest.position !== position) setHold(undefined);
  // A move that was refused or taken back must not start from the hand when it is next played.
  const standing = released.filter((each) => !samePosition(each.position, position));
  if (standing.length < released.length) setReleased(standing);
  const hold = latest?.position === position ? latest : undefined;

  function makeMove(move: Move): void {
    if (hold) setReleased([...released, hold].slice(-RELEASES_KEPT));
    setHold(undefined);
    onMove(move);
  }

  function pickUp(place: string): boolean {
    const [text, isRefusal] = rules.pick(place);
    onSay(text, isRefusal);
    setHold(isRefusal ? undefined : { place, position });
    return !isRefusal;
  }

  function putDown(): void {
    setHold(undefined);
    onSay('Put back.');
  }

  function tap(place: string): void {
    if (!hold) pickUp(place);
    else if (hold.place === place) putDown();
    else makeMove(rules.moveFor(hold.place, place));
  }

  function drag(place: string, event: PointerEvent): void {
    const start = press.current;
    if (!start || start.isOver) return;
    const offset = { x: event.clientX - start.x, y: event.clientY - start.y };
    if (!start.hasDragged && Math.hypot(offset.x, offset.y) < TAP_SLACK) return;
    if (!start.hasDragged) start.isOver = !pickUp(place);
    start.hasDragged = true;
    if (!start.isOver) setHold({ place, position, drag: offset, over: placeUnder(event) });
  }

  function drop(place: string, target: string | undefined): void {
    const start = press.current;
    if (!start || start.isOver) return;
    start.isOver = true;
    if (!start.hasDragged) {
      if (target) tap(place);
    } else if (!target) putDown();
    else if (target === place) setHold({ place, position });
    else makeMove(rules.moveFor(place, target));
  }

  useKeys((event) => {
    if (event.key === 'Escape' && hold) {
      putDown();
      return true;
    }
    const digit = hasShortcuts && !hasModifier(event) && !event.repeat ? digitOf(event) : undefined;
    if (!digit || digit > rules.places) return false;
    tap(letterOf(digit - 1));
    return true;
  });

  const propsFor: Grip['propsFor'] = (place) => ({
    type: 'button',
    'data-place': place,
    'aria-pressed': hold?.place === place,
    onPointerDown(event) {
      if (event.button !== 0) return;
      press.current = { x: event.clientX, y: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => drag(place, event),
    onPointerUp: (event) => drop(place, placeUnder(event)),
    onPointerCancel: () => drop(place, undefined),
    // A pointer's tap is taken when it lifts, as browsers drop the click that follows a quick drag.
    onClick({ detail }) {
      const wasPointer = detail > 0 && press.current !== undefined;
      press.current = undefined;
      if (!wasPointer) tap(place);
    },
  });

  return { hold, released, propsFor, makeMove };
}
