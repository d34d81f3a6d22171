// Reads each line by itself: the steps in it, and whatever is left over.
import { MOST_IMPORTED_MOVES } from '../core/history';
import type { Puzzle } from '../core/puzzle';
import type { Claim, Dialect, Phrase } from './dialect';
import {
  compile,
  dictionaryOf,
  numbersIn,
  slotsOf,
  translate,
  type Dictionary,
  type Template,
} from './templates';
import { PARTS, STEP_SIGNS, SURROUNDINGS, WORDS } from './vocabulary';

type Label = keyof typeof SURROUNDINGS | 'not' | 'error' | 'link';

export interface Line {
  readonly claims: readonly Claim[];
  /** The words that no template of a step took, with `#` for a number. Empty where the whole line is understood. */
  readonly leftover: string;
  readonly labels: readonly Label[];
  /** The leftover has no verb or place in it, so it may be only a program's own way to label its steps. */
  readonly mayBeStep: boolean;
  readonly looksLikeStep: boolean;
  /** The line's words without its numbers and names, and the phrase that read its first claim. */
  readonly shape: string;
  readonly phrase?: object;
  /** As in "3." or "Step 3". */
  readonly ordinal?: number;
}

export const has = ({ labels }: Line, ...wanted: Line['labels']): boolean =>
  labels.some((label) => wanted.includes(label));
export const hasMove = ({ claims }: Line): boolean => claims.some(({ is }) => is === 'move');
export const isHeading = (read: Line): boolean => has(read, 'heading', 'given', 'title', 'final');

interface Rule<P> extends Template {
  readonly phrase?: Phrase<P>;
  readonly label?: Label;
}

interface Grammar<P> {
  readonly dictionary: Dictionary;
  readonly rules: readonly Rule<P>[];
  readonly stepSign: RegExp;
  readonly partOfStep: RegExp;
  readonly numbering: RegExp;
  readonly name: RegExp;
}

const NOTATION: Phrase<Puzzle> = {
  templates: ['{pair:PAIR} &<$ | , | ; | . | ) | ( | PAIR>'],
  means: ({ pair = '' }) => ({ is: 'move', from: pair[0], to: pair[1] }),
};

function grammarOf<P extends Puzzle>(dialect: Dialect<P>): Grammar<P> {
  const parts = { ...PARTS, ...dialect.parts };
  const around = { ...SURROUNDINGS, heading: [...SURROUNDINGS.heading, ...(dialect.headings ?? [])] };
  const anywhere = (template: string, flags = ''): RegExp => compile(template, parts, flags).pattern;
  return {
    dictionary: new Map([...dictionaryOf(WORDS, dialect.words), ['\t', ',']]),
    rules: [
      ...[...dialect.phrases, NOTATION].flatMap((phrase) =>
        phrase.templates.map((template) => ({ ...compile(template, parts), phrase })),
      ),
      ...(['nothing', 'title', 'final', 'heading', 'given'] as const).flatMap((label) =>
        around[label].map((template) => ({ ...compile(template, parts), label })),
      ),
    ],
    stepSign: anywhere(STEP_SIGNS.join('|')),
    partOfStep: anywhere('VERB | LETTER | ORDINAL | not | error'),
    numbering: anywhere('^ [-] {ordinal:NUMBERING}'),
    name: anywhere('NAME | NUMBER', 'g'),
  };
}

/** A move may come with a holding for each place. */
export const MOST_CLAIMS = 9 * MOST_IMPORTED_MOVES;
/** A line with more than this left over is prose or data, and is read no further. */
const LONGEST_LEFTOVER = 1000;
/** A long line is translated piece by piece, so that reading can stop at a limit. No phrase is longer than the margin. */
const PIECE = /[^]{1,4000}$|[^]{2000,4000}(?:[,;)]|\. )|[^]{2000,4000}\s|[^]{1,4000}/g;
const MARGIN = 1000;

/** No phrase begins with one of these, and no label runs on past a step that ends at one. That halves the work. */
const SEPARATORS = ',;.)$';

/** Takes the longest phrase at each point of a sentence. A word that begins none is left over. */
class Scan<P> {
  readonly claims: Claim[] = [];
  readonly labels: Label[] = [];
  leftover = '';
  phrase?: Phrase<P>;
  moves = 0;

  constructor(
    private readonly puzzle: P,
    private readonly rules: readonly Rule<P>[],
  ) {}

  /** Gives what it has not read: the last `margin` characters or fewer. */
  read(sentence: string, margin = 0): string {
    let at = 0;
    while (at < sentence.length - margin) {
      if (SEPARATORS.includes(sentence[at])) {
        at += 2;
        continue;
      }
      let end = at;
      let best: Rule<P> | undefined;
      let claim: Claim | undefined;
      for (const rule of this.rules) {
        if (claim && rule.label && SEPARATORS.includes(sentence[end])) break;
        rule.pattern.lastIndex = at;
        const match = rule.pattern.exec(sentence);
        if (!match || rule.pattern.lastIndex <= end) continue;
        const meant = rule.phrase?.means(slotsOf(rule, match), this.puzzle);
        if (!meant && !rule.label) continue;
        end = rule.pattern.lastIndex;
        best = rule;
        claim = meant;
      }
      if (!best) end = sentence.indexOf(' ', at) + 1;
      this.take(sentence.slice(at, end), best, claim);
      at = end;
    }
    return sentence.slice(at);
  }

  private take(words: string, rule?: Rule<P>, claim?: Claim): void {
    if (claim) this.claims.push(claim);
    if (claim?.is === 'move') this.moves++;
    this.phrase ??= rule?.phrase;
    const label = rule?.label ?? (['not', 'error'] as const).find((each) => words === `${each} `);
    if (label && !this.labels.includes(label)) this.labels.push(label);
    if (!rule || label === 'heading' || label === 'given') this.leftover += words.replace(/\d\S*/g, '#');
  }
}

/** In a link, and in the command's own JSON. */
const LINKED_MOVES = /\bmoves(?:=|":")([A-Z]{2}(?:[A-Z,]|%2C)*)(?=$|[\s&")>.\]])/g;
/** The name of a shell with the command that was typed into it, or a query to Prolog. */
const COMMAND_LINE =
  /^\s*(?:\$ |>>> |\?- |PS [A-Z]:|[A-Z]:\\|(?:\(\w+\) )?[\w.-]{1,40}@[\w.-]{1,40}[: ]|\/\w{1,40}\/)/;
/** The game's own table, which alone writes a thousand as `1,000` or `1.000`. */
const TABLE_ROW = /^[\d.,]{1,30}\t\p{L}/u;
/** Semicolons separate steps, unless one piece is a lone word or number. Then they separate a spreadsheet's cells. */
const LONE_CELL = /(?:^|;)[\s"]{0,3}(?:\w|\d{1,7})[\s"]{0,3}(?:;|$)|^"?\p{L}{3,12}"?;/u;

function withPlainCells(text: string): string {
  if (TABLE_ROW.test(text)) return text.replace(/(?<=\d)[.,](?=\d{3}\b)/g, '');
  return (LONE_CELL.test(text) ? text.replaceAll(';', ',') : text).trim();
}

const unlabelled = { leftover: '', mayBeStep: false, looksLikeStep: false, shape: '' };

function linkIn(text: string): Line | undefined {
  const lists = text.includes('moves') ? Array.from(text.matchAll(LINKED_MOVES), ([, moves]) => moves) : [];
  const moves = lists
    .join()
    .replaceAll('%2C', ',')
    .split(',', MOST_IMPORTED_MOVES + 1);
  if (!moves.every((move) => move.length === 2)) return undefined;
  const claims = moves.map(([from, to]): Claim => ({ is: 'move', from, to }));
  return { ...unlabelled, claims, labels: lists.map(() => 'link') };
}

const grammars = new WeakMap<object, Grammar<never>>();

export function lineReader<P extends Puzzle>(
  puzzle: P,
  dialect: Dialect<P>,
  onProgress?: () => void,
): (text: string) => Line {
  const grammar: Grammar<P> = grammars.get(dialect) ?? grammarOf(dialect);
  grammars.set(dialect, grammar);
  const moves = new Set(puzzle.moves);
  const mayBeStep = ({ claims, leftover, labels }: Scan<P>): boolean =>
    claims.length > 0 && !labels.includes('given') && !grammar.partOfStep.test(leftover);

  return (text) => {
    if (COMMAND_LINE.test(text))
      return { ...unlabelled, claims: [], leftover: 'heading ', labels: ['heading'] };
    const link = linkIn(text);
    if (link) return link;

    const line = withPlainCells(dialect.respell?.(puzzle, text) ?? text);
    let scan = new Scan(puzzle, grammar.rules);
    let opening = '';
    let unread = '^ ';
    for (const { 0: piece, index } of line.matchAll(PIECE)) {
      onProgress?.();
      const isLast = index + piece.length === line.length;
      // A row's empty cells say nothing.
      const words = translate(piece, grammar.dictionary, moves).replace(/(?:, ){2,}/g, ', ');
      const sentence = unread + words + (isLast ? '$ ' : '');
      opening ||= sentence;
      unread = scan.read(sentence, isLast ? 0 : MARGIN);
      const isOver = scan.moves > MOST_IMPORTED_MOVES || scan.claims.length > MOST_CLAIMS;
      if (isOver || scan.leftover.length > LONGEST_LEFTOVER) break;
    }
    const { leftover } = scan;
    const looksLikeStep = scan.moves > 0 || grammar.stepSign.test(opening);
    if (opening.endsWith('$ ') && leftover.includes('~') && !mayBeStep(scan)) {
      // Words of a program's own may stand inside a step, as in "Slide biscuit 1 from A to C".
      const again = new Scan(puzzle, grammar.rules);
      again.read(opening.replace(/~\S+ /g, ''));
      if (mayBeStep(again)) scan = again;
    }
    return {
      // An array that was pushed to keeps room for more, which would double the memory of a long list.
      claims: scan.claims.slice(),
      leftover: leftover.replace(grammar.name, '# '),
      labels: scan.labels.slice(),
      mayBeStep: mayBeStep(scan),
      looksLikeStep,
      shape: opening.replace(grammar.name, '# '),
      phrase: scan.phrase,
      ordinal: numbersIn(grammar.numbering.exec(opening)?.[1]).at(0),
    };
  };
}
