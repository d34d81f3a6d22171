// What a heading above bare numbers says of the order of its columns.
import { plainText } from '../core/fields';
import { fail, ok, type Result } from '../core/result';
import { quoted } from '../locales/format';
import { folded } from '../reader/templates';

/** The columns of jug A, jug B and the goal; or why the rows below cannot be read. */
export type Columns = Result<readonly number[], string>;

/** Begins with a word, and has no key and no number but a jug's, so it is no puzzle. */
const HEADING = /^[^\p{Nd}\p{L}=＝]{0,20}\p{L}(?:[^\p{Nd}=＝%]|[1-3](?!\d)){0,200}$/u;
const GOAL = /goal|target|want|desired|required|measure|objetivo|\bmeta\b|ziel|目标/;
const JUG = /jug|bucket|\bcap|size|jarr|balde|krug|eimer|kapazit|壶|桶|容量/;
/** Columns that bare numbers do not have. */
const OTHER = /^(?:id|no|nr|#|case|level|start|moves|steps|par|answer|hanoi|dis[ck]s|pegs)\.?$/;
/** The names of a first and a second jug. */
const PAIRS = [
  ['a', 'b'],
  ['x', 'y'],
  ['m', 'n'],
  ['1', '2'],
  ['first', 'second'],
];
const SEPARATOR = /[,;\t]/;

const wordsOf = (name: string): string[] => name.match(/\p{sc=Latin}+|\d+/gu) ?? [];

function namesIn(line: string): string[] {
  const plain = folded(line.replace(/(?<=[a-z])(?=[A-Z]\b)/g, ' ')).toLowerCase();
  // Without separators, a space parts two names but not the two words of "jug A".
  const names = SEPARATOR.test(plain) ? plain.split(SEPARATOR) : (plain.match(/(?:jug |bucket )?\S+/g) ?? []);
  return names.map((name) => name.replace(/["'“”]/g, '').trim()).filter(Boolean);
}

/** Nothing where the line names no columns that are known, as a title does not. */
export function columnsOf(line: string): Columns | undefined {
  if (!HEADING.test(line)) return undefined;
  const all = namesIn(line);
  const hasSeparators = SEPARATOR.test(folded(line));
  // Columns after the third may be empty. A row that fills them is refused for its length.
  const names = hasSeparators && all.slice(0, 3).some((name) => GOAL.test(name)) ? all.slice(0, 3) : all;
  const goals = names.filter((name) => GOAL.test(name));
  const others = names.filter((name) => !goals.includes(name));
  const pair = PAIRS.map((marks) =>
    marks.flatMap((mark) => others.find((name) => wordsOf(name).includes(mark)) ?? []),
  ).find((found) => new Set(found).size === 2);
  const jugs = pair ?? others.filter((name) => JUG.test(name));
  const refusal = fail(
    `The heading ${quoted(line)} does not name two jugs and a goal. Use the columns A, B and goal.`,
  );

  if (!hasSeparators && (jugs.length < 2 || names.length !== 3)) return undefined;
  // "jugs;goal" may stand above "3,5;4".
  if (names.length < 3) return goals[0] === names[0] && jugs.length === 1 ? refusal : undefined;
  if (goals.length === 0 && jugs.length < 2) return undefined;
  const [goal] = goals.length > 0 ? goals : names.filter((name) => !jugs.includes(name) && !JUG.test(name));
  if (names.length > 3 || goals.length > 1 || !goal || names.some((name) => OTHER.test(name))) return refusal;
  const goalColumn = names.indexOf(goal);
  const jugColumns =
    pair?.map((name) => names.indexOf(name)) ?? [0, 1, 2].filter((each) => each !== goalColumn);
  return ok([...jugColumns, goalColumn]);
}

/** A row of bare numbers in the notation's order. Any other line is as it was. */
export function inOrder(line: string, columns: Columns): Result<string, string> {
  const plain = plainText(line);
  if (!/^[-+.]?\d[^=]*$/.test(plain)) return ok(line);
  if (!columns.ok) return columns;
  const cells = plain.split(/[\s,;"'“”]+/);
  return ok(cells.length === 3 ? columns.value.map((column) => cells[column]).join(' ') : line);
}

/** Said where a heading is skipped, so that one which was not understood misleads nobody. */
export function describeColumns(columns: Columns = ok([0, 1, 2])): string {
  if (!columns.ok) return '';
  const names = [0, 1, 2].map((column) => ['jug A', 'jug B', 'goal'][columns.value.indexOf(column)]);
  return `Bare numbers are read as ${names.join(', ')}.`;
}
