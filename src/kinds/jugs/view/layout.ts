import { clamp } from 'framer-motion';
import type { Size } from '../../../controls/board/BoardFrame';
import type { Point } from '../../../core/graph';
import { sumOf, type JugPuzzle } from '../rules';
import { storyOf } from '../story';
import { makeGlass, type JugGlass } from './glass';

export interface Spot extends Point {
  readonly glass: JugGlass;
  /** The width that is this jug's alone. */
  readonly room: number;
}

/** Props are drawn in units of `size` from the point where they stand. */
export interface Prop extends Point {
  readonly size: number;
}

export interface Fountain extends Prop {
  readonly spout: Point;
  /** The height of the basin's water. */
  readonly pool: number;
}

export interface Layout {
  readonly width: number;
  readonly ground: number;
  /** Where the props stand: on the ground, or on a wall behind jugs that need the whole width. */
  readonly terrace: number;
  /** The middle of each jug's base. */
  readonly spots: readonly Spot[];
  readonly fountain?: Fountain;
  readonly briefcase?: Prop;
  /** How much larger than on a phone the board's text is. */
  readonly textScale: number;
  /** Fill and Empty go under each jug: side by side where there is room, or else one above the other. */
  readonly buttons: Size & {
    /** The middle of each jug's pair. */
    readonly xs: readonly number[];
    readonly top: number;
    readonly isStacked: boolean;
    readonly isCompact: boolean;
  };
}

export const LEDGE = 13;
export const TOUCH_TARGET = 44;
/** The row under the ledge, which has each jug's letter. */
export const LETTER_ROW = 17;
/** Of the font's size. */
export const DIGIT_WIDTH = 0.6;
const PAIR_PITCH = 2 * TOUCH_TARGET + 4;
/** Tight pairs would read as one row of buttons. */
const PARTED_PAIR_PITCH = 98;
const WIDEST_BUTTON = 84;
const SMALLEST_SCALE = 0.38;
const NARROWEST_JUG = 24;
const TALLEST_JUG = 420;
/** A jug tipped over another needs nearly its own height again. */
const HEADROOM = 0.9;
/** In widths of the largest jug. */
export const FOUNTAIN_REACH = 1.18;
export const BRIEFCASE_WIDTH = 1.34;
export const SCALE_HEIGHT = 1.62;
/** A narrow screen may crop the fountain's far side, up to this much from its middle. */
const COLUMN = 0.15;
/** How much taller the fountain is than the largest jug. */
const FOUNTAIN_RISE = 1.38;
const SQUATTEST = 1.5;
const SLIMMEST = 1.85;
/** So many jugs leave a phone no width to spare, so they grow in height and differ less in size. */
const MANY_JUGS = 6;
const SLIMMEST_OF_MANY = 2.4;
/** In heights of the largest jug. Any lower, and the jugs would hide the basin. */
const LOWEST_TERRACE = 1.15;
const HIGHEST_TERRACE = 1.3;
const POOL_HEIGHT = 0.26;
const GAP = 0.1;
const SQUEEZE = 0.7;

/** Widths in proportion to the square root of capacity give equal amounts equal areas. */
export function scalesOf(capacities: readonly number[]): number[] {
  const largest = Math.max(...capacities);
  return capacities.map((capacity) => Math.max(SMALLEST_SCALE, Math.sqrt(capacity / largest)));
}

interface Furniture {
  readonly hasBriefcase: boolean;
  /** Fill and Empty leave when the game is over, and the scene takes their room. */
  readonly hasButtons: boolean;
}

interface Arrangement {
  /** The least distance between jugs. */
  readonly pitch: number;
  readonly margin: number;
  readonly hasTerrace: boolean;
  readonly buttonRows: number;
}

/** What the width alone decides, so that nothing changes places when a card takes some of the height. */
function arrange(puzzle: JugPuzzle, width: number, hasBriefcase: boolean): Arrangement {
  const jugs = puzzle.capacities.length;
  const buttons = Number(puzzle.hasTap) + Number(puzzle.hasDrain);
  const props = Number(buttons > 0) + Number(hasBriefcase);
  // A phone needs every pixel; a wider scene can breathe.
  const margin = 4 + Math.max(0, width - 400) * 0.06;
  const beside = width - 2 * margin - props * Math.min(64, width / 6.5);
  const isCrowded = beside < jugs * TOUCH_TARGET;
  const column = (isCrowded ? width : beside) / jugs;
  // A pair of buttons may reach under a prop.
  const isPaired = buttons === 2 && column + (props * TOUCH_TARGET) / 2 / jugs >= PAIR_PITCH;

  const pitch = Math.max(
    isPaired ? clamp(PAIR_PITCH, PARTED_PAIR_PITCH, column) : 0,
    Math.min(column, TOUCH_TARGET + 4),
  );
  return {
    pitch,
    margin: isCrowded ? 0 : margin,
    hasTerrace: isCrowded && props > 0,
    buttonRows: isPaired ? 1 : buttons,
  };
}

const footerOf = (buttonRows: number, textScale: number, buttonHeight: number): number =>
  LEDGE + LETTER_ROW * textScale + buttonRows * buttonHeight + 3;

export function leastHeight(
  puzzle: JugPuzzle,
  width: number,
  { hasBriefcase, hasButtons }: Furniture,
): number {
  const { buttonRows, hasTerrace } = arrange(puzzle, width, hasBriefcase);
  return footerOf(hasButtons ? buttonRows : 0, 1, TOUCH_TARGET) + (hasTerrace ? 114 : 80);
}

/** Each jug's distance from the left end of the row, then the row's whole width. */
function offsetsOf(
  widths: readonly number[],
  pitch: number,
  gap: number,
  ends: readonly boolean[],
): number[] {
  const overhang = (width: number, hasProp: boolean): number =>
    hasProp ? Math.max(width / 2 + gap * 0.6, TOUCH_TARGET / 2) : Math.max(width + 4, pitch) / 2;
  const steps = widths.map((width, jug) =>
    jug ? Math.max(pitch, (widths[jug - 1] + width) / 2 + gap) : overhang(width, ends[0]),
  );
  steps.push(overhang(widths[widths.length - 1], ends[1]));
  return steps.map((_, index) => sumOf(steps.slice(0, index + 1)));
}

export function fountainAt(x: number, y: number, size: number, jugHeight: number): Fountain {
  const pool = y - POOL_HEIGHT * size;
  return { x, y, size, pool, spout: { x: x + 0.66 * size, y: pool - jugHeight - 0.36 * size } };
}

export function layOut(
  puzzle: JugPuzzle,
  { width, height }: Size,
  { hasBriefcase, hasButtons }: Furniture,
): Layout {
  const jugs = puzzle.capacities.length;
  const textScale = clamp(1, 2.2, Math.min(height / 330, width / Math.max(560, 260 + 105 * jugs)));
  const isCompact = jugs >= MANY_JUGS && width < jugs * PAIR_PITCH;
  const scales = scalesOf(puzzle.capacities).map((scale) => (isCompact ? Math.sqrt(scale) : scale));
  const arrangement = arrange(puzzle, width / textScale, hasBriefcase);
  const { hasTerrace, buttonRows } = arrangement;
  const pitch = arrangement.pitch * textScale;
  const margin = arrangement.margin * textScale;
  const buttonScale = 1 + (textScale - 1) * 0.3;
  const ground = height - footerOf(hasButtons ? buttonRows : 0, textScale, TOUCH_TARGET * buttonScale);

  const hasFountain = puzzle.hasTap || puzzle.hasDrain;
  const ends = [hasFountain && !hasTerrace, hasBriefcase && !hasTerrace];
  // Two jugs between two props stand closer than their buttons, which have the whole width to spread over.
  const isSqueezed = jugs === 2 && ends.every(Boolean) && buttonRows === 1;
  const jugPitch = isSqueezed ? Math.max(pitch * SQUEEZE, TOUCH_TARGET + 4) : pitch;
  const widthsAt = (size: number): number[] =>
    scales.map((scale) => Math.max(Math.min(size, NARROWEST_JUG), scale * size));
  const offsetsAt = (size: number, gap: number): number[] =>
    offsetsOf(widthsAt(size), jugPitch, gap * size, ends);
  const propsWidth = Number(ends[0]) * (COLUMN + FOUNTAIN_REACH) + Number(ends[1]) * BRIEFCASE_WIDTH;
  const spareAt = (size: number, gap: number): number =>
    width - 2 * margin - propsWidth * size - offsetsAt(size, gap)[scales.length];

  const tallest = Math.min(TALLEST_JUG, (ground + 10) / (1 + HEADROOM));
  // The winning jug must fit on top of the scale, as any jug must under the spout.
  const rise = hasBriefcase ? SCALE_HEIGHT : FOUNTAIN_RISE;
  const storeys = hasTerrace ? 1 + LOWEST_TERRACE : 1;
  let size = Math.min(tallest / SQUATTEST, ground / (SQUATTEST * storeys + rise));
  while (size > NARROWEST_JUG && spareAt(size, GAP) < -0.01) size -= 1;
  const gap = Math.min(0.5, GAP + Math.max(0, spareAt(size, GAP)) / size / (scales.length + 2));
  const aspect = clamp(
    SQUATTEST,
    isCompact ? SLIMMEST_OF_MANY : SLIMMEST,
    Math.min(tallest / size, (ground / size - rise) / storeys),
  );
  const spare = spareAt(size, gap);
  // Only a fountain with both a spout and a basin has a far side.
  const farSide = ends[0] && puzzle.hasTap && puzzle.hasDrain ? (FOUNTAIN_REACH - COLUMN) * size : 0;
  const left = margin + (spare + clamp(0, farSide, spare / 2)) / 2;
  const rowLeft = left + Number(ends[0]) * (COLUMN + FOUNTAIN_REACH) * size;
  const xs = offsetsAt(size, gap);
  const { vessels } = storyOf(puzzle);
  const spots = widthsAt(size).map((own, jug) => {
    const x = rowLeft + xs[jug];
    const neighbours = [jug - 1, jug + 1].filter((each) => each in scales);
    const room = Math.min(
      Math.max(pitch, own + gap * size),
      2 * Math.min(x, width - x),
      ...neighbours.map((each) => Math.abs(xs[each] - xs[jug])),
    );
    return { x, y: ground, glass: makeGlass(own, own * aspect, vessels?.[jug]), room };
  });

  const jugHeight = size * aspect;
  const wall = Math.min(HIGHEST_TERRACE * jugHeight, ground - jugHeight - rise * size);
  const terrace = hasTerrace ? ground - wall : ground;
  const propSize = hasTerrace ? Math.min(1.6 * size, (terrace - jugHeight) / rise) : size;
  const fountainX = hasTerrace ? 10 + FOUNTAIN_REACH * propSize : left + COLUMN * size;
  const caseLeft = hasTerrace ? width - 16 - BRIEFCASE_WIDTH * propSize : rowLeft + xs[scales.length];

  const across = puzzle.hasTap && puzzle.hasDrain && buttonRows === 1 ? 2 : 1;
  const spread = isSqueezed ? Math.max(0, pitch - (spots[1].x - spots[0].x)) / 2 : 0;
  const room = spread > 0 ? pitch : Math.min(...spots.map((spot) => spot.room));
  const least = Math.min(room, across * TOUCH_TARGET);
  return {
    width,
    ground,
    terrace,
    spots,
    fountain: hasFountain ? fountainAt(fountainX, terrace, propSize, jugHeight) : undefined,
    briefcase: hasBriefcase
      ? { x: caseLeft + (BRIEFCASE_WIDTH * propSize) / 2, y: terrace, size: propSize }
      : undefined,
    textScale,
    buttons: {
      xs: spots.map(({ x }, jug) => x + (jug ? spread : -spread)),
      top: ground + LEDGE + LETTER_ROW * textScale,
      width: clamp(least, across * WIDEST_BUTTON * buttonScale, room - 6 * across * textScale),
      height: buttonRows * TOUCH_TARGET * buttonScale,
      isStacked: buttonRows === 2,
      isCompact,
    },
  };
}
