import { expect, test } from 'vitest';
import { LEVELS } from '../../levels/path';
import { EXAMPLE } from './example';
import { readQuestion } from './question';

const read = (a, b, goal) => readQuestion({ a, b, goal });

test('numbers are read as people type them', () => {
  expect(read(' ３', '1,000', '4 ').asked.puzzle.notation).toBe('jugs=3,1000 goal=4');
});

test('an empty field is no problem, and no puzzle', () => {
  expect(read('3', '', '4')).toEqual({ problems: {} });
});

test.each([
  [['3,5', '5', '4'], 'a'],
  [['3', '2.5', '4'], 'b'],
  [['3', '0', '2'], 'b'],
  [['99999999999', '5', '4'], 'a'],
  [['3', '5', 'A2'], 'goal'],
  [['3', '5', '-1'], 'goal'],
])('%j is refused at its own field', (typed, field) => {
  expect(read(...typed)).toEqual({ problems: { [field]: expect.any(String) } });
});

test('the example gives no level away', () => {
  expect(LEVELS.map(({ notation }) => notation)).not.toContain(readQuestion(EXAMPLE).asked.puzzle.notation);
});
