import { useEffect, useEffectEvent } from 'react';

const isTyping = ({ target, key }: KeyboardEvent): boolean =>
  key !== 'Escape' &&
  target instanceof Element &&
  target.matches('textarea, select, input:not([type="range"])');

export const hasModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  ctrlKey || metaKey || altKey;

/** By its place on the keyboard, because on AZERTY a digit itself needs Shift. */
export function digitOf({ code }: KeyboardEvent): number | undefined {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** By its label, or by its place where the layout has no Latin letters. */
export const letterKeyOf = ({ key, code }: KeyboardEvent): string =>
  (/^\p{L}$/u.test(key) && !/[a-z]/i.test(key) ? code.replace('Key', '') : key).toLowerCase();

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
