// Finds hand-ins in a text, and whatever else looks like one. Nothing is mended: a link is whole, or it is reported.
// A hand-in is either packed into a code (`in=…`), or spelled out in keys (`set=…&name=…&answers=…`).
import { t } from '@lingui/core/macro';
import { LONGEST_NAME, readName, type Assignment, type HandIn } from '../notation/assignment';
import { findCodes, headerOf, readCode } from '../notation/code';
import { decoded, encoded } from '../notation/escapes';
import type { ReadSetup, Setup } from '../notation/notation';
import { describeProblem } from '../notation/problems';

export type HandedIn = Setup & { readonly assignment: Assignment & { readonly handIn: HandIn } };

type Reading =
  | { readonly is: 'hand-in'; readonly setup: HandedIn }
  | { readonly is: 'damaged'; readonly name: string; readonly reason: string }
  /** The class's own link, or else the beginning of a spelled-out hand-in. */
  | { readonly is: 'no-answers' };

export type Link = Reading & {
  /** Where it begins in the text. */
  readonly index: number;
  /** As far as it goes without a break. It ends in an ellipsis where an app has shortened it. */
  readonly text: string;
  /** The same in every copy of one hand-in, if enough of the copy is left. */
  readonly key: string;
};

const CHARACTER = String.raw`[^\s"“”<>[\]|#\`，。；！？（）]`;
const WORD = new RegExp(`^${CHARACTER}*`);
/** These two also match as mail filters and quoted-printable write them. */
const EQUALS = '(?:=(?:3D)?|[%-](?:25)*3D)';
const AND = '(?:[&;]|[%-](?:25)*26)';
const SET_KEY = new RegExp(`(?<=#)[a-z]+=${CHARACTER}*?[&;]set=|(?<![a-z])set${EQUALS}`, 'gi');
const FIRST_PUZZLE = new RegExp(`set${EQUALS}(?:[a-z]+${EQUALS}|\\d+[+,]\\d)`, 'i');
const NAME = new RegExp(`${AND}name${EQUALS}(?:([^&]{0,1000})&)?`, 'i');
/** The key that every spelled-out hand-in has. A line break may fall anywhere in it. */
const ANSWERS_KEY = new RegExp([AND, ...'answers'.split(''), EQUALS].join(String.raw`[\s>]{0,20}`), 'gi');
/** Moves after a space or a line break. */
const MORE_MOVES = /^[\s>]+(?:[A-Z]{2}|impossible)?[,;]+(?:[A-Z]{2}|impossible)\b/;
const INVISIBLE = /<wbr\s*\/?>|[\u200b\u00ad]/gi;

export const ELLIPSIS = /(?:…|\.\.\.)$/;

const isHandedIn = (setup: Setup): setup is HandedIn => setup.assignment?.handIn !== undefined;

const damaged = (name: string, reason = describeProblem({ is: 'cut-short' })): Reading => ({
  is: 'damaged',
  name: Array.from(readName(name)).slice(0, LONGEST_NAME).join(''),
  reason,
});

/** `nameOf` is asked only if the link cannot be marked. */
function readingOf(result: ReturnType<ReadSetup>, nameOf: () => string): Reading {
  if (result.ok && isHandedIn(result.value)) return { is: 'hand-in', setup: result.value };
  if (result.ok || result.error.is === 'cut-short') return damaged(nameOf());
  const reason = describeProblem(result.error);
  return damaged(nameOf(), t`${reason} The pupil needs to hand in again.`);
}

function* codesIn(source: string, read: ReadSetup): Generator<Link> {
  for (const { code, start, end } of findCodes(source)) {
    const [, text = ''] = /^(?:#in=)?([a-z\d]*(?:…|\.\.\.)?)/i.exec(source.slice(start, end)) ?? [];
    yield {
      ...readingOf(read(`in=${code}`), () => encoded(readCode(code, 0).name)),
      index: start,
      text,
      key: headerOf(code),
    };
  }
}

/** Without the redirects, the markup and the punctuation around it. */
function unwrapped(word: string): string {
  // A redirect holds the whole link, encoded, as one value in a link of its own.
  if (/^set%(?:25){0,3}3D/i.test(word)) return unwrapped(decoded(word.split('&')[0]));
  const link = word
    .replace(/&(?:amp;)+/gi, '&')
    .replace(/(?:&(?:gt|quot);|,?https?:\/\/|[,;](?<=&helped=\d+.)).*/i, '');
  return ELLIPSIS.test(link) ? link : link.replace(/[.!?:)'’*_]{1,9}$/, '');
}

const keyOf = (link: string): string => link.split('&helped=')[0];

/** A link that was written by hand has no `size`, so only what follows can show that its last answer goes on. */
function mayGoOn({ assignment }: HandedIn, link: string, after: string): boolean {
  if (link.includes('&size=')) return false;
  const [, next = ''] = /^[\s>]+(\w+)/.exec(after) ?? [];
  const answers = ['impossible', ...(assignment.puzzles.at(-1)?.puzzle.moves ?? [])];
  return MORE_MOVES.test(after) || (link.endsWith(';') && answers.includes(next));
}

/** `passage` runs from a link's first key to the next link. */
function* spelledOutIn(passage: string, index: number, read: ReadSetup): Generator<Link> {
  const visible = passage.replace(INVISIBLE, '');
  const [word] = WORD.exec(visible) ?? [''];
  const text = unwrapped(word);
  const nameOf = (): string => NAME.exec(closedUp())?.[1] ?? '';
  const closedUp = (): string => unwrapped(visible.replace(/[\s>]+/g, ''));
  if (text.search(ANSWERS_KEY) >= 0 && !ELLIPSIS.test(text)) {
    const reading = readingOf(read(text), nameOf);
    const isWhole = reading.is === 'hand-in' && !mayGoOn(reading.setup, text, visible.slice(word.length));
    const key = keyOf(isWhole ? text : closedUp());
    yield { ...(reading.is === 'hand-in' && !isWhole ? damaged(nameOf()) : reading), index, text, key };
    yield* endsWithoutStartIn(visible.slice(word.length), index + word.length);
  } else if (NAME.test(text) || visible.search(ANSWERS_KEY) >= 0)
    yield { ...damaged(nameOf()), index, text, key: keyOf(closedUp()) };
  else if (FIRST_PUZZLE.test(text)) yield { is: 'no-answers', index, text, key: text };
}

/** Spelled-out hand-ins that have lost their beginning. */
function* endsWithoutStartIn(passage: string, start: number): Generator<Link> {
  for (const { 0: text, index } of passage.matchAll(ANSWERS_KEY))
    yield { ...damaged(''), index: start + index, text, key: text };
}

export function* findLinks(text: string, read: ReadSetup): Generator<Link> {
  yield* codesIn(text, read);
  const starts = Array.from(text.matchAll(SET_KEY), ({ index }) => index);
  yield* endsWithoutStartIn(text.slice(0, starts[0]), 0);
  for (const [order, start] of starts.entries())
    yield* spelledOutIn(text.slice(start, starts[order + 1]), start, read);
}
