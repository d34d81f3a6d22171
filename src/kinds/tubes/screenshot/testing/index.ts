// Draws screenshots of made-up games, for the tests and the benchmark. A seed decides the level and the look.
import {
  createCanvas,
  GlobalFonts,
  loadImage,
  type Canvas,
  type SKRSContext2D as Pen,
} from '@napi-rs/canvas';
import { letterOf as letterAt } from '../../../../core/puzzle';
import { seededRandom, type Random } from '../../../../core/random';
import type { Rule } from '../../rules';
import type { Pixels, Reading } from '../reading';
import { deal, HIDDEN_INK, lookFrom, pick, type Look, type Tube } from './look';
import { drawBackground, drawClutter } from './scene';
import { drawAdvert, drawReflection, drawStand, drawTube } from './tube';

export { PLAIN } from './look';

GlobalFonts.registerFromPath(
  'node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2',
  'Lettering',
);

/** All is drawn as if the screen's shorter side were this long. */
const SIDE = 1080;
/** Above the level and below it are the buttons and the banner. */
const TOP = 280;
const FOOT = 150;

/** Gives the bottom of what it drew. */
function drawLevel(
  pen: Pen,
  random: Random,
  look: Look,
  tubes: readonly Tube[],
  across: number,
  down: number,
): number {
  const count = tubes.length + Number(look.advert !== 'none');
  const isDesktop = look.screen === 'desktop';
  const rows = count <= (isDesktop ? 12 : 6) ? 1 : count > 11 && !isDesktop && random(0, 3) === 0 ? 3 : 2;
  const columns = Math.ceil(count / rows);
  const slimness = (look.isBalls ? random(80, 88) : random(look.shape === 'jar' ? 42 : 55, 120)) / 100;
  const headroom = random(['square', 'jar'].includes(look.shape) ? 0 : 25, 65) / 100;
  const tallest = Math.max(...tubes.map(({ size }) => size)) + headroom;
  const dropInWidths = tallest * slimness + random(110, 150) / 100;
  const share = random(45, 88) / 100;
  const width = Math.min(130, (share * (across - 30)) / columns, (down - TOP - FOOT) / rows / dropInWidths);
  const step = width / share;
  const pitch = width * slimness;
  const measures = { width, pitch, headroom, line: random(3, 8), tint: pick(random, [0, 0, 0.08, 0.2]) };
  const isCentred = random(0, 3) > 0;
  const picked = look.isPicked ? random(0, tubes.length - 3) : undefined;
  for (let index = 0; index < count; index++) {
    const row = Math.floor(index / columns);
    const inRow = isCentred ? Math.min(columns, count - row * columns) : columns;
    pen.save();
    pen.translate(
      across / 2 + ((index % columns) - (inRow - 1) / 2) * step,
      TOP + (row + 1) * dropInWidths * width,
    );
    drawStand(pen, look, index + 1, step, measures, tallest * pitch);
    if (look.stand === 'mirror' && index < tubes.length) drawReflection(pen, look, tubes[index], measures);
    if (index === picked) pen.translate(0, -0.4 * width);
    if (index < tubes.length) drawTube(pen, look, tubes[index], measures);
    else drawAdvert(pen, look, tubes[index - 1].size, measures);
    pen.restore();
  }
  return TOP + (rows * dropInWidths + 0.6) * width;
}

export async function pixelsOf(canvas: Canvas, quality = 0): Promise<Pixels> {
  const pen = canvas.getContext('2d');
  if (quality > 0) pen.drawImage(await loadImage(canvas.toBuffer('image/jpeg', quality)), 0, 0);
  const { width, height, data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  return { width, height, data };
}

/** The colours are lettered as they first appear, so that one level has one text. */
function notationOf(tubes: readonly Tube[], hidden: string, rule: Rule): string {
  const inks = [...new Set(tubes.flatMap(({ units }) => units))].filter((ink) => ink !== hidden);
  const letterOf = (ink: string): string => (ink === hidden ? '?' : letterAt(inks.indexOf(ink)));
  const words = tubes.map(({ units }) => units.map(letterOf).join('') || '0');
  return `tubes=${words.join()} sizes=${tubes.map(({ size }) => size).join()} rule=${rule}`;
}

export const notationOfReading = ({ tubes, sizes, rule }: Reading): string =>
  notationOf(
    tubes.map((word, index) => ({ size: sizes[index], units: word.replace('0', '').split('') })),
    '?',
    rule,
  );

export interface Screenshot {
  readonly look: Look;
  readonly canvas: Canvas;
  readonly pixels: Pixels;
  readonly puzzle: string;
}

/** With `isBare` there is all of a game's screen but its tubes. */
export async function drawScreenshot(
  seed: string,
  wanted: Partial<Look> = {},
  isBare = false,
): Promise<Screenshot> {
  const random = seededRandom(seed);
  const look = { ...lookFrom(random), ...wanted };
  const tubes = deal(random, look);
  const scale = look.side / SIDE;
  const [width, height] = look.screen === 'desktop' ? [1920, SIDE] : [SIDE, 2400];
  const whole = createCanvas(Math.round(width * scale), Math.round(height * scale));
  const pen = whole.getContext('2d');
  pen.scale(scale, scale);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  drawBackground(pen, random, look, width, height);
  drawClutter(pen, random, look, width, height);
  const bottom = isBare ? height : drawLevel(pen, random, look, tubes, width, height);

  const isCropped = look.screen === 'cropped';
  const canvas = createCanvas(whole.width, isCropped ? Math.round((bottom - TOP) * scale) : whole.height);
  canvas.getContext('2d').drawImage(whole, 0, isCropped ? -Math.round(TOP * scale) : 0);
  return {
    look,
    canvas,
    pixels: await pixelsOf(canvas, look.quality),
    puzzle: notationOf(tubes, HIDDEN_INK, look.isBalls ? 'balls' : 'water'),
  };
}
