// The moves in words about jugs.
import { TAP } from '../../kinds/jugs/rules';
import type { Claim, MoveClaim } from '../claims';
import { afterHeading, endsIn, inOrder, isTitled, splitChain, wordingOf, type End } from '../phrases';
import { flatMap, rewrite, shapeOf, split, type Tokens } from '../shapes';
import type { Token } from '../vocabulary';

const isVerb = ({ sign }: Token): boolean => 'FEP'.includes(sign);
const isGerund = (token: Token): boolean => isVerb(token) && token.text.endsWith('ing');

/** After a move, "to make room" and "filling it" start a comment. The "empty" of "into the empty jug" says nothing. */
function withCommentsMarked(tokens: Tokens): Tokens {
  const verb = tokens.findIndex(isVerb);
  return flatMap(tokens, (token, index): Tokens => {
    if (verb < 0 || index <= verb) return [token];
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (token.text === 'empty' && 'tfi'.includes(before.sign)) return [];
    const isPurpose = token.text === 'to' && 'wFEhg'.includes(after?.sign ?? ' ');
    return [isPurpose || (isGerund(token) && !isGerund(tokens[verb])) ? { ...token, sign: 'c' } : token];
  });
}

/** A comment runs to the next step, and so does one in brackets after a jug's name. */
const COMMENT =
  /(?:c|(?<![FEPtfi>])N=(?![FEP]))(?:(?!,[FEP])[^;.]){0,99}|(?<=N)\((?![FEP]|N[t>])[^()]{0,40}\)/g;
const NEXT_VERB = /(?<=[FEP][^FEP]{0,30})(?<=[Nnu][^FEP]{0,9})(?=[FEP])/g;

const OUTSIDE = ['tap', 'drain', TAP];

const nameOf = ({ sign, text }: End): string => (sign === 'u' ? `${text}L` : text);

/** Tells the jugs of a move from an amount, as in "Pour 3 gallons from B into A". */
function jugsAmong(ends: readonly End[], verb: string): End[] {
  const named = ends.filter(({ sign }) => sign === 'N');
  if (named.length === 0) {
    const hasAmount = ends.length === 3 || (verb === 'E' && ends[1]?.mark === 'from');
    return ends.slice(Number(hasAmount));
  }
  if (named.length > 1) return named;
  const loose = ends.filter(({ sign }) => sign !== 'N');
  if (OUTSIDE.includes(named[0].text)) return ends.filter((end) => end === named[0] || end === loose.at(-1));
  const second =
    verb === 'P'
      ? (loose.find(({ mark }) => mark) ?? loose[0])
      : loose.find(({ mark, text }) => mark === (verb === 'F' ? 'from' : 'to') && text !== '0');
  return ends.filter((end) => end === named[0] || end === second);
}

function formOf(shape: string, jugs: readonly End[]): MoveClaim['form'] {
  if (/[FEP]\(n/.test(shape)) return 'call';
  if (jugs.some(({ sign }) => sign === 'n')) return 'bare';
  return /^[Nu],?[Nu]$/.test(shape) ? 'pair' : undefined;
}

/** With no verb, two jugs are a move only with a direction, or with nothing else. */
function isMoveWithoutVerb(shape: string, jugs: readonly End[], hasAmount: boolean): boolean {
  if (!jugs.some(({ mark }) => mark)) return !hasAmount && !/[whg:=]/.test(shape);
  return !shape.includes('i') && !(formOf(shape, jugs) === 'bare' && /[whg]/.test(shape));
}

/** From and to. One jug is filled from the tap or emptied into the drain. */
function directionOf(verb: string, jugs: readonly End[], shape: string): readonly string[] | undefined {
  if (jugs.length === 2) {
    const isFilledFromSecond = verb === 'F' && !jugs.some(({ mark }) => mark);
    return (isFilledFromSecond ? jugs.toReversed() : inOrder(jugs))?.map(nameOf);
  }
  if (jugs.length !== 1) return undefined;
  const [jug] = jugs;
  if (verb === 'F') return jug.mark === 'from' ? undefined : ['tap', nameOf(jug)];
  return (verb === 'E' ? jug.mark !== 'to' : shape.includes('o')) ? [nameOf(jug), 'drain'] : undefined;
}

/** The step's number, before a whole move that has no verb. */
const LEAD = /^,?n(?=,?[(f]?[Nu].{0,2}[Nnu]|,?f?n[t>]n)/;

function moveIn(clause: Tokens): MoveClaim | undefined {
  const shape = shapeOf(clause);
  const at = clause.findIndex(isVerb);
  const verb = clause[at]?.sign ?? 'P';
  // A number before the verb is the step's or a rule's.
  const begin = at >= 0 ? at : (LEAD.exec(shape)?.[0].length ?? 0);
  const ends = endsIn(clause.filter(({ sign }, index) => sign !== 'n' || index >= begin));
  const jugs = jugsAmong(ends, verb);
  if (at < 0 && (jugs.length !== 2 || !isMoveWithoutVerb(shape, jugs, ends.length > 2))) return undefined;
  const [from, to] = directionOf(verb, jugs, shape) ?? [];
  const said = ends.find((end, index) => !jugs.includes(end) && (end.sign === 'u' || index === 0));
  return to
    ? { is: 'move', from, to, amount: Number(said?.text) || undefined, form: formOf(shape, jugs) }
    : undefined;
}

/** What is not a move goes to `otherwise`. */
export function movesIn(tokens: Tokens, otherwise: (clause: Tokens) => Claim[]): Claim[] {
  if (tokens.length === 0) return [];
  const plain = rewrite(withCommentsMarked(afterHeading(tokens)), COMMENT, () => []);
  return flatMap(flatMap(split(plain, NEXT_VERB), splitChain), (clause): Claim[] => {
    const [move, shape] = [moveIn(clause), shapeOf(clause)];
    if (!move) return otherwise(clause);
    const isAside = isTitled(shape) && !/[FE]|^[^hg]*P/.test(shape);
    return [{ ...move, aside: isAside ? wordingOf(clause) : undefined, isRow: !/[^n#(),]/.test(shape) }];
  });
}
