import { expect, test } from 'vitest';
import { digitOf, letterKeyOf } from './keys';

test.each([
  ['Russian', 'я', 'KeyZ', 'z'],
  ['Hindi, a vowel sign', 'ि', 'KeyF', 'f'],
  ['Hindi, a consonant', 'प', 'KeyH', 'h'],
  ['Thai, a tone mark', '้', 'KeyH', 'h'],
  ['Thai, a vowel sign', 'ั', 'KeyY', 'y'],
  ['Hebrew', 'ז', 'KeyZ', 'z'],
  ['Hebrew, the apostrophe', "'", 'KeyW', 'w'],
  ['Hebrew, at the full stop', 'ץ', 'Period', '.'],
  ['Russian, at the comma', 'б', 'Comma', ','],
  ['Thai, at the question mark', 'ฦ', 'Slash', '?'],
  ['Hebrew, its own full stop', '.', 'Slash', '.'],
  ['QWERTZ', 'Z', 'KeyY', 'z'],
  ['AZERTY', '?', 'KeyM', '?'],
  ['Dvorak', '.', 'KeyE', '.'],
  ['the number pad', 'ArrowLeft', 'Numpad4', 'arrowleft'],
])('a key in %s', (_, key, code, letter) => {
  expect(letterKeyOf({ key, code })).toBe(letter);
});

test('digits go by their place, but not on a number pad without NumLock', () => {
  expect(digitOf({ key: '&', code: 'Digit1' })).toBe(1);
  expect(digitOf({ key: '4', code: 'Numpad4' })).toBe(4);
  expect(digitOf({ key: 'ArrowLeft', code: 'Numpad4' })).toBeUndefined();
  expect(digitOf({ key: 'End', code: 'Numpad1' })).toBeUndefined();
});
