// A board is laid out in pixels, and the build cannot know the screen. So it draws the board at each of these sizes.
import type { Size } from '../controls/board/BoardFrame';

/** The room that a board has on phones upright and sideways, tablets, laptops and large screens. */
const SCREENS = [
  { from: 0, width: 375, heights: [235, 320, 400] },
  { from: 440, width: 480, heights: [275, 450] },
  { from: 640, width: 780, heights: [340, 670] },
  { from: 1000, width: 1366, heights: [350, 440] },
  { from: 1700, width: 1920, heights: [580] },
];

export const BOARD_SIZES: readonly Size[] = SCREENS.flatMap(({ width, heights }) =>
  heights.map((height) => ({ width, height })),
);

export const nameOfSize = ({ width, height }: Size): string => `${width}x${height}`;

/** Shows the size whose shape is nearest to the room's. */
export const SIZE_RULES: readonly string[] = SCREENS.flatMap(({ from, width, heights }, screen) =>
  heights.map((height, index) => {
    const wider = SCREENS.at(screen + 1);
    const between = (other: number): string => `${width} / ${(height + heights[other]) / 2}`;
    const conditions = [
      `(width >= ${from}px)`,
      wider && `(width < ${wider.from}px)`,
      index > 0 && `(aspect-ratio <= ${between(index - 1)})`,
      index < heights.length - 1 && `(aspect-ratio > ${between(index + 1)})`,
    ];
    const rule = `[data-size="${nameOfSize({ width, height })}"]{display:flex;--width:${width}px;height:${height}px}`;
    return `@container painted ${conditions.filter(Boolean).join(' and ')}{${rule}}`;
  }),
);
