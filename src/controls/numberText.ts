import { i18n } from '@lingui/core';
import { numeral } from '../locales/format';

/** The separators of thousands. A dot or a comma is one only in a locale where it is not the decimal point. */
function separators(): RegExp {
  if ((0.5).toLocaleString(i18n.locales).includes(',')) return /[.'’\s]/g;
  return numeral(1_000_000).includes(',') ? /[,'’\s]/g : /['’\s]/g;
}

/** In threes, or as the region groups them, which in India is 10,00,000. */
function isInThousands(text: string): boolean {
  const spaced = text.replace(separators(), ' ');
  if (!/^[1-9][\d ]*$/.test(spaced)) return false;
  const regional = numeral(BigInt(spaced.replaceAll(' ', '')));
  return /^\d{1,3}( \d{3})+$/.test(spaced) || spaced === regional.replace(separators(), ' ');
}

/** For a field that comes with separators in it, which an edit may leave anywhere. */
export const withoutSeparators = (typed: string): string => typed.normalize('NFKC').replace(separators(), '');

/**
 * What was typed for one number, as an item of the notation. Separators of thousands go. Any other comma or
 * space would start a second item, so it becomes a sign that looks like it, and the parser refuses the whole.
 */
export function itemFor(typed: string): string {
  const text = typed.normalize('NFKC').trim();
  return isInThousands(text) ? withoutSeparators(text) : text.replaceAll(',', '‚').replace(/\s+/g, '␣');
}
