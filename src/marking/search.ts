// Goes through a file's parts for hand-ins, and for all that looks like work and cannot be marked.
import { t } from '@lingui/core/macro';
import type { ReadSetup } from '../notation/notation';
import { ELLIPSIS, findLinks, type HandedIn, type Link } from './links';
import { describeObstacle, type Part } from './parts';

export interface Place {
  /** Absent for pasted text. */
  readonly file?: string;
  /** The attachments and zipped files that lead to it, from the outside in. */
  readonly parts: readonly string[];
  /** In the innermost of those. In a mail, it is the line at which the mail starts. */
  readonly line?: number;
}

export interface Unread extends Place {
  readonly is: 'damaged' | 'no-answers' | 'not-read';
  /** The pupil's, or else that of the mail's sender. Empty where neither is known. */
  readonly name: string;
  readonly reason: string;
  readonly key?: string;
}

export type Found =
  | Unread
  | (Place & { readonly is: 'hand-in'; readonly key: string; readonly setup: HandedIn })
  /** A file that was read to its end, and has no hand-in. */
  | (Place & { readonly is: 'empty' });

type LinkInLine = Link & { readonly line: number; readonly isQuoted: boolean };
type Broken = Exclude<LinkInLine, { is: 'hand-in' }>;

export const describePlace = ({ file, parts }: Place): string =>
  (file ? [file, ...parts] : parts).join(' › ');

const noAnswers = (): string =>
  t`This link has no answers: it is the class’s own link, or was cut short. The pupil needs to hand in again.`;

function* linksIn(text: string, read: ReadSetup): Generator<LinkInLine> {
  const lineStarts = [
    0,
    ...Array.from(text.matchAll(/\r\n?|\n/g), ({ 0: end, index }) => index + end.length),
  ];
  let line = 1;
  for (const link of findLinks(text, read)) {
    // The codes come in order, and then the other links.
    if (link.index < lineStarts[line - 1]) line = 1;
    while (link.index >= lineStarts[line]) line++;
    yield { ...link, line, isQuoted: text[lineStarts[line - 1]] === '>' };
  }
}

const rowOf = (link: Broken): string =>
  link.is === 'damaged' ? `${link.line} ${link.name}` : `${link.line}`;

/** The links that cannot be marked. One that is in its line twice, as a target and a shortened label, counts once. */
function brokenAmong(links: readonly LinkInLine[], wholeKeys: ReadonlySet<string>): Broken[] {
  const isLabel = ({ text, line }: Broken): boolean =>
    ELLIPSIS.test(text) &&
    links.some(
      (link) =>
        link.line === line && link.is === 'hand-in' && link.text.startsWith(text.replace(ELLIPSIS, '')),
    );
  const broken = links
    .filter((link) => link.is !== 'hand-in')
    .filter((link) => !wholeKeys.has(link.key) && !isLabel(link));
  return [...new Map(broken.map((link) => [rowOf(link), link])).values()];
}

/**
 * The links of one part to list under "Not marked". `forms` has the links in each of its texts, such as a mail's plain
 * text and its HTML. `hasWork` says that the part or an attachment has a hand-in, whole or damaged.
 */
function linksToReport(
  forms: readonly (readonly LinkInLine[])[],
  isMail: boolean,
  hasWork: boolean,
): Broken[] {
  const whole = forms.flat().filter((link) => link.is === 'hand-in');
  const keys = new Set(whole.map(({ key }) => key));
  const isFromOnePupil = isMail && new Set(whole.map(({ setup }) => setup.assignment.handIn.name)).size <= 1;
  const reported = forms.map((links) => {
    const broken = brokenAmong(links, keys);
    const classLinks = broken.filter(({ is }) => is === 'no-answers');
    const handIns = links.filter(({ is }) => is === 'hand-in');
    const onlyQuotesWork = handIns.length > 0 && handIns.every(({ isQuoted }) => isQuoted);
    // A reply quotes the class's link, with or without quote marks.
    // It is not reported if the sender's work is there too.
    const sentBack =
      isFromOnePupil && !onlyQuotesWork
        ? classLinks.slice(0, hasWork ? 0 : 1)
        : classLinks.filter(({ isQuoted }) => !(isQuoted && hasWork));
    return [...broken.filter(({ is }) => is === 'damaged'), ...sentBack].toSorted(
      (a, b) => a.index - b.index,
    );
  });
  // The forms have the same links, so the one that shows the most stands for all.
  return reported.reduce((most, each) => (each.length > most.length ? each : most), []);
}

/** `isFile` is for a file that the teacher gave, by itself or in a zip file. */
function* foundIn(
  part: Part,
  read: ReadSetup,
  place: Place,
  sender: string,
  isFile: boolean,
): Generator<Found> {
  const { texts, mail, obstacle } = part;
  if (obstacle) return yield { ...place, is: 'not-read', name: sender, reason: describeObstacle(obstacle) };
  const seen = new Set<Found['is']>();
  const forms: LinkInLine[][] = texts.map(() => []);
  for (const [form, text] of texts.entries())
    for (const link of linksIn(text, read)) {
      forms[form].push(link);
      seen.add(link.is);
      if (link.is === 'hand-in')
        yield { ...place, line: mail?.line ?? link.line, is: link.is, key: link.key, setup: link.setup };
    }
  for (const inner of part.parts) {
    const parts = inner.name === undefined ? place.parts : [...place.parts, inner.name];
    const within = { ...place, parts, line: inner.mail?.line };
    const isZippedFile = isFile && texts.length === 0;
    for (const found of foundIn(inner, read, within, inner.mail?.sender || sender, isZippedFile)) {
      seen.add(found.is);
      yield found;
    }
  }
  for (const link of linksToReport(forms, mail !== undefined, seen.has('hand-in') || seen.has('damaged'))) {
    const { name, reason } = link.is === 'damaged' ? link : { name: '', reason: noAnswers() };
    yield {
      ...place,
      line: mail?.line ?? link.line,
      is: link.is,
      key: link.key,
      name: name || sender,
      reason,
    };
  }
  if (isFile && seen.size === 0) yield { ...place, is: 'empty' };
}

export const search = (source: Part, read: ReadSetup): Generator<Found> =>
  foundIn(source, read, { file: source.name, parts: [] }, '', source.name !== undefined);
