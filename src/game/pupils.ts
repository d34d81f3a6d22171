// Work on assignments. A browser keeps it apart for each pupil, since a class may share a computer.
import { identityOf } from '../notation/assignment';
import { readNotation, writeLink, type Setup } from '../notation/notation';
import type { Progress } from './progress';
import type { Pupil, SavedAnswer } from './storage/format';
import type { Saves } from './storage/saves';

/** FNV-1a in 64 bits. It is part of saved keys, so it must never change. */
const digestOf = (text: string): string =>
  new TextEncoder()
    .encode(text)
    .reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n)
    .toString(36);

const assignmentId = (setup: Setup): string => digestOf(identityOf(setup));

/** The first pupil's key is the assignment's id. A later pupil's is `<assignment's id>_<pupil's id>`. */
const assignmentIdIn = (key: string): string => key.split('_')[0];

export const laterPupilKey = (key: string, id: string): string => `${assignmentIdIn(key)}_${id}`;

export const puzzlesSetBy = (setup: Setup): string[] =>
  (setup.assignment?.puzzles ?? [setup]).map(({ puzzle }) => puzzle.notation);

/** The pupils of one assignment, given the key of any of them. The one at the computer comes first. */
export const classmatesOf = (
  key: string,
  { pupils }: Pick<Progress, 'pupils'>,
): [key: string, pupil: Pupil][] =>
  [...pupils]
    .filter(([each]) => assignmentIdIn(each) === assignmentIdIn(key))
    .toSorted(([, a], [, b]) => b.seatedAt - a.seatedAt);

export function currentPupil(setup: Setup, progress: Progress): string {
  const id = assignmentId(setup);
  return classmatesOf(id, progress).at(0)?.[0] ?? id;
}

/** The pupil in this browser who made a hand-in. A hand-in without a pupil's id is matched by name. */
export function authorOf(setup: Setup, progress: Progress): string | undefined {
  const handIn = setup.assignment?.handIn;
  const isAuthor = ({ id, name }: Pupil): boolean =>
    handIn?.pupil ? handIn.pupil === id : handIn?.name === name?.trim();
  return classmatesOf(assignmentId(setup), progress).find(([, pupil]) => isAuthor(pupil))?.[0];
}

export function assignmentOf({ link = '' }: Pupil): Setup | undefined {
  const read = readNotation(link);
  return read.ok && read.value.puzzle ? read.value : undefined;
}

export const newPupilId = (): string => Math.random().toString(36).slice(2, 10).padEnd(8, '0');

/**
 * Makes this the assignment's current pupil, and makes their record if they are new.
 * Earlier help does not count for them.
 */
export function seatPupil(saves: Saves, key: string, setup: Setup, now: number, id = newPupilId()): void {
  const helpTimes = puzzlesSetBy(setup).map((puzzle) => saves.help.get(puzzle)?.takenAt ?? 0);
  const others = classmatesOf(key, saves.progress()).filter(([each]) => each !== key);
  saves.pupils.update(key, (pupil) => ({
    id,
    openedAt: Math.max(now, ...helpTimes),
    answers: {},
    ...pupil,
    link: writeLink(setup),
    seatedAt: Math.max(now, ...others.map(([, { seatedAt }]) => seatedAt + 1)),
  }));
}

export function changeAnswer(
  saves: Saves,
  key: string,
  puzzle: string,
  change: (answer: SavedAnswer) => SavedAnswer,
): void {
  saves.pupils.update(
    key,
    (pupil) =>
      pupil && { ...pupil, answers: { ...pupil.answers, [puzzle]: change(pupil.answers[puzzle] ?? {}) } },
  );
}

type Win = SavedAnswer['win'];

/** Returns the first if both have as many moves. */
export const shorterWin = (first: Win, second: Win): Win =>
  !first || (second && second.moves.length < first.moves.length) ? second : first;

/** The index of the next puzzle that is neither won nor claimed, from `first` on and then round from the top. */
export function nextUnanswered(setup: Setup, pupil: Pupil | undefined, first: number): number | undefined {
  const puzzles = puzzlesSetBy(setup);
  return puzzles
    .map((_, step) => (first + step) % puzzles.length)
    .find((index) => {
      const answer = pupil?.answers[puzzles[index]];
      return !answer?.win && !answer?.claim;
    });
}
