import { memo, type ReactNode } from 'react';
import { seededRandom } from '../../core/random';
import './board.css';

interface Props {
  readonly width: number;
  /** Where things stand, from the top. */
  readonly ground: number;
}

/** Repeats a piece of scenery outwards from the middle, so that the middle is the same on every screen. */
function row(
  width: number,
  spacing: number,
  draw: (x: number, random: ReturnType<typeof seededRandom>) => string,
): string {
  const reach = Math.ceil(width / 2 / spacing) + 1;
  return Array.from({ length: 2 * reach + 1 }, (_, index) =>
    draw(width / 2 + (index - reach) * spacing, seededRandom(`${index - reach} park`)),
  ).join('');
}

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 .1z`;

function Scenery({ width, ground }: Props): ReactNode {
  const unit = Math.max(0.5, Math.min(ground / 300, 1.5));
  const horizon = ground - 14 * unit;
  const blockWidth = 46 * unit;
  const blockTop = (random: ReturnType<typeof seededRandom>): number => horizon - random(105, 205) * unit;

  const blocks = row(width, blockWidth, (x, random) => {
    const top = blockTop(random);
    const roof = [
      `M${x + 9 * unit} ${top}v${-13 * unit}h${22 * unit}v${13 * unit}z`,
      `M${x + 8 * unit} ${top}v${-9 * unit}l${10 * unit} ${-9 * unit}l${2 * unit} ${-20 * unit}l${2 * unit} ${20 * unit}l${10 * unit} ${9 * unit}v${9 * unit}z`,
    ][random(0, 4)];
    return `M${x} ${horizon}V${top}h${blockWidth - random(1, 7) * unit}V${horizon}z${roof ?? ''}`;
  });
  const windows = row(width, blockWidth, (x, random) => {
    const top = blockTop(random);
    return Array.from(
      { length: 7 },
      () =>
        `M${x + (7 + 10 * random(0, 2)) * unit} ${top + (10 + 14 * random(0, 6)) * unit}h${5 * unit}v${7 * unit}h${-5 * unit}z`,
    ).join('');
  });
  const crowns = (spacing: number, lowest: number, highest: number): string =>
    row(width, spacing * unit, (x, random) => {
      const [centre, y] = [x + random(-18, 18) * unit, horizon - random(lowest, highest) * unit];
      const lobes =
        disc(centre, y, 34 * unit) +
        disc(centre - 30 * unit, y + 22 * unit, 27 * unit) +
        disc(centre + 31 * unit, y + 20 * unit, 29 * unit);
      return `${lobes}M${centre - 44 * unit} ${horizon}V${y + 24 * unit}h${88 * unit}V${horizon}z`;
    });
  const stars = row(width, 41, (x, random) =>
    disc(x + random(0, 30), random(4, Math.max(5, Math.round(ground * 0.45))), random(6, 13) / 10),
  );
  const joints = row(
    width,
    120 * unit,
    (x) => `M${x} ${horizon}L${x + (x - width / 2) * 0.05} ${ground + 6}v6`,
  );
  const sun = { x: width / 2 + Math.min(width * 0.36, 400), y: Math.max(30 * unit, horizon - 245 * unit) };

  return (
    <svg className="layer park" width={width} height={ground + 18} aria-hidden>
      <path className="park-stars" d={stars} />
      <circle className="park-halo" cx={sun.x} cy={sun.y} r={29 * unit} />
      <circle className="park-sun" cx={sun.x} cy={sun.y} r={19 * unit} />
      <path className="park-city" d={blocks} />
      <path className="park-windows" d={windows} />
      <path
        className="park-far-trees"
        d={`${crowns(104, 42, 84)}M0 ${horizon}v${-36 * unit}H${width}V${horizon}z`}
      />
      <path className="park-near-trees" d={crowns(83, -6, 16)} />
      <path className="park-ledge" d={`M0 ${horizon}H${width}V${ground + 6}H0z`} />
      <path className="park-edge" d={`M0 ${ground + 6}H${width}v6H0z`} />
      <path className="park-paving" d={`M0 ${ground + 12}H${width}v9H0z`} />
      <path className="park-joints" d={joints} />
    </svg>
  );
}

export const Park = memo(Scenery);
