// The second half of a double tap must not land on whatever the first half brought into its place.

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 36;

interface Tap {
  readonly control: Element;
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

/**
 * A second tap would do something else: the control has gone or been covered, or says so by `data-single-tap`.
 * Any other control may be tapped as fast as one likes.
 */
const hasChanged = ({ control, x, y }: Tap): boolean =>
  control.hasAttribute('data-single-tap') || !control.contains(document.elementFromPoint(x, y));

export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  let isStray = false;
  let pointerId = 0;
  const swallow = (event: Event): void => {
    if (!isStray) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const follows = ({ clientX, clientY }: MouseEvent): boolean =>
    last !== undefined && Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP_PX && hasChanged(last);

  function onPointerDown(event: PointerEvent): void {
    pointerId = event.pointerId;
    isStray =
      event.pointerType !== 'mouse' && event.timeStamp - (last?.at ?? 0) < DOUBLE_TAP_MS && follows(event);
    swallow(event);
  }

  /** A mouse counts its clicks by the player's own setting, but tells only after its pointer is down. */
  function onMouseDown(event: MouseEvent): void {
    if (!isStray && event.detail > 1 && follows(event)) {
      isStray = true;
      event.target?.dispatchEvent(new PointerEvent('pointercancel', { bubbles: true, pointerId }));
    }
    swallow(event);
  }

  function onClick(event: MouseEvent): void {
    const { target, clientX: x, clientY: y, timeStamp: at, detail } = event;
    if (detail === 0 || !(target instanceof Element)) return;
    if (isStray) swallow(event);
    else last = { control: target.closest('button, label') ?? target, x, y, at };
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouseDown, { capture: true });
  addEventListener('pointerup', swallow, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
