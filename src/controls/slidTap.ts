// A browser sends no click for a tap that slides, even where there is nothing to scroll.
import { TAP_SLACK } from './board/grip';

/** Short of this, every browser clicks by itself. */
const SURE_TAP_PX = 6;
/** A touch this soon after scrolling is meant to stop it. */
const COASTING_MS = 100;

export function clickOnSlidTaps(): void {
  let start: TouchEvent | undefined;
  let scroll: Event | undefined;

  function onTouchEnd(event: TouchEvent): void {
    if (start?.touches.length !== 1) return;
    const [{ clientX, clientY }, from] = [event.changedTouches[0], start.touches[0]];
    const travel = Math.hypot(clientX - from.clientX, clientY - from.clientY);
    const control = document.elementFromPoint(clientX, clientY)?.closest('button, label, summary');
    if (travel < SURE_TAP_PX || travel > TAP_SLACK || !control) return;
    const isPressed = from.target instanceof Node && control.contains(from.target);
    const isScrolling =
      scroll?.target instanceof Node &&
      scroll.target.contains(control) &&
      scroll.timeStamp > start.timeStamp - COASTING_MS;
    if (!isPressed || isScrolling) return;
    // Or a slide within the browser's own allowance would click twice.
    if (event.cancelable) event.preventDefault();
    control.dispatchEvent(
      new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
    );
  }

  addEventListener('touchstart', (event) => (start = event));
  addEventListener('scroll', (event) => (scroll = event), { capture: true });
  addEventListener('touchend', onTouchEnd);
}
