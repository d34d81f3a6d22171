import { t } from '@lingui/core/macro';
import { separated } from '../../locales/format';
import { unitsOf, type Colour, type Tube } from './rules';

/** In the order of `PALETTE`. */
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
];

export const nameOf = (colour: Colour): string => NAMES[colour - 1]();

/** From the bottom up. */
export const describeContents = (tube: Tube): string =>
  tube === 0 ? t({ message: 'empty', context: 'tube' }) : separated(unitsOf(tube).map(nameOf));

export const describeTube = (letter: string, tube: Tube): string =>
  t`Tube ${letter}, ${{ contents: describeContents(tube) }}`;
