// From a file to a reading. The browser decodes it and the worker reads it, and it is kept nowhere but in memory.
import { t } from '@lingui/core/macro';
import { imageDimensionsFromData } from 'image-dimensions';
import { fail, ok, type Result } from '../../core/result';
import type { Solver } from '../../game/solver/solver';
import { MOST_PIXELS, type Reading } from '../../kinds/tubes/screenshot/reading';
import type { Screenshot } from '../../kinds/tubes/view/painter/PictureTubes';

export type Refusal = 'no-picture' | 'too-large' | 'no-tubes' | 'failed' | 'not-shared';

/** A phone's screenshot is read whole. More detail than that would cost memory, and show nothing new. */
const MOST_READ_PIXELS = 4_500_000;
/** A photo's size comes after its thumbnail and its other notes. */
const HEADER_BYTES = 2 ** 20;

const isTooLarge = (size?: { width: number; height: number }): boolean =>
  size !== undefined && size.width * size.height > MOST_PIXELS;

async function decode(file: Blob): Promise<Result<ImageData, Refusal>> {
  const header = new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer());
  if (isTooLarge(imageDimensionsFromData(header))) return fail('too-large');
  const bitmap = await createImageBitmap(file);
  try {
    if (isTooLarge(bitmap)) return fail('too-large');
    const scale = Math.min(1, Math.sqrt(MOST_READ_PIXELS / (bitmap.width * bitmap.height)));
    const width = Math.ceil(bitmap.width * scale);
    const height = Math.ceil(bitmap.height * scale);
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (!context) return fail('failed');
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, width, height);
    return ok(context.getImageData(0, 0, width, height));
  } finally {
    bitmap.close();
  }
}

/** Only the level, with enough about it that a tube which was missed would be in view. */
async function crop(pixels: ImageData, { places, sizes, isSure }: Reading): Promise<Screenshot> {
  const { bottoms, width, pitch } = places;
  const margin = (isSure ? 0.9 : 2) * width;
  const left = Math.floor(Math.max(0, Math.min(...bottoms.map(({ x }) => x)) - margin));
  const right = Math.min(pixels.width, Math.max(...bottoms.map(({ x }) => x)) + margin);
  const rim = Math.min(...bottoms.map(({ y }, tube) => y - sizes[tube] * pitch));
  const top = Math.floor(Math.max(0, rim - 0.5 * width));
  const bottom = Math.min(pixels.height, Math.max(...bottoms.map(({ y }) => y)) + pitch / 2 + 0.9 * width);
  return {
    bitmap: await createImageBitmap(pixels, left, top, Math.ceil(right - left), Math.ceil(bottom - top)),
    places: { ...places, bottoms: bottoms.map(({ x, y }) => ({ x: x - left, y: y - top })) },
  };
}

export async function readFile(
  file: Blob,
  solver: Solver,
): Promise<Result<{ reading: Reading; screenshot: Screenshot }, Refusal>> {
  const pixels = await decode(file).catch(() => fail('no-picture' as const));
  if (!pixels.ok) return pixels;
  const { width, height, data } = pixels.value;
  const answer = await solver.ask('screenshot', { width, height, data });
  if (!answer) return fail('failed');
  const { reading } = answer;
  return reading ? ok({ reading, screenshot: await crop(pixels.value, reading) }) : fail('no-tubes');
}

export function describeRefusal(refusal: Refusal): string {
  switch (refusal) {
    case 'no-picture':
      return t`That file is not a picture that this browser can open. Try a PNG or a JPEG.`;
    case 'too-large':
      return t`That picture has over ${{ millions: MOST_PIXELS / 1e6 }} million pixels. Crop it, or take a screenshot.`;
    case 'no-tubes':
      return t`I see no tubes in that picture. Crop it to the level, and use a screenshot, not a slanting photo.`;
    case 'failed':
      return t`The picture could not be read just now. Choose it again.`;
    case 'not-shared':
      return t`The shared picture did not arrive. Choose it here instead.`;
  }
}
