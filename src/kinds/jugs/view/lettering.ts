// Where a jug's two numbers go, in the jug's own coordinates.
import { clamp } from 'framer-motion';
import type { Size } from '../../../controls/board/BoardFrame';
import type { Glass } from '../../../controls/board/vessel';
import type { Point } from '../../../core/graph';
import { numeral } from '../../../locales/format';
import type { JugFrame } from './frame';
import { FULL_LINE, middleOfWater } from './glass';
import { DIGIT_WIDTH } from './layout';

const LEAST_FONT = 12;
/** Of the font's size. */
const DIGIT_HEIGHT = 0.72;
const TAG_GAP = 2;

/** The tag with the jug's size. It is at the neck, where no water reaches. */
export function tagOn({ width, height }: Glass, capacity: number): Size & { font: number; top: number } {
  const { length } = numeral(capacity);
  const font = clamp(
    9,
    Math.max(12, Math.min(width * 0.23, height * 0.125)),
    (width * 0.86) / length / DIGIT_WIDTH,
  );
  const tagHeight = font * 1.2;
  return {
    font,
    width: font * (length * DIGIT_WIDTH + 0.85),
    height: tagHeight,
    top: Math.min(-height * 0.985, -height * FULL_LINE - tagHeight + font * 0.15),
  };
}

export function amountFont({ width }: Glass, capacity: number): number {
  const fitting = (width * 0.8) / numeral(capacity).length / DIGIT_WIDTH;
  return Math.max(LEAST_FONT, Math.min(5 + width * 0.42, fitting));
}

/** The middle of the amount, which rides in the water. It stays upright, so it reaches further in a tipped jug. */
export function amountPlace(glass: Glass, capacity: number, { pose: { tilt }, level }: JugFrame): Point {
  const { width } = glass;
  const font = amountFont(glass, capacity);
  const tag = tagOn(glass, capacity);
  const length = numeral(capacity).length * DIGIT_WIDTH;
  const reach = (font * (Math.abs(Math.sin(tilt)) * length + Math.abs(Math.cos(tilt)) * DIGIT_HEIGHT)) / 2;
  const highest = tag.top + tag.height + TAG_GAP + reach;
  const { x, y } = middleOfWater(glass, tilt, level);
  return { x: clamp(-width * 0.2, width * 0.2, x), y: Math.max(highest, Math.min(-font * DIGIT_HEIGHT, y)) };
}
