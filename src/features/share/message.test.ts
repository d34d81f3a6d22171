import { expect, test } from 'vitest';
import { readNotation } from '../../notation/notation';
import { messageOf } from './message';

const linesOf = (notation, result) =>
  messageOf(readNotation(notation).value, result, 'gallons', 'link').split('\n');

test('a message sets the puzzle in words, and dares the reader', () => {
  const result = { is: 'win', dare: { moves: 6n, seconds: 48 }, stars: 3, isUnaided: true };
  expect(linesOf('jugs=3,5 goal=4 time=60', result)).toEqual([
    'Four Gallons: The Die Hard challenge',
    'You have jugs of 3 and 5 gallons, with no marks. Get exactly 4 gallons in either jug.',
    'My result: ★★★ 6 moves and 48 seconds, unaided',
    'Can you beat that?',
    'link',
  ]);
});

test.each(['hanoi=9', 'jugs=17,29 goal=B3 tap=no start=17,0', 'tubes=RBR,BRB,0'])(
  'a message about %s has no notation in it, and asks no one to beat par',
  (notation) => {
    const lines = linesOf(notation, { is: 'win', dare: { moves: 5n }, stars: 3, isUnaided: true });
    expect([lines.join().includes('='), lines[3]]).toEqual([
      false,
      'Nobody can do it in fewer. Can you match me?',
    ]);
  },
);

test('a right claim is shared without the answer', () => {
  expect(linesOf('jugs=9,15 goal=10', { is: 'right-claim', stars: 3, isUnaided: false }).slice(2)).toEqual([
    'My result: ✦✦✦ I worked it out, with help',
    'Can it be done, or not? Find out!',
    'link',
  ]);
});
