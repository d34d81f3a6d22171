import { useEffect, useEffectEvent } from 'react';

const SELECT_KEYS = ['ArrowUp', 'ArrowDown', 'Enter'];

function isTyping({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLSelectElement) return SELECT_KEYS.includes(key);
  return (
    key !== 'Escape' && target instanceof Element && target.matches('textarea, input:not([type="range"])')
  );
}

export const hasModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  ctrlKey || metaKey || altKey;

/** By its place on the keyboard, because on AZERTY a digit itself needs Shift. Without NumLock the pad has none. */
export function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined || (code.startsWith('Numpad') && key.length > 1) ? undefined : Number(digit);
}

const MARKS: Readonly<Partial<Record<string, string>>> = { Comma: ',', Period: '.', Slash: '?' };

/** By its label, or by its place where the layout has no Latin letters. */
export function letterKeyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  // Hindi and Thai have vowel signs on letter keys, and Hebrew has an apostrophe on W.
  const isOtherScript = /[^ -~]/.test(key) || (code === 'KeyW' && key === "'");
  const byPlace = code.startsWith('Key') ? code.slice(-1) : MARKS[code];
  return ((isOtherScript && byPlace) || key).toLowerCase();
}

/** Hears keys pressed outside fields and dialogs. The handler says whether it used the key, which no later one gets. */
export function useKeys(handle: (event: KeyboardEvent) => boolean, turn: 'first' | 'last' = 'first'): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || isTyping(event) || document.querySelector('dialog[open]')) return;
    if (handle(event)) event.preventDefault();
  });
  useEffect(() => {
    const capture = turn === 'first';
    addEventListener('keydown', onKey, { capture });
    return () => removeEventListener('keydown', onKey, { capture });
  }, [turn]);
}
