// Sorts what was found into assignments, with one entry for each pupil.
import { identityOf } from '../notation/assignment';
import { grouped } from './grouped';
import type { HandedIn } from './links';
import { describePlace, type Found, type Place, type Unread } from './search';

export interface Pupil extends Place {
  /** Its place among the assignment's pupils, from 1. */
  readonly number: number;
  /** The hand-in that counts. */
  readonly setup: HandedIn;
  /** What the pupil handed in before, the latest first. */
  readonly earlier: readonly HandedIn[];
  /** Another entry has the same name. It may be another pupil's, or this one's from another device. */
  readonly sharesName: boolean;
}

/** A hand-in that could be read. */
type Whole = Extract<Found, { is: 'hand-in' }>;

const nameOf = ({ setup }: Whole): string =>
  setup.assignment.handIn.name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

const workOf = ({ setup }: Whole): string => JSON.stringify(setup.assignment.handIn.answers);

const timeOf = ({ setup }: Whole): number => setup.assignment.handIn.madeAt ?? 0;

/**
 * A key for the pupil who made a hand-in. Two pupils may share a name, or a computer and so an id, so it has both.
 * A spelled-out link has no id, so only its exact copies count as the same pupil's.
 */
function pupilOf(found: Whole): string {
  const { handIn } = found.setup.assignment;
  return handIn.pupil ? `${handIn.pupil} ${nameOf(found)}` : JSON.stringify(handIn);
}

/** The latest first. The same work sent again counts once. */
function versionsOf(handIns: readonly Whole[]): readonly Whole[] {
  if (handIns.every(({ setup }) => setup === handIns[0].setup)) return [handIns[0]];
  const latestFirst = handIns.toSorted((a, b) => timeOf(b) - timeOf(a));
  return grouped(latestFirst, workOf).map(([latest]) => latest);
}

function pupilsOf(handIns: readonly Whole[]): Pupil[] {
  const pupils = grouped(handIns, pupilOf).map(versionsOf);
  const namesakes = new Set(
    grouped(pupils, ([latest]) => nameOf(latest))
      .filter(({ length }) => length > 1)
      .flat(),
  );
  return pupils.map((own, index) => {
    const [{ file, parts, line, setup }, ...earlier] = own;
    return {
      file,
      parts,
      line,
      setup,
      number: index + 1,
      earlier: earlier.map((each) => each.setup),
      sharesName: namesakes.has(own),
    };
  });
}

interface Collection {
  /** The pupils of each assignment, in the order in which they were found. */
  readonly classes: readonly (readonly Pupil[])[];
  readonly unread: readonly Unread[];
  readonly filesWithoutHandIn: readonly string[];
}

export function collect(found: readonly Found[]): Collection {
  const whole = found.filter((each) => each.is === 'hand-in');
  const keys = new Set<string | undefined>(whole.map(({ key }) => key));
  const unread = found
    .filter((each) => each.is !== 'hand-in' && each.is !== 'empty')
    .filter(({ key }) => !keys.has(key));
  return {
    classes: grouped(whole, ({ setup }) => identityOf(setup)).map(pupilsOf),
    // Links with no name may be alike, and yet be different pupils'.
    unread: grouped(unread, ({ is, name, key }, index) =>
      is === 'damaged' && name ? `${name}\n${key}` : index,
    ).map(([first]) => first),
    filesWithoutHandIn: found.filter(({ is }) => is === 'empty').map(describePlace),
  };
}
