// Finds what a text says of its own puzzle: in prompts, titles and links. A dialect compares that with the puzzle.
import { splitFields } from '../core/fields';
import type { Puzzle } from '../core/puzzle';
import { kindOf } from '../kinds';
import type { Dialect, Stated, Statement, Wording } from './dialect';
import { has } from './lines';
import { compile, dictionaryOf, slotsOf, translate, type Dictionary, type Template } from './templates';
import type { TextLine } from './text';
import { PARTS, STATEMENT_PARTS, STATEMENT_WORDS, WORDS } from './vocabulary';

/** A puzzle is stated before its list or after it, so only this many lines at each end are searched. */
const LINES_AT_EACH_END = 1000;
const LONGEST_STATEMENT = 500;
/** In `100,200` the comma may part two sizes, but not in `40,000`. */
const THOUSANDS = /(?<=\d)(?:,(?=0\d\d\b)|\.(?=\d{3}\b))/g;

/** After a prompt that got no answer, the input is not echoed. What follows the next one is the program's output. */
const PROMPT_WITHOUT_ECHO =
  /(?<=enter (?:[^\s$:?]+ ){0,20}(?:[^\s$:?]+ [:?]|[^\s\d$:?]+) (?:\$ \^ )?)enter (?:[^\s$:?]+ )*/g;

interface Grammar {
  readonly dictionary: Dictionary;
  readonly templates: readonly (Template & { readonly isFirm: boolean })[];
}

const grammars = new WeakMap<object, Grammar>();

function grammarOf<P extends Puzzle>(dialect: Dialect<P>, wording: Wording<P>): Grammar {
  const parts = { ...PARTS, ...dialect.parts, ...STATEMENT_PARTS, ...wording.parts };
  return {
    dictionary: dictionaryOf(WORDS, dialect.words, STATEMENT_WORDS, wording.words),
    templates: [...wording.firm, ...wording.passing].map((template, index) => ({
      ...compile(template, parts, 'g'),
      isFirm: index < wording.firm.length,
    })),
  };
}

/** The lines are joined into one sentence, because the answer to a prompt may be on the next line. */
function statementsIn(lines: readonly TextLine[], { dictionary, templates }: Grammar): Statement[] {
  const starts: number[] = [];
  let joined = '';
  for (const { text } of lines) {
    starts.push(joined.length);
    const plain = text.slice(0, LONGEST_STATEMENT).replace(THOUSANDS, '').replaceAll('\t', ' ');
    joined += `^ ${translate(plain, dictionary, new Set())}$ `;
  }
  const sentence = joined.replace(PROMPT_WITHOUT_ECHO, (prompt) => ' '.padStart(prompt.length, '~'));
  const statements = templates.flatMap((template) =>
    Array.from(sentence.matchAll(template.pattern), (match) => ({
      line: lines[starts.findLastIndex((start) => start <= match.index)].number,
      slots: slotsOf(template, match),
      isFirm: template.isFirm,
      at: match.index,
    })),
  );
  return statements.toSorted((a, b) => a.at - b.at);
}

/** A link, or what `solve --json` prints, has the whole of its puzzle in notation. */
function otherNotation(puzzle: Puzzle, lines: readonly TextLine[]): Stated['other'] {
  const pattern = new RegExp(String.raw`\b${puzzle.kind}=[\w,]+(?:[& ](?!moves=)\w+=[\w,]+)*`);
  for (const { number, text } of lines) {
    const written = pattern.exec(text.slice(0, LONGEST_STATEMENT).replaceAll('%2C', ','));
    const fields = written && splitFields(written[0]);
    const read = fields?.ok ? kindOf(puzzle).read(fields.value) : undefined;
    if (read?.ok && read.value.notation !== puzzle.notation)
      return { line: number, notation: read.value.notation };
  }
  return undefined;
}

/** `listed` are the lines that were taken for steps. Those of them that only state the puzzle are the `header`. */
export function statedIn<P extends Puzzle>(
  puzzle: P,
  dialect: Dialect<P>,
  all: readonly TextLine[],
  listed: readonly TextLine[],
): Stated {
  const lines = all.toSpliced(LINES_AT_EACH_END, Math.max(0, all.length - 2 * LINES_AT_EACH_END));
  const stepLines = new Set(listed.flatMap(({ number, read }) => (has(read, 'link') ? [] : number)));
  const linked = otherNotation(
    puzzle,
    lines.filter(({ number }) => !stepLines.has(number)),
  );
  const { wording } = dialect;
  if (!wording) return { other: linked };

  const grammar = grammars.get(dialect) ?? grammarOf(dialect, wording);
  grammars.set(dialect, grammar);
  const statements = statementsIn(lines, grammar).filter(
    ({ line, slots }) => stepLines.has(line) === (slots.inStep !== undefined),
  );
  const stated = wording.compare(puzzle, statements, listed);
  return linked && !stated.order ? { ...stated, other: linked } : stated;
}
