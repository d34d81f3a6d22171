// Sorts the links that were found into assignments, with one entry for each different hand-in.
import { t } from '@lingui/core/macro';
import { identityOf } from '../notation/assignment';
import type { Found, HandedIn, Place } from './links';
import { ELLIPSIS } from './mend';

export interface Pupil extends Place {
  /** Its place among the assignment's hand-ins, from 1. */
  readonly number: number;
  readonly setup: HandedIn;
  /** Another hand-in for this assignment has the same name, and other answers. */
  readonly sharesName: boolean;
}

export interface Unread extends Place {
  /** Empty where the link has lost it. */
  readonly name: string;
  readonly reason: string;
  /** The index of its class, where enough of the link is left to tell. */
  readonly belongsTo?: number;
}

interface Collection {
  /** The pupils of each assignment, in the order in which they were found. */
  readonly classes: readonly (readonly Pupil[])[];
  readonly unread: readonly Unread[];
}

const nameKey = ({ assignment }: HandedIn): string =>
  assignment.handIn.name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

const assignmentIn = (link: string): string => link.split(/&(?:name|answers)=/)[0];

function flagged(pupils: readonly Omit<Pupil, 'sharesName'>[]): Pupil[] {
  const counts = new Map<string, number>();
  for (const { setup } of pupils) counts.set(nameKey(setup), (counts.get(nameKey(setup)) ?? 0) + 1);
  return pupils.map((pupil) => ({ ...pupil, sharesName: counts.get(nameKey(pupil.setup)) !== 1 }));
}

export class Collector {
  private readonly classes = new Map<string, Map<string, Omit<Pupil, 'sharesName'>>>();
  private readonly whole: Found[] = [];
  /** The identity of the assignment behind each beginning of a hand-in. */
  private readonly identities = new Map<string, string>();
  private readonly others = new Map<string, Exclude<Found, { is: 'hand-in' }>>();

  add(found: Found): void {
    if (found.is !== 'hand-in') {
      if (!this.others.has(found.text)) this.others.set(found.text, found);
      return;
    }
    const { file, line, text, setup } = found;
    const [identity, work] = [identityOf(setup), JSON.stringify(setup.assignment.handIn)];
    const pupils = this.classes.get(identity) ?? new Map();
    if (!pupils.has(work)) pupils.set(work, { file, line, setup, number: pupils.size + 1 });
    this.classes.set(identity, pupils);
    this.whole.push(found);
    this.identities.set(assignmentIn(text), identity);
  }

  /** An app may show the beginning of a link beside the whole of it, and a reply may quote the teacher's. */
  private isQuotedCopy({ is, text, file, line }: Exclude<Found, { is: 'hand-in' }>): boolean {
    const beginning = text.replace(ELLIPSIS, '');
    // Before the name, every pupil's link begins alike, so such a beginning must stand beside its link.
    const isLabelOf = (link: Found): boolean =>
      link.text.startsWith(beginning) && (is === 'damaged' || (link.file === file && link.line === line));
    if (beginning !== text) return this.whole.some(isLabelOf);
    // The next line's first word may cling to the teacher's link. With an `&`, it is a pupil's that was cut.
    const isTeachers = (link: string): boolean => text.startsWith(link) && text[link.length] !== '&';
    return is === 'no-answers' && [...this.identities.keys()].some(isTeachers);
  }

  finish(): Collection {
    const others = [...this.others.values()].filter((found) => !this.isQuotedCopy(found));
    const hasHandIn = this.whole.length > 0 || others.some(({ is }) => is === 'damaged');
    const noAnswers = t`This link has no name or answers: it is an assignment’s own link, or was cut short.`;
    const order = new Map([...this.classes.keys()].map((identity, index) => [identity, index]));
    const unread = others.map((found) =>
      found.is === 'no-answers'
        ? { ...found, name: '', reason: noAnswers }
        : { ...found, belongsTo: order.get(this.identities.get(assignmentIn(found.text)) ?? '') },
    );
    return {
      classes: [...this.classes.values()].map((pupils) => flagged([...pupils.values()])),
      unread: hasHandIn ? unread : [],
    };
  }
}
