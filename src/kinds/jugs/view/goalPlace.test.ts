import { expect, test } from 'vitest';
import { splitFields } from '../../../core/fields';
import { unwrap } from '../../../core/result';
import { readJugs } from '../notation';
import { goalPlaceOf } from './goalPlace';
import { layOut } from './layout';

test.each([
  ['jugs=3,5 goal=4', true, 'scale'],
  ['jugs=3,5 goal=4', false, 'sign'],
  ['jugs=3,5 goal=9', false, 'sign'],
  ['jugs=8,5,3 goal=A4,C1', true, 'jugs'],
  ['jugs=9,5,4,2 goal=3,3,3', true, 'sign'],
  ['jugs=3,5 goal=total7', true, 'sign'],
  ['jugs=2,3,4,5,6,7,90000 goal=G40000', false, 'sign'],
])('on a phone the goal of %s, with a bomb: %s, is on the %s', (notation, hasBriefcase, place) => {
  const puzzle = unwrap(readJugs(unwrap(splitFields(notation))));
  const layout = layOut(puzzle, { width: 360, height: 330 }, { hasBriefcase, hasButtons: true });
  expect(goalPlaceOf(puzzle, layout)).toBe(place);
});
