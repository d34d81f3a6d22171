// What the visitor does to the painted screen is done again to the game, once that has taken its place.

/** Sent to the window when the game is on the screen. */
export const TAKEN_OVER = 'taken-over';

const nameOf = (button: HTMLElement): string | null =>
  button.dataset.place ?? button.dataset.move ?? button.getAttribute('aria-label') ?? button.textContent;

function buttonAt(target: EventTarget | null): HTMLElement | undefined {
  return (target instanceof Element && target.closest('button')) || undefined;
}

const FIELDS = 'input, select';

const isField = (target: unknown): target is HTMLInputElement | HTMLSelectElement =>
  target instanceof Element && target.matches(FIELDS);

function copyValue(from: HTMLInputElement | HTMLSelectElement): void {
  const index = [...(from.closest('#painted')?.querySelectorAll(FIELDS) ?? [])].indexOf(from);
  const to = document.querySelector('#root')?.querySelectorAll(FIELDS).item(index);
  if (!isField(to)) return;
  // React does not hear of a value that is set through the element itself.
  Reflect.set(Object.getPrototypeOf(to), 'value', from.value, to);
  to.dispatchEvent(new Event('change', { bubbles: true }));
  to.focus({ preventScroll: true });
  if ('selectionStart' in from && 'selectionStart' in to)
    to.setSelectionRange(from.selectionStart, from.selectionEnd);
}

function copyFiles({ files }: HTMLInputElement): void {
  const to = document.querySelector<HTMLInputElement>('#root input[type=file]');
  if (!to) return;
  to.files = files;
  to.dispatchEvent(new Event('change', { bubbles: true }));
}

function press(name: string | null): void {
  [...document.querySelectorAll<HTMLElement>('#root button')].find((each) => nameOf(each) === name)?.click();
}

export function keepEarlyInput(): void {
  const waiting: (() => void)[] = [];
  const pressed = new Map<number, HTMLElement>();

  async function catchUp(): Promise<void> {
    for (const repeat of waiting.splice(0)) {
      repeat();
      // React renders in a microtask, and the next tap must find what this one has made.
      await Promise.resolve();
    }
  }

  /** A browser opens its chooser only just after a real tap, so the painted field chooses and hands its files on. */
  function chooseFiles(field: HTMLInputElement): void {
    field.addEventListener(
      'change',
      () => {
        waiting.push(() => copyFiles(field));
        if (!field.isConnected) void catchUp();
      },
      { once: true },
    );
    field.click();
  }

  function keepTap(button: HTMLElement): void {
    button.toggleAttribute('data-tapped', true);
    const field = button.nextElementSibling;
    if (field instanceof HTMLInputElement && field.type === 'file') chooseFiles(field);
    else waiting.push(() => press(nameOf(button)));
  }

  addEventListener('pointerdown', ({ target, pointerId, button: mouseButton }) => {
    const button = buttonAt(target);
    if (mouseButton === 0 && button?.closest('#painted')) pressed.set(pointerId, button);
  });
  addEventListener('pointercancel', ({ pointerId }) => pressed.delete(pointerId));
  addEventListener('pointerup', ({ pointerId, clientX, clientY }) => {
    const from = pressed.get(pointerId);
    const to = buttonAt(document.elementFromPoint(clientX, clientY));
    pressed.delete(pointerId);
    if (!from || !to) return;
    if (nameOf(from) === nameOf(to)) keepTap(from);
    // A drag from one place to another means the same as a tap on each.
    else if (from.dataset.place && to.dataset.place) [from, to].forEach(keepTap);
    // The game may have come while the finger was down.
    if (!from.isConnected) void catchUp();
  });
  // Some assistive programs click with no pointer.
  addEventListener('click', ({ target, detail }) => {
    const button = buttonAt(target);
    if (detail === 0 && button?.closest('#painted')) keepTap(button);
  });
  addEventListener('focusin', ({ target }) => {
    if (isField(target) && target.closest('#painted')) waiting.push(() => copyValue(target));
  });
  addEventListener('input', () => document.querySelector('#painted')?.toggleAttribute('data-typed', true));
  addEventListener(TAKEN_OVER, () => void catchUp());
}
