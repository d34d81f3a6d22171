// Hand-ins to test with, and what becomes of a file.
import { unwrap } from '../../core/result';
import { setupAt } from '../../notation/assignment';
import { handInReader, readNotation, writeHash } from '../../notation/notation';
import { collect } from '../collect';
import { openFile } from '../parts';
import { describePlace, search } from '../search';
import { CLASS_LINK, SET, SITE } from './mails';

export const ALL_RIGHT = 'TB,BA,AX,BA,TB,BA;AC,AB,CB,AC,BA,BC,AC;impossible;AB,AC,BC';

/** As the game writes it. */
export function linkOf(
  name,
  { answers = ALL_RIGHT, set = SET, pupil = 'k3x9a0b7c2d1', madeAt = 1.8e12, overtime = '0000' } = {},
) {
  const { assignment, options } = unwrap(
    readNotation(`${set}&name=A&answers=${answers}&helped=0000&overtime=${overtime}`),
  );
  const handIn = { ...assignment.handIn, name, pupil, madeAt };
  return SITE + writeHash(setupAt({ ...assignment, handIn }, 0, options));
}

/** As version 2.0 wrote it. */
export const spelledOut = (name) =>
  `${CLASS_LINK}&name=${encodeURIComponent(name)}&size=${ALL_RIGHT.length}&answers=${ALL_RIGHT}&helped=0100`;

export async function collected(content, name = 'file') {
  return collect([...search(await openFile(name, Buffer.from(content)), handInReader())]);
}

/** The pupils' names, and for each row that is not marked its kind, name and place. */
export async function outcomeOf(content) {
  const { classes, unread, filesWithoutHandIn } = await collected(content);
  return [
    ...classes.flat().map(({ setup }) => setup.assignment.handIn.name),
    ...unread.map((each) => `${each.is}: ${each.name || '?'} in ${describePlace(each)}`),
    ...filesWithoutHandIn.map((file) => `empty: ${file}`),
  ];
}
