import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { LONGEST_TEXT } from '../notation/notation';
import { readLines } from './lines';

const TEXT = '3 5 4\r\n\r\n２ ６ ５\r1 2 1\nhanoi=3';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('%s gives the same lines however it is cut into chunks', async (_, bytes) => {
  for (const size of [1, 2, 3, 7, 100]) {
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_each, index) =>
      bytes.subarray(index * size, (index + 1) * size),
    );
    const batches = await Readable.from(readLines(Readable.from(chunks))).toArray();
    expect(batches.flat()).toEqual(['3 5 4', '', '２ ６ ５', '1 2 1', 'hanoi=3']);
  }
});

test('an overlong line is given once it passes the limit, and the rest of it is dropped', async () => {
  const chunk = Buffer.alloc(2 ** 16, '7');
  const chunks = [
    Buffer.from('1 2 1\n'),
    ...Array(100).fill(chunk),
    Buffer.from('7\r'),
    Buffer.from('\n3 5 4'),
  ];
  const [first, overlong, ...rest] = (await Readable.from(readLines(Readable.from(chunks))).toArray()).flat();
  expect([first, ...rest]).toEqual(['1 2 1', '3 5 4']);
  expect(overlong.length).toBeGreaterThan(LONGEST_TEXT);
  expect(overlong.length).toBeLessThanOrEqual(LONGEST_TEXT + chunk.length);
});
