import { expect, test } from 'vitest';
import { check } from '../library';
import { decoderFor, decodeText } from './encoding';

const ENGLISH = 'These are the moves that the program made to get to the end of the puzzle:\nA → C';
const SPANISH = 'Solución del problema de las jarras de agua\nVacía la jarra A\nLlena la jarra pequeña';

test.each([
  ['UTF-8 that is nearly all English', ENGLISH, Buffer.from(ENGLISH)],
  ['UTF-8 with a BOM', SPANISH, Buffer.from(`\ufeff${SPANISH}`)],
  ['UTF-16LE', SPANISH, Buffer.from(`\ufeff${SPANISH}`, 'utf16le')],
  ['UTF-16BE', SPANISH, Buffer.from(`\ufeff${SPANISH}`, 'utf16le').swap16()],
  ['Windows-1252', SPANISH, Buffer.from(SPANISH, 'latin1')],
  ['GBK', '把 A 的水倒入 B\n'.repeat(9), Buffer.from('b0d1204120b5c4cbaeb5b9c8eb20420a'.repeat(9), 'hex')],
  ['nothing', '', Buffer.alloc(0)],
])('%s is decoded', async (_, text, bytes) => {
  expect(await decodeText(new Blob([bytes]))).toBe(text);
});

test('a stream that begins in ASCII may go on in UTF-8', () => {
  expect(decoderFor(Buffer.from('3 5 4\n')).encoding).toBe('utf-8');
});

test.each([
  ['a short file in GBK', Buffer.from('b5b9bfd520410a', 'hex')],
  ['UTF-16 without a BOM', Buffer.from('Fill B\n', 'utf16le')],
])('%s, which cannot be told, says to save it as UTF-8', async (_, bytes) => {
  expect(check('3 5 5', await decodeText(new Blob([bytes])))).toMatchObject({
    verdict: 'unreadable',
    reason: expect.stringContaining('Save it as UTF-8'),
  });
});
