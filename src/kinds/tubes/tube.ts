// The contents of one tube, as a number.

/** The letter of each colour. Colours are numbered from 1 in this order. */
export const PALETTE = 'ROYLGTCBNVPMWKEDFIJS';

/** The letter that a puzzle writes each colour with. A letter with no colour of its own takes the first that is left over. */
export function lettersFor(used: readonly string[], palette = PALETTE): string {
  const strangers = used.filter((letter) => !palette.includes(letter)).toSorted();
  return Array.from(palette, (own) => (used.includes(own) ? own : (strangers.shift() ?? own))).join('');
}

export type Colour = number;

/** A place with no unit in it. */
export const BLANK: Colour = 0;

/** A unit whose colour is not known, written `?`. */
export const HIDDEN: Colour = PALETTE.length + 1;

/**
 * A hexadecimal digit for each unit, bottom first: 0x112 is red, red, orange. An empty tube is 0.
 * Saved games hold these numbers, so the digits cannot be made wider. A colour past 15 is therefore its digit
 * plus 15, and is marked by a bit of its own above the eight digits.
 */
export type Tube = number;

const LARGEST_DIGIT = 15;
const FIRST_MARK = 2 ** 32;

const marksOf = (tube: Tube): number => (tube / FIRST_MARK) | 0;

export const heightOf = (tube: Tube): number => (35 - Math.clz32(tube)) >> 2;

export const topOf = (tube: Tube): Colour => (tube & LARGEST_DIGIT) + LARGEST_DIGIT * (marksOf(tube) & 1);

const withoutTop = (tube: Tube): Tube => (tube >>> 4) + FIRST_MARK * (marksOf(tube) >> 1);

export function withUnit(tube: Tube, colour: Colour): Tube {
  const mark = colour > LARGEST_DIGIT ? 1 : 0;
  const digits = ((tube << 4) | (colour - LARGEST_DIGIT * mark)) >>> 0;
  return digits + FIRST_MARK * ((marksOf(tube) << 1) | mark);
}

export const withoutUnits = (tube: Tube, count: number): Tube =>
  count === 0 ? tube : withoutUnits(withoutTop(tube), count - 1);

export const unitsOf = (tube: Tube): Colour[] =>
  tube === 0 ? [] : [...unitsOf(withoutTop(tube)), topOf(tube)];

export const tubeOf = (units: readonly Colour[]): Tube => units.reduce(withUnit, 0);

/** How many units of one colour lie on top. */
export function topRunOf(tube: Tube): number {
  const top = topOf(tube);
  let length = 0;
  for (let rest = tube; rest !== 0 && topOf(rest) === top; rest = withoutTop(rest)) length++;
  return length;
}

/** What lies under the top run. */
export const underTop = (tube: Tube): Tube => withoutUnits(tube, topRunOf(tube));

export const isMixed = (tube: Tube): boolean => underTop(tube) !== 0;

/** How many units there are of each colour, by its number. */
export function countColours(tubes: readonly Tube[]): number[] {
  const counts = Array<number>(HIDDEN + 1).fill(0);
  for (const tube of tubes) for (let rest = tube; rest !== 0; rest = withoutTop(rest)) counts[topOf(rest)]++;
  return counts;
}

/** The colours that can be seen. */
export const coloursIn = (tubes: readonly Tube[]): Colour[] =>
  countColours(tubes).flatMap((count, colour) => (count > 0 && colour !== HIDDEN ? colour : []));
