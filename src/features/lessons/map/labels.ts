import type { Size } from '../../../controls/board/BoardFrame';
import type { MapLabel, Point } from '../../../core/graph';

const FONT = 13;
/** An axis is numbered in the smallest of these steps that keeps its numbers apart. */
const STEPS = [1, 2, 5, 10, 20];
const LEAST_SPACING = 20;
/** The way from a point to its label, and how much further out an axis's name is than its numbers. */
const SIDES: Readonly<Record<MapLabel['side'], Point & { readonly numbers?: number }>> = {
  // The left axis leans towards the foot of each label.
  left: { x: -1.25, y: 0, numbers: 18 },
  above: { x: 0, y: -1 },
  below: { x: 0, y: 1, numbers: 15 },
  'below-left': { x: -0.2, y: 1 },
  'below-right': { x: 0.2, y: 1 },
};

/** The point is the label's middle. */
export interface PlacedLabel extends MapLabel, Size {}

/** A Chinese character is as wide as it is high. */
const widthOf = (text: string): number =>
  FONT * (0.6 * text.length + 0.4 * (text.match(/\p{Script=Han}/gu)?.length ?? 0));

/** The labels that there is room for, in pixels from the lattice's origin, each `clearance` away from its point. */
export function placeLabels(labels: readonly MapLabel[], unit: number, clearance: number): PlacedLabel[] {
  const step = STEPS.find((each) => each * unit >= LEAST_SPACING) ?? Infinity;
  return labels
    .filter(({ amount = 0 }) => amount % step === 0)
    .map((label) => {
      const { x, y, numbers = 0 } = SIDES[label.side];
      const width = widthOf(label.text);
      const distance = clearance + (label.amount === undefined ? numbers : 0);
      return {
        ...label,
        x: label.x * unit + x * (distance + width / 2),
        y: label.y * unit + y * (distance + FONT / 2),
        width,
        height: FONT,
      };
    });
}
