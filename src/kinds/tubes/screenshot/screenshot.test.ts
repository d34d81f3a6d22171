import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { nameColours } from './naming';
import { drawScreenshot, notationOfReading, pixelsOf, PLAIN } from './testing';
import { readScreenshot } from '.';

const outcomeOf = (reading, puzzle) =>
  reading && notationOfReading(reading) === puzzle ? 'right' : reading?.isSure ? 'misread' : 'doubted';

/** Draws a plain screenshot again, after `prepare` has moved the pen and before `finish` draws over it. */
async function altered(seed, { prepare = () => {}, finish = () => {}, look = {} }) {
  const { canvas, puzzle, pixels } = await drawScreenshot(seed, { ...PLAIN, ...look });
  const copy = createCanvas(canvas.width, canvas.height);
  const pen = copy.getContext('2d');
  pen.fillRect(0, 0, copy.width, copy.height);
  pen.save();
  prepare(pen, copy);
  pen.drawImage(canvas, 0, 0);
  pen.restore();
  finish(pen, readScreenshot(pixels).places);
  return { reading: readScreenshot(await pixelsOf(copy)), puzzle };
}

describe('a level is read', () => {
  test.for([
    {},
    { isBalls: true, finish: 'shaded' },
    { shape: 'bottle', finish: 'gloss', isLight: true },
    { shape: 'jar', finish: 'deep', glass: 'double', background: 'stars' },
    { shape: 'square', finish: 'blocks', screen: 'desktop', stand: 'label' },
    { shape: 'lipped', level: 'played', background: 'scenery', quality: 65 },
    { hasSymbols: true, screen: 'cropped' },
    { level: 'hidden' },
    { level: 'hidden', finish: 'curved' },
    { level: 'uneven' },
    { isPicked: true },
    { advert: 'padlock' },
    { advert: 'short' },
    { advert: 'plus' },
  ])('in the look %j', async (look) => {
    const { pixels, puzzle } = await drawScreenshot('look', { ...PLAIN, ...look });
    expect(notationOfReading(readScreenshot(pixels))).toBe(puzzle);
  });

  test.for([
    ['blocks, which are no balls', 's829'],
    ['hidden balls, where no tube is full', 's711'],
  ])('with %s', async ([, seed]) => {
    const { pixels, puzzle } = await drawScreenshot(seed);
    expect(notationOfReading(readScreenshot(pixels))).toBe(puzzle);
  });

  test('in most random looks, and is never wrong and sure', async () => {
    const outcomes = [];
    for (let seed = 0; seed < 24; seed++) {
      const { pixels, puzzle } = await drawScreenshot(`random ${seed}`, { side: 480 });
      outcomes.push(outcomeOf(readScreenshot(pixels), puzzle));
    }
    expect(outcomes).not.toContain('misread');
    expect(outcomes.filter((outcome) => outcome === 'right').length).toBeGreaterThanOrEqual(20);
  });

  test('for sure where it is plain, with its rows and the places of its units', async () => {
    const { pixels } = await drawScreenshot('look', PLAIN);
    const { isSure, doubts, rows, tubes, colours, places } = readScreenshot(pixels);
    expect({ isSure, doubts }).toEqual({ isSure: true, doubts: [] });
    const heights = places.bottoms.map(({ y }) => y);
    expect(rows).toEqual([...new Set(heights)].map((y) => heights.filter((each) => each === y).length));
    for (const [tube, units] of tubes.entries()) {
      for (const [slot, letter] of units.replace('0', '').split('').entries()) {
        const { x, y } = places.bottoms[tube];
        const at = 4 * (Math.round(y - slot * places.pitch) * pixels.width + Math.round(x));
        expect(colours).toContain(letter + Buffer.from(pixels.data.slice(at, at + 3)).toString('hex'));
      }
    }
  });
});

describe('the reader is not sure', () => {
  test('of hidden units in the middle of a game', async () => {
    const { pixels, puzzle } = await drawScreenshot('a337', { side: 720 });
    expect(puzzle).toContain('??A,??A,???B');
    expect(readScreenshot(pixels).isSure).toBe(false);
  });

  test.for([
    ['against a busy background', 'big 51', 720],
    ['with a dot in each', 'big 95', 1080],
  ])('that balls are water, %s', async ([, seed, side]) => {
    const { pixels, puzzle } = await drawScreenshot(seed, { side, screen: 'phone' });
    expect(puzzle).toContain('rule=balls');
    expect(outcomeOf(readScreenshot(pixels), puzzle)).not.toBe('misread');
  });

  test('of a unit whose colour does not add up, and marks it', async () => {
    const { reading } = await altered('look', {
      finish(pen, { bottoms: [{ x, y }], width, pitch }) {
        pen.fillStyle = '#fff';
        pen.fillRect(x - 0.45 * width, y - 1.5 * pitch, 0.9 * width, pitch);
      },
    });
    expect(reading.isSure).toBe(false);
    expect(reading.doubts).toContainEqual({ tube: 0, height: 1 });
  });

  test('where an empty tube is out of sight', async () => {
    const { reading } = await altered('look', {
      finish: (pen, { bottoms, width, pitch }) =>
        pen.fillRect(bottoms.at(-1).x - 0.6 * width, bottoms.at(-1).y + pitch, 1.2 * width, -6 * pitch),
    });
    expect(reading.isSure).toBe(false);
  });
});

describe('there are no tubes', () => {
  test.for(['flat', 'grid', 'doodles', 'scenery', 'planks'])('among buttons on %s', async (background) => {
    const { pixels } = await drawScreenshot('bare', { ...PLAIN, background }, true);
    expect(readScreenshot(pixels)).toBeUndefined();
  });

  test.for([6, -15, 40])('in a photo that is turned by %i degrees', async (degrees) => {
    const { reading } = await altered('look', { prepare: (pen) => pen.rotate((degrees * Math.PI) / 180) });
    expect(reading).toBeUndefined();
  });

  test.for([
    [0, 0],
    [1, 1],
    [3000, 2],
    [2, 3000],
  ])('in a picture of %i by %i', ([width, height]) => {
    expect(readScreenshot({ width, height, data: new Uint8Array(4 * width * height) })).toBeUndefined();
  });
});

test('a colour gets the nearest of ours, and no two get the same', () => {
  expect(nameColours(['#d8342c', '#636466', '#0000ff', '#7b2fa0', '#14713a']).join('')).toMatch(/^RE[BN]VG$/);
  expect(new Set(nameColours(['#ff0000', '#fa0000', '#f50000'])).size).toBe(3);
});
