import { t } from '@lingui/core/macro';
import { separated } from '../../locales/format';
import { unitsOf, type Colour, type Tube } from './tube';

/** In the order of `PALETTE`, and then the hidden unit. */
const NAMES: readonly (() => string)[] = [
  () => t`red`,
  () => t`orange`,
  () => t`yellow`,
  () => t`lime`,
  () => t`green`,
  () => t`teal`,
  () => t`cyan`,
  () => t`blue`,
  () => t`navy`,
  () => t`violet`,
  () => t`pink`,
  () => t`maroon`,
  () => t`white`,
  () => t`black`,
  () => t`grey`,
  () => t`brown`,
  () => t`fuchsia`,
  () => t`lilac`,
  () => t`olive`,
  () => t`sand`,
  () => t({ message: 'hidden', context: 'unit' }),
];

/** In the order of `PALETTE`. */
const SYMBOL_NAMES: readonly (() => string)[] = [
  () => t({ message: 'heart', context: 'symbol' }),
  () => t({ message: 'dot', context: 'symbol' }),
  () => t({ message: 'star', context: 'symbol' }),
  () => t({ message: 'bolt', context: 'symbol' }),
  () => t({ message: 'triangle', context: 'symbol' }),
  () => t({ message: 'bars', context: 'symbol' }),
  () => t({ message: 'drop', context: 'symbol' }),
  () => t({ message: 'square', context: 'symbol' }),
  () => t({ message: 'moon', context: 'symbol' }),
  () => t({ message: 'diamond', context: 'symbol' }),
  () => t({ message: 'clover', context: 'symbol' }),
  () => t({ message: 'cross', context: 'symbol' }),
  () => t({ message: 'ring', context: 'symbol' }),
  () => t({ message: 'hourglass', context: 'symbol' }),
  () => t({ message: 'cloud', context: 'symbol' }),
  () => t({ message: 'house', context: 'symbol' }),
  () => t({ message: 'crown', context: 'symbol' }),
  () => t({ message: 'arrow', context: 'symbol' }),
  () => t({ message: 'leaf', context: 'symbol' }),
  () => t({ message: 'sun', context: 'symbol' }),
];

export const nameOf = (colour: Colour): string => NAMES[colour - 1]();

/** For a player who cannot tell the colours apart. */
export const nameWithSymbol = (colour: Colour): string =>
  t`${{ colour: nameOf(colour) }} (${{ symbol: SYMBOL_NAMES[colour - 1]() }})`;

/** From the bottom up. */
export const describeContents = (tube: Tube): string =>
  tube === 0 ? t({ message: 'empty', context: 'tube' }) : separated(unitsOf(tube).map(nameOf));

/** `size` is for a puzzle whose tubes differ. */
export function describeTube(letter: string, tube: Tube, size?: number): string {
  const contents = describeContents(tube);
  return size === undefined ? t`Tube ${letter}, ${contents}` : t`Tube ${letter}, ${contents}; holds ${size}`;
}
