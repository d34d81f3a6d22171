import { expect, test } from 'vitest';
import { splitFields } from '../../../core/fields';
import { unwrap } from '../../../core/result';
import { readJugs } from '../notation';
import { goalMarksOf } from './goalMarks';

test.each([
  ['jugs=3,5 goal=4', ['', '4']],
  ['jugs=3,5 goal=2', ['2?', '2?']],
  ['jugs=3,5 goal=9', ['', '9']],
  ['jugs=8,5,3 goal=A4,C1', ['4', '', '1']],
  ['jugs=9,5,4,2 goal=3,3,3', ['3', '3', '3', '']],
  ['jugs=4,7 goal=5,2', ['2?', '5 2?']],
  ['jugs=3,5 goal=total7', ['', '']],
  ['jugs=5 goal=total5', ['5']],
])('%s marks the jugs that could meet it, and which of them may be left out', (notation, marks) => {
  const written = goalMarksOf(unwrap(readJugs(unwrap(splitFields(notation))))).map((jug) =>
    jug.map(({ amount, isOptional }) => amount + (isOptional ? '?' : '')).join(' '),
  );
  expect(written).toEqual(marks);
});
