import { kindNamed } from '../kinds';
import { MOST_PIXELS, readScreenshot, type Pixels } from '../kinds/screenshots';
import type { NoTubes, TubesReading } from './types';

const NO_TUBES =
  'There are no tubes in this picture. Crop it to the level, and use a screenshot: a photo that is skewed cannot be read.';

function isPixels(picture: Partial<Pixels> | null | undefined): picture is Pixels {
  const { width = Number.NaN, height = Number.NaN, data } = picture ?? {};
  const areWhole = [width, height].every((side) => Number.isInteger(side) && side >= 0);
  return areWhole && typeof data === 'object' && data?.length === 4 * width * height;
}

/** Callers in plain JavaScript can pass anything. */
export function readPicture(picture: Partial<Pixels> | null | undefined): TubesReading | NoTubes {
  if (Number(picture?.width) * Number(picture?.height) > MOST_PIXELS)
    return { status: 'none', reason: `The picture has more than ${MOST_PIXELS / 1e6} million pixels.` };
  if (!isPixels(picture))
    return {
      status: 'none',
      reason: 'The picture must have a width, a height, and data with four bytes for each pixel.',
    };
  const reading = readScreenshot(picture);
  if (!reading) return { status: 'none', reason: NO_TUBES };
  const { tubes, sizes, rule, isSure } = reading;
  const read = kindNamed('tubes').read({ tubes: tubes.join(), sizes: sizes.join(), rule });
  return read.ok
    ? { status: 'read', puzzle: read.value.notation, sure: isSure }
    : { status: 'read', puzzle: `tubes=${tubes.join()} sizes=${sizes.join()} rule=${rule}`, sure: false };
}
