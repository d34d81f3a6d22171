// All of a made-up game's screen but its tubes.
import type { SKRSContext2D as Pen } from '@napi-rs/canvas';
import type { Random } from '../../../../core/random';
import { PALETTES, pick, type Look } from './look';

export function drawBackground(pen: Pen, random: Random, look: Look, width: number, height: number): void {
  const { background, isLight } = look;
  const hue = random(0, 359);
  const depth = random(4, 20);
  const tone = (shift: number, lift: number): string =>
    `hsl(${(hue + shift) % 360}, 35%, ${isLight ? 102 - depth - lift : depth + lift}%)`;
  const sky = pen.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, tone(0, 0));
  sky.addColorStop(1, background === 'flat' ? tone(0, 0) : tone(50, 14));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);
  pen.strokeStyle = tone(0, 14);
  pen.lineWidth = 2;
  for (let at = 0; at < Math.max(width, height); at += background === 'grid' ? 61 : 173) {
    if (background === 'grid' || background === 'planks') pen.strokeRect(at, -5, 0, height + 5);
    if (background === 'grid') pen.strokeRect(-5, at, width + 5, 0);
  }
  if (background !== 'doodles' && background !== 'scenery' && background !== 'stars') return;
  const [least, most] = { doodles: [8, 50], scenery: [8, 160], stars: [2, 5] }[background];
  for (let count = 0; count < 150; count++) {
    pen.beginPath();
    pen.ellipse(
      random(0, width),
      random(0, height),
      random(least, most),
      random(least, most),
      random(0, 6),
      0,
      7,
    );
    pen.fillStyle = background === 'stars' ? '#fffa' : tone(random(0, 70), random(0, 14));
    if (background === 'doodles') pen.stroke();
    else pen.fill();
  }
}

/** Buttons in a row, a title and a banner, in the colours of a level. */
export function drawClutter(pen: Pen, random: Random, look: Look, width: number, height: number): void {
  for (let button = 0; button < 5; button++) {
    pen.fillStyle = pick(random, PALETTES[0]);
    pen.beginPath();
    pen.roundRect(50 + button * 205, 40, 150, 120, 26);
    pen.fill();
    pen.fillRect(120 + button * 170, height - 110, 170, 100);
    pen.fillStyle = '#fff';
    for (const line of [0, 1, 2]) pen.fillRect(85 + button * 205, 65 + line * 28, random(30, 80), 12);
  }
  pen.fillStyle = look.isLight ? '#333' : '#fff';
  pen.font = 'bold 80px Lettering';
  pen.fillText(`LEVEL ${random(1, 1999)}`, width / 2, 230);
}
