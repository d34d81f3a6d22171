// Finds hand-ins in text as it comes out of email, chat or a form's export.
import { t } from '@lingui/core/macro';
import {
  isAssignmentLink,
  pairsOf,
  readName,
  LONGEST_NAME,
  type Assignment,
  type HandIn,
} from '../notation/assignment';
import { readNotation, type Setup } from '../notation/notation';
import { describeProblem } from '../notation/problems';
import { withoutMailMarks } from './mail';
import { ANSWERS_KEY, ELLIPSIS, joined, piecesFrom, START, tidied, unwrapped } from './mend';

/** Characters in a text, or bytes in a file. */
export const LONGEST_INPUT = 50_000_000;

export interface Source {
  /** Absent for pasted text. */
  readonly file?: string;
  readonly text: string;
}

export interface Place {
  readonly file?: string;
  readonly line: number;
}

export type HandedIn = Setup & { readonly assignment: Assignment & { readonly handIn: HandIn } };

/** A link with `set=`, mended as far as is certain. */
export type Found = Place & { readonly text: string } & (
    | { readonly is: 'hand-in'; readonly setup: HandedIn }
    | { readonly is: 'damaged'; readonly name: string; readonly reason: string }
    /** With no name or answers: the teacher's own link in a reply, or a hand-in that lost them. */
    | { readonly is: 'no-answers' }
  );

const isHandedIn = (setup: Setup): setup is HandedIn => setup.assignment?.handIn !== undefined;

function read(pieces: readonly string[], place: Place): Found | undefined {
  const text = joined(pieces);
  if (!isAssignmentLink(text)) return undefined;
  const fields = new Map(pairsOf(text));
  if (!fields.has('name') && !fields.has('answers'))
    return /^[a-z]+(?:=|%3D)/i.test(fields.get('set') ?? '')
      ? { ...place, is: 'no-answers', text }
      : undefined;
  const isElided = ELLIPSIS.test(text);
  const link = readNotation(text);
  if (!isElided && link.ok && link.value.puzzle && isHandedIn(link.value))
    return { ...place, is: 'hand-in', text, setup: link.value };
  // If the link stops within the name, the lines after it are other text and not more of the name.
  const named =
    fields.size > [...fields.keys()].indexOf('name') + 1 ? fields : new Map(pairsOf(tidied(pieces[0])));
  const name = Array.from(readName(named.get('name') ?? ''))
    .slice(0, LONGEST_NAME)
    .join('');
  const isCut = isElided || link.ok || (fields.has('size') && !fields.has('helped'));
  return {
    ...place,
    is: 'damaged',
    text,
    name,
    reason: describeProblem(isCut ? { is: 'cut-short' } : link.fault),
  };
}

/** A form may turn a wrapped link's line breaks into spaces. Only `size` can show that closing them up was right. */
function readOverSpaces(text: string, place: Place): Found | undefined {
  const found = read(text.split(/#|%23set/, 1)[0].split(/\s+/), place);
  return found?.is === 'hand-in' && found.text.includes('&size=') ? found : undefined;
}

export function* findLinks({ file, text }: Source): Generator<Found> {
  const lines = withoutMailMarks(text).split(/\r\n?|\n/);
  let lastWithAnswers = -1;
  for (const [index, line] of lines.entries()) {
    const place = { file, line: index + 1 };
    for (const match of line.matchAll(START)) {
      const end = match.index + match[0].length;
      const pieces = piecesFrom(lines, index, match[1], end);
      const plain = read(unwrapped(pieces), place);
      const found =
        plain?.is === 'hand-in' ? plain : (readOverSpaces(line.slice(end - match[1].length), place) ?? plain);
      if (!found) continue;
      const covered = found === plain ? pieces.findIndex((piece) => ANSWERS_KEY.test(piece)) : 0;
      lastWithAnswers = Math.max(lastWithAnswers, index + covered);
      yield found;
    }
    // So that no pupil drops out in silence, whatever has happened to the beginning of their link.
    if (index > lastWithAnswers && ANSWERS_KEY.test(line)) {
      const reason = t`This is the end of a hand-in, and its beginning is missing or cannot be read. Ask for it again.`;
      yield { ...place, is: 'damaged', text: line, name: '', reason };
    }
  }
}

export const noHandIn = (): string =>
  t`There is no hand-in in this text. A hand-in is the link that a pupil gets from “Hand in”.`;

export const noHandInFile = (file: string): string => t`There is no hand-in in ${file}.`;
