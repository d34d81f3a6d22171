// A control that has just appeared under the finger ignores it for a moment. Any other acts each time that it is pressed.

const GUARD_MS = 450;
/** A finger that comes down again this near has not been aimed anew. */
const SAME_SPOT_PX = 36;

interface Press {
  readonly control: Element | undefined;
  readonly x: number;
  readonly y: number;
}

function controlAt(x: number, y: number): Element | undefined {
  const element = document.elementFromPoint(x, y) ?? undefined;
  return element?.closest('button, label') ?? element;
}

/** Two buttons with one `name` stand in for each other, as the toolbar's Undo and the result's do. */
function isReplaced({ control, x, y }: Press): boolean {
  const now = controlAt(x, y);
  const name = control?.getAttribute('name');
  return now !== control && (!name || name !== now?.getAttribute('name'));
}

/**
 * A `ref` for controls that appear by themselves.
 * They ignore pointers briefly, as a tap may be meant for what they replace.
 */
export function guardArrival(element: Element | null): void {
  element?.animate({ pointerEvents: ['none', 'none'] }, GUARD_MS);
}

/** Guards whatever a tap brings into its own place, and whatever comes there while the finger is down. */
export function guardStrayTaps(): void {
  let press: Press | undefined;
  let last: (Press & { readonly liftedAt: number }) | undefined;
  let isStray = false;
  let pointerId = 0;
  const swallow = (event: Event): void => {
    if (!isStray) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const follows = ({ clientX, clientY }: MouseEvent): boolean =>
    last !== undefined && Math.hypot(clientX - last.x, clientY - last.y) < SAME_SPOT_PX && isReplaced(last);

  function onPointerDown(event: PointerEvent): void {
    const { clientX: x, clientY: y, pointerType, timeStamp } = event;
    pointerId = event.pointerId;
    press = { control: controlAt(x, y), x, y };
    isStray = pointerType !== 'mouse' && timeStamp - (last?.liftedAt ?? 0) < GUARD_MS && follows(event);
    swallow(event);
  }

  /**
   * For a mouse, `detail` counts a double click by the system's own setting.
   * Only `mousedown` has it, after `pointerdown`.
   */
  function onMouseDown(event: MouseEvent): void {
    if (!isStray && event.detail > 1 && follows(event)) {
      isStray = true;
      event.target?.dispatchEvent(new PointerEvent('pointercancel', { bubbles: true, pointerId }));
    }
    swallow(event);
  }

  function onPointerUp(event: PointerEvent): void {
    if (press && !isStray) last = { ...press, liftedAt: event.timeStamp };
    swallow(event);
  }

  function onClick(event: MouseEvent): void {
    if (event.detail === 0) return;
    isStray ||= press?.control?.isConnected === false;
    swallow(event);
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouseDown, { capture: true });
  addEventListener('pointerup', onPointerUp, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
