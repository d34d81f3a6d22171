// Draws screenshots of made-up games, for the tests and the benchmark. A seed decides the level and the look.
import { createCanvas, loadImage, type Canvas, type SKRSContext2D as Pen } from '@napi-rs/canvas';
import { seededRandom, type Random } from '../../../core/random';
import type { Pixels } from './reading';

export interface Look {
  readonly isBalls: boolean;
  readonly shape: 'round' | 'square' | 'lipped' | 'bottle' | 'open' | 'pointed' | 'tapered';
  readonly background: 'flat' | 'gradient' | 'grid' | 'doodles' | 'scenery';
  readonly finish: 'flat' | 'gloss' | 'shaded' | 'curved' | 'lined';
  readonly glass: 'outlined' | 'thick' | 'bare' | 'opaque';
  readonly isLight: boolean;
  readonly hasSymbols: boolean;
  readonly hasShelves: boolean;
  readonly advert: 'none' | 'padlock' | 'short';
  readonly level: 'fresh' | 'played' | 'hidden' | 'uneven';
  readonly width: number;
  readonly isCropped: boolean;
  /** JPEG quality, or 0 for none. */
  readonly quality: number;
}

interface Tube {
  readonly size: number;
  /** Indices into the inks, and -1 for a hidden unit. */
  readonly units: number[];
}

// prettier-ignore
const INKS = [
  '#d8342c', '#f08a24', '#f5dc4a', '#8aa51c', '#14713a', '#66dd99', '#58aef0',
  '#2f35c8', '#7b2fa0', '#f06a9a', '#7d4a12', '#77797d', '#19b5b0', '#e9c9a0',
];

const pick = <T>(random: Random, items: readonly T[]): T => items[random(0, items.length - 1)];

function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const rest = [...items];
  return items.map(() => rest.splice(random(0, rest.length - 1), 1)[0]);
}

const lookFrom = (random: Random): Look => ({
  isBalls: random(0, 2) === 0,
  shape: pick(random, ['round', 'round', 'square', 'lipped', 'bottle', 'open', 'pointed', 'tapered']),
  background: pick(random, ['flat', 'gradient', 'grid', 'doodles', 'scenery']),
  finish: pick(random, ['flat', 'gloss', 'shaded', 'curved', 'lined']),
  glass: pick(random, ['outlined', 'outlined', 'outlined', 'thick', 'bare', 'opaque']),
  isLight: random(0, 2) === 0,
  hasSymbols: random(0, 4) === 0,
  hasShelves: random(0, 4) === 0,
  advert: pick(random, ['none', 'none', 'none', 'none', 'padlock', 'short']),
  level: pick(random, ['fresh', 'fresh', 'fresh', 'played', 'played', 'hidden', 'uneven']),
  width: pick(random, [360, 480, 600, 720]),
  isCropped: random(0, 3) === 0,
  quality: pick(random, [0, 0, 85, 60]),
});

function deal(random: Random, look: Look): Tube[] {
  const size = look.level === 'uneven' ? 4 : pick(random, [3, 4, 4, 4, 4, 5]);
  const colours = shuffled(random, [...INKS.keys()]).slice(0, random(4, 12));
  const units = shuffled(
    random,
    colours.flatMap((colour) => Array<number>(size).fill(colour)),
  );
  const sizes = colours.map((_, index) =>
    look.level === 'uneven' && index < 2 ? size + 2 * index - 1 : size,
  );
  const tubes = [...sizes, size, size].map((each) => ({ size: each, units: units.splice(0, each) }));
  if (look.level === 'hidden') for (const tube of tubes) tube.units.fill(-1, 0, -1);
  for (let move = 0; look.level === 'played' && move < 40; move++) {
    const from = pick(random, tubes).units;
    const to = pick(random, tubes).units;
    if (from.length > 0 && to.length < size && (to.length === 0 || to.at(-1) === from.at(-1)))
      to.push(...from.splice(-1));
  }
  return tubes;
}

function drawBackground(pen: Pen, random: Random, look: Look, width: number, height: number): void {
  const hue = random(0, 359);
  const tone = (shift: number, lift: number): string =>
    `hsl(${(hue + shift) % 360}, 35%, ${look.isLight ? 90 - lift : 9 + lift}%)`;
  const sky = pen.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, tone(0, 0));
  sky.addColorStop(1, look.background === 'flat' ? tone(0, 0) : tone(50, 14));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);
  pen.strokeStyle = tone(0, 16);
  pen.lineWidth = 2;
  if (look.background === 'grid')
    for (let at = 0; at < height; at += 61) {
      pen.strokeRect(at, -5, 0, height + 5);
      pen.strokeRect(-5, at, width + 5, 0);
    }
  for (let count = 0; count < 150 && ['doodles', 'scenery'].includes(look.background); count++) {
    const reach = look.background === 'doodles' ? 50 : 160;
    pen.beginPath();
    pen.ellipse(random(0, width), random(0, height), random(8, reach), random(8, reach), random(0, 6), 0, 7);
    pen.fillStyle = tone(random(0, 70), random(0, 14));
    if (look.background === 'doodles') pen.stroke();
    else pen.fill();
  }
}

/** Buttons in a row, and a banner, in the colours of the level. */
function drawClutter(pen: Pen, random: Random, width: number, height: number): void {
  for (let button = 0; button < 5; button++) {
    pen.fillStyle = pick(random, INKS);
    pen.beginPath();
    pen.roundRect(50 + button * 205, 70, 150, 130, 26);
    pen.fill();
    pen.fillRect(120 + button * 170, height - 190, 170, 170);
    pen.fillStyle = '#fff';
    for (const line of [0, 1, 2]) pen.fillRect(85 + button * 205, 100 + line * 28, random(30, 80), 12);
  }
  for (let letter = 0; letter < 7; letter++)
    pen.fillRect(width / 2 - 130 + letter * 40, 250, random(10, 28), 60);
}

/** The origin is the middle of the tube's bottom. */
function traceGlass(pen: Pen, { shape }: Look, width: number, height: number): void {
  const half = width / 2;
  const foot = shape === 'tapered' ? 0.86 * half : half;
  const corner = {
    round: half,
    lipped: half,
    open: half,
    square: 4,
    bottle: 0.4 * half,
    tapered: 0.3 * half,
    pointed: 0,
  }[shape];
  pen.beginPath();
  if (shape === 'bottle') {
    pen.moveTo(-0.4 * half, -height - 1.2 * half);
    pen.lineTo(-0.4 * half, -height - 0.6 * half);
  }
  pen.lineTo(-half, -height);
  if (shape === 'pointed')
    for (const [x, y] of [
      [-half, -0.5 * half],
      [0, 0],
      [half, -0.5 * half],
    ])
      pen.lineTo(x, y);
  else {
    pen.arcTo(-foot, 0, 0, 0, corner);
    pen.arcTo(foot, 0, half, -height, corner);
  }
  pen.lineTo(half, -height);
  if (shape === 'bottle') {
    pen.lineTo(0.4 * half, -height - 0.6 * half);
    pen.lineTo(0.4 * half, -height - 1.2 * half);
  }
  if (shape !== 'open') pen.closePath();
}

function drawMark(pen: Pen, ink: number, y: number, radius: number): void {
  pen.beginPath();
  if (ink < 0) {
    pen.strokeStyle = '#fff';
    pen.lineWidth = 0.3 * radius;
    pen.arc(0, y - 0.5 * radius, 0.55 * radius, Math.PI, 2.5 * Math.PI);
    pen.lineTo(0, y + 0.5 * radius);
    pen.moveTo(0, y + 0.8 * radius);
    pen.lineTo(0, y + 1.1 * radius);
    pen.stroke();
    return;
  }
  const corners = 3 + (ink % 5);
  for (let corner = 0; corner < corners; corner++) {
    const angle = ink + (2 * Math.PI * corner) / corners;
    pen.lineTo(radius * Math.sin(angle), y + radius * Math.cos(angle));
  }
  pen.fillStyle = '#fffd';
  pen.fill();
}

function drawUnit(pen: Pen, look: Look, ink: number, y: number, width: number, pitch: number): void {
  const radius = 0.4 * width;
  pen.fillStyle = INKS[ink] ?? '#34363c';
  pen.beginPath();
  if (look.isBalls) pen.arc(0, y, radius, 0, 7);
  else {
    pen.rect(-width / 2, y - pitch / 2, width, pitch + (look.finish === 'lined' ? -3 : 1));
    if (look.finish === 'curved') pen.ellipse(0, y + pitch / 2, width / 2, 0.1 * width, 0, 0, 7);
  }
  pen.fill();
  if (look.finish === 'shaded' || (look.isBalls && look.finish === 'curved')) {
    const light = look.isBalls
      ? pen.createRadialGradient(-0.3 * radius, y - 0.4 * radius, 0, 0, y, radius)
      : pen.createLinearGradient(-width / 2, 0, width / 2, 0);
    for (const [at, stop] of ['#ffffff88', '#80808000', '#00000066'].entries())
      light.addColorStop(at / 2, stop);
    pen.fillStyle = light;
    pen.fill();
  }
  if (ink < 0 || look.hasSymbols) drawMark(pen, ink, y, 0.22 * Math.min(width, pitch));
}

interface Measures {
  readonly width: number;
  readonly pitch: number;
  readonly headroom: number;
  readonly line: number;
  readonly tint: number;
}

function drawTube(
  pen: Pen,
  look: Look,
  { size, units }: Tube,
  { width, pitch, headroom, line, tint }: Measures,
): void {
  const lift = look.isBalls ? (look.shape === 'pointed' ? 0.18 : 0.08) * width : 0;
  const height = lift + (size + headroom) * pitch;
  traceGlass(pen, look, width, height);
  const tints = {
    outlined: `rgba(255, 255, 255, ${tint})`,
    thick: '#8aa8ff30',
    bare: '#80808030',
    opaque: look.isLight ? '#fff' : '#c4cfe0',
  };
  pen.fillStyle = tints[look.glass];
  pen.fill();
  pen.save();
  if (look.glass === 'thick' && !look.isBalls) traceGlass(pen, look, 0.8 * width, height);
  pen.clip();
  for (const [slot, ink] of units.entries())
    drawUnit(pen, look, ink, -lift - (slot + 0.5) * pitch, width, pitch);
  pen.fillStyle = '#ffffff66';
  if (look.finish === 'gloss') pen.fillRect(-0.36 * width, -0.92 * height, 0.13 * width, 0.6 * height);
  pen.restore();
  traceGlass(pen, look, width, height);
  pen.strokeStyle = pen.fillStyle = look.isLight ? '#4a4458' : '#c9ccd4';
  pen.lineWidth = line;
  if (look.glass !== 'bare') pen.stroke();
  if (look.shape === 'lipped') pen.fillRect(-0.58 * width, -height - 8, 1.16 * width, 14);
}

function drawAdvert(pen: Pen, look: Look, size: number, measures: Measures): void {
  const { width, pitch } = measures;
  const units = look.advert === 'short' ? 1 : size;
  pen.globalAlpha = look.advert === 'short' ? 1 : 0.6;
  drawTube(pen, look, { size: units, units: [] }, measures);
  pen.globalAlpha = 1;
  const y = (-(units + measures.headroom) * pitch) / 2;
  pen.fillStyle = pen.strokeStyle = '#e8b820';
  pen.fillRect(-0.25 * width, y - 0.1 * width, 0.5 * width, 0.36 * width);
  pen.lineWidth = 0.07 * width;
  pen.strokeRect(-0.14 * width, y - 0.3 * width, 0.28 * width, 0.3 * width);
}

/** Gives the top and the bottom of what it drew. */
function drawLevel(
  pen: Pen,
  random: Random,
  look: Look,
  tubes: readonly Tube[],
  across: number,
): [number, number] {
  const count = tubes.length + Number(look.advert !== 'none');
  const rows = count <= 6 ? 1 : count > 11 && random(0, 3) === 0 ? 3 : 2;
  const columns = Math.ceil(count / rows);
  const step = Math.min(200, (across - 30) / columns);
  const width = Math.min(rows === 3 ? 84 : 120, (step * random(55, 80)) / 100);
  const pitch = (width * (look.isBalls ? random(80, 88) : random(62, rows === 3 ? 85 : 105))) / 100;
  const headroom = random(look.shape === 'square' ? 0 : 25, 65) / 100;
  const measures = { width, pitch, headroom, line: random(3, 8), tint: pick(random, [0, 0, 0.08, 0.2]) };
  const tallest = Math.max(...tubes.map(({ size }) => size));
  const drop = (tallest + headroom) * pitch + (width * random(90, 130)) / 100;
  const isCentred = random(0, 3) > 0;
  for (let index = 0; index < count; index++) {
    const row = Math.floor(index / columns);
    const inRow = isCentred ? Math.min(columns, count - row * columns) : columns;
    pen.save();
    pen.translate(across / 2 + ((index % columns) - (inRow - 1) / 2) * step, 340 + (row + 1) * drop);
    pen.fillStyle = '#8a6038';
    if (look.hasShelves) pen.fillRect(-step / 2 - 1, 4, step + 2, 22);
    if (index < tubes.length) drawTube(pen, look, tubes[index], measures);
    else drawAdvert(pen, look, tubes[index - 1].size, measures);
    pen.restore();
  }
  return [340, 380 + rows * drop];
}

async function pixelsOf(canvas: Canvas, quality: number): Promise<Pixels> {
  const pen = canvas.getContext('2d');
  if (quality > 0) pen.drawImage(await loadImage(canvas.toBuffer('image/jpeg', quality)), 0, 0);
  return pen.getImageData(0, 0, canvas.width, canvas.height);
}

export interface Screenshot {
  readonly look: Look;
  readonly canvas: Canvas;
  readonly pixels: Pixels;
  /** In notation, but with letters that mean no colour in particular. */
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
  const scale = look.width / 1080;
  const whole = createCanvas(look.width, Math.round(2400 * scale));
  const pen = whole.getContext('2d');
  pen.scale(scale, scale);
  drawBackground(pen, random, look, 1080, 2400);
  drawClutter(pen, random, 1080, 2400);
  const [top, bottom] = isBare ? [0, 2400] : drawLevel(pen, random, look, tubes, 1080);

  const canvas = createCanvas(look.width, look.isCropped ? Math.round((bottom - top) * scale) : whole.height);
  canvas.getContext('2d').drawImage(whole, 0, look.isCropped ? -Math.round(top * scale) : 0);
  const words = tubes.map(
    ({ units }) => units.map((ink) => (ink < 0 ? '?' : String.fromCharCode(65 + ink))).join('') || '0',
  );
  const puzzle = `tubes=${words.join()} sizes=${tubes.map(({ size }) => size).join()}${look.isBalls ? ' rule=balls' : ''}`;
  return { look, canvas, pixels: await pixelsOf(canvas, look.quality), puzzle };
}
