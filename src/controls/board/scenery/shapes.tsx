// Scenery is drawn from the middle of the horizon, on a grid of about 300 to the height of the scene.
import type { ReactNode } from 'react';
import { seededRandom, type Random } from '../../../core/random';

/** The places of a repeating piece, counted outwards from the middle so that it is the same on every screen. */
export function slotsOf(reach: number, spacing: number): number[] {
  const last = Math.ceil(reach / spacing) + 1;
  return Array.from({ length: 2 * last + 1 }, (_, index) => index - last);
}

export const row = (reach: number, spacing: number, draw: (x: number, random: Random) => string): string =>
  slotsOf(reach, spacing)
    .map((slot) => draw(slot * spacing, seededRandom(`${slot} park`)))
    .join('');

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 .1z`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** The sun by day, and the moon and stars by night. */
export function Sky({ reach, height }: { readonly reach: number; readonly height: number }): ReactNode {
  const stars = row(reach, 41, (x, random) =>
    disc(x + random(0, 30), -height * (random(52, 98) / 100), random(6, 13) / 10),
  );
  const sun = { cx: Math.min(reach * 0.72, 330), cy: -Math.min(245, height - 30) };
  return (
    <>
      <path className="stars" d={stars} />
      <circle className="sun halo" {...sun} r={29} />
      <circle className="sun" {...sun} r={19} />
    </>
  );
}
