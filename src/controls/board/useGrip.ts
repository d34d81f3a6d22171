import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useRef, useState, type DOMAttributes, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import type { Point } from '../../core/graph';
import { letterOf, placeOf, samePosition, type Position, type Puzzle } from '../../core/puzzle';
import { digitOf, hasModifier, useKeys } from '../keys';
import {
  emptied,
  handOf,
  IDLE,
  isBusy,
  stepGrip,
  waitOf,
  type Contact,
  type Control,
  type GripEvent,
  type GripInput,
  type GripRules,
  type GripState,
  type Hand,
} from './grip';
import type { Hit } from './hitTest';
import type { BoardProps } from './view';

/** More than the number of moves by which the animation can lag behind the game. */
const RELEASES_KEPT = 5;
/** A click this soon after a pointer has lifted is that pointer's, in milliseconds. */
const CLICK_DELAY = 700;
/** Programs and screen readers press within this many pixels of a button's centre, and mean it whatever is drawn there. */
const CENTRE_PX = 1;
const POINTER_EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointercancel',
  'lostpointercapture',
] as const;

interface Rules extends GripRules {
  /** How many places hold pieces. They are lettered from A, and answer to the digit keys. */
  readonly places: number;
  /** What to say when a place is picked, or cannot be. */
  describePick(place: string): string;
}

/** The hand, and the position that it held a piece in. */
export interface Hold extends Hand {
  readonly position: Position;
}

type HitTester = (at: Point, rival: Point | undefined) => Hit | undefined;

export interface Grip {
  readonly hold?: Hold;
  /** The holds that made the latest moves. A piece stays where it was let go until its move is shown. */
  readonly released: readonly Hold[];
  readonly propsFor: (control: Control) => DOMAttributes<HTMLElement>;
  readonly activate: (control: Control) => void;
  /** `useFlight` puts a function here that finds whether a press is on a piece in flight. */
  readonly hitTesterRef: RefObject<HitTester | null>;
}

function controlOf({ dataset: { place, move } }: HTMLElement): Control | undefined {
  if (place) return { place };
  return move ? { move } : undefined;
}

const pieceOf = (hit?: Hit): Partial<Contact> | undefined =>
  hit && { control: { place: hit.place }, lead: hit.lead };

/** Feeds pointers and digit keys to the grip, and passes on what they mean. */
export function useGrip<P extends Puzzle>(
  board: BoardProps<P>,
  element: RefObject<HTMLElement | null>,
  rules: Rules,
): Grip {
  const { position, putDownCount, hasShortcuts, onPress, onMove, onSay } = board;
  const [state, setState] = useState<GripState>(IDLE);
  const [released, setReleased] = useState<readonly Hold[]>([]);
  const [seen, setSeen] = useState({ position, putDownCount });
  const lastLift = useRef(-Infinity);
  /** The mouse or pen whose main button is down on a control. */
  const mouse = useRef<number>(undefined);
  const hitTesterRef = useRef<HitTester>(null);
  if (seen.position !== position || seen.putDownCount !== putDownCount) {
    setSeen({ position, putDownCount });
    setState(emptied(state));
  }
  // A move that was refused or taken back must not start from the hand when it is next played.
  const standing = released.filter((each) => !samePosition(each.position, position));
  if (standing.length < released.length) setReleased(standing);
  const hand = handOf(state, rules);

  function report(event: GripEvent): void {
    if (event.is === 'putBack') onSay(t`Put back.`);
    else if (event.is !== 'moved') onSay(rules.describePick(event.place), event.is === 'refused');
    else {
      if (event.hand) setReleased([...released, { ...event.hand, position }].slice(-RELEASES_KEPT));
      onMove(event.move);
    }
  }

  function send(input: GripInput): void {
    const { state: next, events } = stepGrip(state, input, rules);
    // Each step is rendered at once, so that the next input and the next event find the board as it left it.
    if (events.length === 0 && next !== state) flushSync(() => setState(next));
    for (const event of events) {
      flushSync(() => {
        setState(next);
        report(event);
      });
    }
  }

  function pointOf(clientX: number, clientY: number): Point {
    const { x = 0, y = 0 } = element.current?.getBoundingClientRect() ?? {};
    return { x: clientX - x, y: clientY - y };
  }

  function activate(control: Control): void {
    if (onPress()) send({ is: 'activate', control });
  }

  function contactOf(event: PointerEvent, pressed: HTMLElement): Contact {
    const at = pointOf(event.clientX, event.clientY);
    const isFinger = event.pointerType === 'touch';
    const contact = { pointer: event.pointerId, isFinger, at, time: event.timeStamp };
    const control = controlOf(pressed);
    if (!control) return { ...contact, ...pieceOf(hitTesterRef.current?.(at, undefined)) };

    const { x, y, width, height } = pressed.getBoundingClientRect();
    const { x: left, y: top } = pointOf(x, y);
    const centre = { x: left + width / 2, y: top + height / 2 };
    const isCentred = Math.max(Math.abs(at.x - centre.x), Math.abs(at.y - centre.y)) <= CENTRE_PX;
    const onButton = { ...contact, control, button: { left, top, width, height } };
    if (isCentred) return onButton;
    const isRival = 'move' in control || placeOf(control.place) < rules.places;
    const hit = hitTesterRef.current?.(at, isRival ? centre : undefined);
    // The piece in the hand must not hide the place that it is to go to.
    const hidesTarget = isRival && hit?.place === state.held;
    const isAtHome = 'place' in control && hit?.place === control.place;
    return hidesTarget || isAtHome ? onButton : { ...onButton, ...pieceOf(hit) };
  }

  function onPointerDown(event: PointerEvent): void {
    const { target, pointerId: pointer, pointerType, timeStamp: time } = event;
    const frame = element.current;
    if (event.button !== 0 || !frame || !(target instanceof Element)) return;
    const isFinger = pointerType === 'touch';
    const pressed = target.closest<HTMLElement>('[data-place], [data-move]') ?? frame;
    const contact: Contact = frame.contains(target)
      ? contactOf(event, pressed)
      : { pointer, isFinger, time, at: pointOf(event.clientX, event.clientY) };
    if (contact.control) {
      pressed.setPointerCapture(pointer);
      if (!isFinger) mouse.current = pointer;
    }
    if (contact.control ? onPress() : isFinger) send({ is: 'down', ...contact });
  }

  // A tap is taken when it lifts, as browsers send no click for one that slides or overlaps another.
  const onPointer = useEffectEvent((event: PointerEvent) => {
    const { type, pointerId: pointer, timeStamp: time, buttons } = event;
    if (type === 'pointerdown') return onPointerDown(event);
    const isOwnMouse = pointer === mouse.current;
    if (type === 'pointermove' && !isOwnMouse && event.pointerType !== 'touch') return undefined;
    // While a second mouse button is down, the first one's release comes as a move.
    if (type === 'pointerup' || (isOwnMouse && event.button === 0)) lastLift.current = time;
    if (isOwnMouse && type !== 'pointermove') mouse.current = undefined;
    const isMove = type === 'pointermove' && (!isOwnMouse || buttons === 1);
    if (!isMove && type !== 'pointerup') return send({ is: 'cancel', pointer, time });
    return send({ is: isMove ? 'move' : 'up', pointer, time, at: pointOf(event.clientX, event.clientY) });
  });

  // Ctrl-click and a resting thumb both open the context menu, which is not wanted while the board is being pressed.
  const onContextMenu = useEffectEvent((event: MouseEvent) => {
    if (mouse.current !== undefined || isBusy(state)) event.preventDefault();
    if (mouse.current !== undefined) send({ is: 'cancel', pointer: mouse.current, time: event.timeStamp });
  });

  // The browser would take a thumb that slides beside another for a pinch, and cancel both.
  const onTouchMove = useEffectEvent((event: TouchEvent) => {
    if (isBusy(state) && event.cancelable) event.preventDefault();
  });

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    for (const type of POINTER_EVENTS) addEventListener(type, onPointer, { signal });
    addEventListener('contextmenu', onContextMenu, { signal });
    addEventListener('touchmove', onTouchMove, { signal, passive: false });
    return () => controller.abort();
  }, []);

  const { until, delay } = waitOf(state) ?? {};
  const onTimeout = useEffectEvent((time: number) => send({ is: 'timeout', time }));
  useEffect(() => {
    if (until === undefined) return undefined;
    const timer = setTimeout(() => onTimeout(until), delay);
    return () => clearTimeout(timer);
  }, [until, delay]);

  useKeys((event) => {
    if (event.key === 'Escape' && hand) {
      send({ is: 'escape' });
      return true;
    }
    const digit = hasShortcuts && !hasModifier(event) && !event.repeat ? digitOf(event) : undefined;
    if (!digit || digit > rules.places) return false;
    activate({ place: letterOf(digit - 1) });
    return true;
  });

  const propsFor: Grip['propsFor'] = (control) => ({
    ...('place' in control
      ? { 'data-place': control.place, 'aria-pressed': hand?.place === control.place }
      : { 'data-move': control.move }),
    onClick({ detail, timeStamp }) {
      if (detail === 0 || timeStamp - lastLift.current > CLICK_DELAY) activate(control);
    },
  });

  return { hold: hand && { ...hand, position }, released, propsFor, activate, hitTesterRef };
}
