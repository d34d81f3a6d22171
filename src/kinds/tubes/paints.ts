import { PALETTE, type Colour } from './tube';

export interface Paint {
  readonly fill: string;
  /** For the symbol, which tells the colour from the others without its hue. */
  readonly ink: string;
  /** A path within 10 of the origin. */
  readonly symbol: string;
}

const disc = (x: number, y: number, radius: number, sweep = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 ${sweep} ${2 * radius} 0a${radius} ${radius} 0 1 ${sweep} ${-2 * radius} 0z`;

const SYMBOLS = {
  heart: 'M0 9C-6 4.5-9.5 1-9.5-3a5 5 0 0 1 9.5-2.2A5 5 0 0 1 9.5-3C9.5 1 6 4.5 0 9z',
  dot: disc(0, 0, 7.5),
  star: 'M0-10 3-3.6 10-2.7 4.8 2.1 6.2 9 0 5.6-6.2 9-4.8 2.1-10-2.7-3-3.6z',
  bolt: 'M3-10-7.5 2h6L-3 10 7.5-2h-6z',
  triangle: 'M0-9 9.5 7.5h-19z',
  bars: 'M-9-7H9v5H-9zM-9 2H9v5H-9z',
  drop: 'M0-10C3-5 7-1.5 7 2.5a7 7 0 0 1-14 0C-7-1.5-3-5 0-10z',
  square: 'M-7-7H7V7H-7z',
  moon: 'M-1-9A9 9 0 1 0 9 2 7.5 7.5 0 0 1-1-9z',
  diamond: 'M0-10 8 0 0 10-8 0z',
  clover: disc(0, -4.6, 4.6) + disc(-5, 4, 4.6) + disc(5, 4, 4.6),
  cross: 'M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z',
  ring: disc(0, 0, 8.5) + disc(0, 0, 4.8, 1),
  hourglass: 'M-8-8.5H8L1.5 0 8 8.5H-8L-1.5 0z',
  cloud: 'M-5.5 6.5a4.4 4.4 0 0 1-.4-8.8 6 6 0 0 1 11.8 0 4.4 4.4 0 0 1-.4 8.8z',
  house: 'M0-9.5 9.5 0H6.5V8.5H2.2V3H-2.2V8.5H-6.5V0H-9.5z',
  crown: 'M-9.5-6-4.5-.5 0-8 4.5-.5 9.5-6 7.5 7.5h-15z',
  arrow: 'M9.5 0 1 8.5V3.2H-9V-3.2H1V-8.5z',
  leaf: 'M8.5-8.5C9.5 2 4 9-5 6.5L-8 9.5-9.5 8-6.5 5C-9-4-2-9.5 8.5-8.5z',
  sun: `${disc(0, 0, 4.2)}M-1-10h2v3.5h-2zM-1 6.5h2V10h-2zM-10-1h3.5v2H-10zM6.5-1H10v2H6.5z${[-6, 6].flatMap((x) => [-6, 6].map((y) => disc(x, y, 1.1))).join('')}`,
  question: `M-6.2-3.8a6.2 6 0 1 1 9.2 5.2Q1.5 2.2 1.5 4h-3Q-1.5.2 1.3-1.1a3.1 3 0 1 0-4.5-2.7z${disc(0, 8, 1.8)}`,
};

/** In the order of `PALETTE`, and then the hidden unit. */
const PAINTS: readonly Paint[] = [
  { fill: '#ec2f3b', ink: '#fff', symbol: SYMBOLS.heart },
  { fill: '#ff8c1a', ink: '#6e2800', symbol: SYMBOLS.dot },
  { fill: '#ffd92b', ink: '#805200', symbol: SYMBOLS.star },
  { fill: '#a2e634', ink: '#30590a', symbol: SYMBOLS.bolt },
  { fill: '#1d9a37', ink: '#fff', symbol: SYMBOLS.triangle },
  { fill: '#08808a', ink: '#fff', symbol: SYMBOLS.bars },
  { fill: '#54e0f0', ink: '#06566a', symbol: SYMBOLS.drop },
  { fill: '#2680fa', ink: '#fff', symbol: SYMBOLS.square },
  { fill: '#232f96', ink: '#fff', symbol: SYMBOLS.moon },
  { fill: '#9c47ec', ink: '#fff', symbol: SYMBOLS.diamond },
  { fill: '#ff96cc', ink: '#8c1a55', symbol: SYMBOLS.clover },
  { fill: '#831d36', ink: '#fff', symbol: SYMBOLS.cross },
  { fill: '#fffefa', ink: '#4d5668', symbol: SYMBOLS.ring },
  { fill: '#1d1e24', ink: '#fff', symbol: SYMBOLS.hourglass },
  { fill: '#979ca5', ink: '#24272e', symbol: SYMBOLS.cloud },
  { fill: '#8a5524', ink: '#fff', symbol: SYMBOLS.house },
  { fill: '#e319b4', ink: '#fff', symbol: SYMBOLS.crown },
  { fill: '#c4b2ff', ink: '#40268f', symbol: SYMBOLS.arrow },
  { fill: '#6b7312', ink: '#fff', symbol: SYMBOLS.leaf },
  { fill: '#e8c795', ink: '#6b4410', symbol: SYMBOLS.sun },
  { fill: '#434b5e', ink: '#c3cad9', symbol: SYMBOLS.question },
];

/** `others` are another game's colours, each a letter and six hexadecimal digits. They keep our symbols. */
export function paintOf(colour: Colour, others: readonly string[] = []): Paint {
  const own = PAINTS[colour - 1];
  const hex = others.find(([letter]) => letter === PALETTE[colour - 1])?.slice(1);
  if (!hex) return own;
  const [red, green, blue] = [0, 2, 4].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  const isLight = 0.3 * red + 0.59 * green + 0.11 * blue > 140;
  return { ...own, fill: `#${hex}`, ink: isLight ? '#000a' : '#fff' };
}
