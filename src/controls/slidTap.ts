// A browser sends no click for a tap that slides, even where there is nothing to scroll, or for one beside a
// resting thumb. The board's own controls are left to its grip.
import { LONGEST_TAP_MS, REST_MS, TAP_SLACK } from './board/grip';

/** Short of this, every browser clicks by itself. */
const SURE_TAP_PX = 6;
/** A touch this soon after scrolling is meant to stop it. */
const COASTING_MS = 100;
/** Sliders and text have their own use for a finger that slides or stays. */
const FIELDS = 'select, textarea, input:not([type="checkbox"], [type="radio"])';

interface Press {
  readonly from: Touch;
  readonly time: number;
  readonly control: Element;
  readonly viewport: string;
  hasScrolled: boolean;
  /** When the latest other finger came down, if there has been one. */
  otherTime?: number;
}

/** Changes as the page is zoomed or panned. */
const viewportNow = (): string =>
  [visualViewport?.scale, visualViewport?.offsetLeft, visualViewport?.offsetTop].join();

/** Whether a scroll event comes from an element that the control is in. */
const scrollsControl = ({ target }: Event, control: Element): boolean =>
  target instanceof Node && target.contains(control);

function canScroll(element: Element | null, isSideways: boolean): boolean {
  if (!element) return false;
  const { overflowX, overflowY } = getComputedStyle(element);
  const excess = isSideways
    ? element.scrollWidth - element.clientWidth
    : element.scrollHeight - element.clientHeight;
  const scrolls =
    element === document.scrollingElement || /auto|scroll/.test(isSideways ? overflowX : overflowY);
  return (scrolls && excess > 1) || canScroll(element.parentElement, isSideways);
}

/** A long slide that is meant for the page, even if the page is at its end and does not move. */
function isSwipe({ from, control, time, otherTime = -Infinity }: Press, to: Touch): boolean {
  const across = Math.abs(to.clientX - from.clientX);
  const down = Math.abs(to.clientY - from.clientY);
  // A frame travels with the finger when the page around it scrolls, so only the screen shows the slide.
  if (parent !== window && Math.abs(to.screenY - from.screenY) > TAP_SLACK) return true;
  const isPinch = Math.abs(otherTime - time) < REST_MS;
  return Math.hypot(across, down) > TAP_SLACK && (isPinch || canScroll(control, across > down));
}

export function clickOnSlidTaps(): void {
  const presses = new Map<number, Press>();
  /** When each finger on the screen came down. */
  const starts = new Map<number, number>();
  /** Fingers that have stayed down while a later one came and went. */
  const restingFingers = new Set<number>();
  let scroll: Event | undefined;

  function onTouchStart({ changedTouches, touches, timeStamp: time }: TouchEvent): void {
    // The end of a touch is never heard if its element has left the page.
    if (touches.length === changedTouches.length)
      for (const known of [presses, starts, restingFingers]) known.clear();
    for (const press of presses.values()) press.otherTime = time;
    for (const from of changedTouches) {
      const { target, identifier } = from;
      const control =
        target instanceof Element &&
        !target.closest(`[data-part=board], ${FIELDS}`) &&
        target.closest('button, label, summary');
      const others = [...touches].filter((touch) => touch.identifier !== identifier);
      const otherTime = others.map((touch) => starts.get(touch.identifier) ?? time).at(-1);
      if (control) {
        const hasScrolled =
          scroll !== undefined && time - scroll.timeStamp < COASTING_MS && scrollsControl(scroll, control);
        presses.set(identifier, { from, time, control, viewport: viewportNow(), hasScrolled, otherTime });
      }
      starts.set(identifier, time);
    }
  }

  function onScroll(event: Event): void {
    scroll = event;
    for (const press of presses.values()) press.hasScrolled ||= scrollsControl(event, press.control);
  }

  function isResting({ identifier, target }: Touch, now: number): boolean {
    if (!(target instanceof Element) || target.closest(FIELDS)) return false;
    if (restingFingers.has(identifier)) return true;
    // Alone, it may have paused before scrolling.
    const isFixed = parent === window && visualViewport?.scale === 1;
    const hasStayed = starts.size === 1 && now - (starts.get(identifier) ?? now) >= REST_MS;
    return hasStayed && isFixed && !canScroll(target, false) && !canScroll(target, true);
  }

  /** Cancels a resting thumb's small moves. They would start a scroll, and make the other thumb's slides a pinch. */
  function onTouchMove(event: TouchEvent): void {
    const isBesideRest = [...presses.values()].some(
      ({ time, otherTime = time }) => time - otherTime >= REST_MS,
    );
    const isCreep = [...event.changedTouches].every((touch) => isResting(touch, event.timeStamp));
    if (event.cancelable && (isCreep || (isBesideRest && event.touches.length > 1))) event.preventDefault();
  }

  function onLift(event: TouchEvent, press: Press, to: Touch): void {
    const { from, time, control, otherTime } = press;
    const { clientX, clientY } = to;
    const hasRested = event.timeStamp - time >= ((otherTime ?? time) > time ? REST_MS : LONGEST_TAP_MS);
    const isSure = Math.hypot(clientX - from.clientX, clientY - from.clientY) < SURE_TAP_PX;
    if (isSure && otherTime === undefined && !hasRested) return;
    const isTap =
      !hasRested &&
      !press.hasScrolled &&
      !isSwipe(press, to) &&
      press.viewport === viewportNow() &&
      control.contains(document.elementFromPoint(clientX, clientY));
    // Prevents a second click from the browser itself.
    if ((isTap || hasRested) && event.cancelable) event.preventDefault();
    if (isTap)
      control.dispatchEvent(
        new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
      );
  }

  function onTouchEnd(event: TouchEvent): void {
    for (const touch of event.changedTouches) {
      const { identifier } = touch;
      const press = presses.get(identifier);
      const start = starts.get(identifier) ?? -Infinity;
      for (const known of [presses, starts, restingFingers]) known.delete(identifier);
      for (const [other, time] of starts) if (time < start) restingFingers.add(other);
      if (press && event.type === 'touchend') onLift(event, press, touch);
    }
  }

  addEventListener('touchstart', onTouchStart);
  addEventListener('scroll', onScroll, { capture: true });
  addEventListener('touchmove', onTouchMove, { passive: false });
  addEventListener('touchend', onTouchEnd);
  addEventListener('touchcancel', onTouchEnd);
}
