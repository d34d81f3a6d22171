// Scenery is drawn from the middle of the horizon, on a grid of about 300 to the height of the scene.
import type { ReactNode } from 'react';
import { seededRandom, type Random } from '../../../core/random';
import styles from './scenery.module.css';

/** How far a scene reaches to each side, and upwards. */
export interface Extent {
  readonly reach: number;
  readonly height: number;
}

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

/** Rolling ground, with its dips at `y` and a crest in the middle. */
export const hills = (reach: number, spacing: number, y: number, rise: number): string =>
  row(
    reach,
    spacing,
    (x) => `M${x - spacing * 0.6} 0V${y + 4}q${spacing * 0.6} ${-2 * rise} ${spacing * 1.2} 0V0z`,
  );

/** Thin strokes of cloud. */
export const clouds = (reach: number): string =>
  row(reach, 190, (slot, random) => {
    const x = slot + random(-40, 40);
    const y = -random(170, 250);
    return `M${x} ${y}h${random(36, 60)}M${x + 22} ${y + 8}h${random(40, 64)}`;
  });

/** Points along a string that hangs from one place to another, `span` to its right. */
export const along = (x: number, y: number, span: number, count: number): [x: number, y: number][] =>
  Array.from({ length: count }, (_, index) => {
    const share = (index + 0.5) / count;
    return [x + span * share, y + span * 0.4 * share * (1 - share)];
  });

export const string = (x: number, y: number, span: number): string =>
  `M${x} ${y}q${span / 2} ${span * 0.2} ${span} 0`;

/** The sun by day, and the moon and stars by night. */
export function Sky({
  reach,
  height,
  sunAt = Math.min(reach * 0.72, 330),
}: Extent & { readonly sunAt?: number }): ReactNode {
  const stars = row(reach, 41, (x, random) =>
    disc(x + random(0, 30), -height * (random(52, 98) / 100), random(6, 13) / 10),
  );
  const sun = { cx: sunAt, cy: -Math.min(245, height - 30) };
  return (
    <>
      <path className={styles.stars} d={stars} />
      <circle className={`${styles.sun} ${styles.halo}`} {...sun} r={29} />
      <circle className={styles.sun} {...sun} r={19} />
    </>
  );
}
