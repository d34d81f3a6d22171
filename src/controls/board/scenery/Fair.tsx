import type { ReactNode } from 'react';
import { along, box, disc, row, Sky, slotsOf, string, times, type Extent } from './shapes';
import styles from './Fair.module.css';

const WHEEL = { y: -142, radius: 98, cars: 12 };
const TENT = 215;
const LIGHTS = { y: -62, span: 108, bulbs: 7 };

const rim = Array.from({ length: WHEEL.cars }, (_, car) => {
  const angle = (car * 2 * Math.PI) / WHEEL.cars;
  return [WHEEL.radius * Math.cos(angle), WHEEL.y + WHEEL.radius * Math.sin(angle)];
});

const cars = (first: number): string =>
  rim
    .map(([x, y], car) =>
      car % 2 === first ? `M${x - 10} ${y + 6}l10-6 10 6zM${x - 10} ${y + 11}h20a10 10 0 0 1-20 0z` : '',
    )
    .join('');

function BigWheel({ x }: { readonly x: number }): ReactNode {
  const spokes = rim.map(([rimX, rimY]) => `M0 ${WHEEL.y}L${rimX} ${rimY}`).join('');
  return (
    <g transform={`translate(${x})`}>
      <path
        className={styles.spokes}
        d={spokes + disc(0, WHEEL.y, WHEEL.radius) + disc(0, WHEEL.y, WHEEL.radius * 0.7)}
      />
      <path className={styles.legs} d={`M-48 0 0 ${WHEEL.y} 48 0`} />
      <path className={styles.pink} d={cars(0)} />
      <path className={styles.mint} d={cars(1)} />
      <path className={styles.bulbs} d={disc(0, WHEEL.y, 8)} />
    </g>
  );
}

const stripes = (first: number): string =>
  times(4, (pair) => {
    const x = (2 * pair + first - 4) * 17;
    return `M0-136Q${x * 0.3} -96 ${x} -78a8.5 8.5 0 0 0 17 0Q${(x + 17) * 0.3} -96 0-136z${box(x * 0.92, -68, 17 * 0.92, 68)}`;
  });

const bulbs = (reach: number): string =>
  row(reach, LIGHTS.span, (left) =>
    along(left, LIGHTS.y, LIGHTS.span, LIGHTS.bulbs)
      .map(([x, y]) => disc(x, y + 3, 2.6))
      .join(''),
  );

export default function Fair({ reach, height }: Extent): ReactNode {
  return (
    <>
      <Sky reach={reach} height={height} />
      <path className={styles.trees} d={row(reach, 47, (x, random) => disc(x, -random(8, 34), 40))} />
      <BigWheel x={-Math.min(reach * 0.5, 235)} />
      {slotsOf(reach, TENT).map((slot) => (
        <g key={slot} transform={`translate(${slot * TENT + 118}) scale(${slot % 2 ? 0.72 : 1})`}>
          <path className={styles.shade} d={box(-62, -78, 124, 78)} />
          <path className={styles.canvas} d={stripes(0)} />
          <path
            className={slot % 2 ? styles.mint : styles.pink}
            d={`${stripes(1)}M-1-134v-22l19 6-17 6v10z`}
          />
          <path className={styles.shade} d="M-20 0q16-20 20-52q4 32 20 52z" />
        </g>
      ))}
      <path
        className={styles.spokes}
        d={row(reach, LIGHTS.span, (x) => `${string(x, LIGHTS.y, LIGHTS.span)}V0`)}
      />
      <path className={styles.bulbs} d={bulbs(reach)} />
    </>
  );
}
