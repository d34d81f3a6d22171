// What a line about jugs claims: positions, and the moves around them.
import type { JugPuzzle } from '../../kinds/jugs/rules';
import { columnOf, type Claim } from '../claims';
import { leftoverOf, wordingOf } from '../phrases';
import { anyOf, flatMap, numbersIn, only, partition, shapeOf, type Tokens } from '../shapes';
import { movesIn } from './moves';
import { withNames } from './names';

/** No position is the object of a verb, which tells `(2, 1)` from `POUR(2,1)`. */
function positionPattern(jugs: number): RegExp {
  const forEach = (item: string, separator = ',?'): string => `${item}(?:${separator}${item}){${jugs - 1}}`;
  const ofAnyJugs = [
    // `A: 0, B: 5`, one jug's `B = 5` or `B: 5`, and `(0, 5)`.
    `(?<![FEPtfi])(?:${forEach('N[:=][nu]')}|N=[nu])`,
    /(?<=^[#(]?)N:[nu](?=\)?$)/,
    `(?<![FEP])\\(${forEach('[nu]')},?\\)`,
  ];
  const ofSeveralJugs = [
    // `A 0 B 5`, `0 in A, 5 in B`, `0:5`, and `0 5` or `0L 5L`.
    `(?<![FEPtfi])(?:${forEach('N[nu]')}|${forEach('[nu]iN')})`,
    `^${forEach('n', ':')}$`,
    ...['n', 'u'].map((sign) => `(?<![FEP][(,]?)${forEach(sign)}(?!,?${sign})`),
  ];
  return anyOf(...ofAnyJugs, ...(jugs > 1 ? ofSeveralJugs : []));
}

function positionIn(run: Tokens, before: Tokens, aside: string | undefined): Claim {
  const [shape, shapeBefore, names] = [shapeOf(run), shapeOf(before), only(run, 'N')];
  const holdings = numbersIn(run).map((amount, jug) => ({
    name: names[jug]?.text ?? columnOf(jug),
    values: [amount],
  }));
  const lead = !/[N(]/.test(shape) && /^[,(]?n,?$/.test(shapeBefore) ? numbersIn(before)[0] : undefined;
  return { is: 'position', holdings, aside, lead, isRow: !/[NwFEP]/.test(shapeBefore + shape) };
}

/** Arrows and labels between positions say nothing, but a verb or a direction does. */
const leftoverBesidePosition = (clause: Tokens): Claim[] =>
  /^[^w]{0,4}[FEP].|[nu],?[nu]|N[t>]./.test(shapeOf(clause)) ? leftoverOf(clause) : [];

const leftoverOrRow = (clause: Tokens): Claim[] =>
  /^[#(]{0,2}[nu](?:,?[nu]){1,9}\){0,2}$/.test(shapeOf(clause))
    ? [{ is: 'unclear', cause: 'row-length' }]
    : leftoverOf(clause);

export function jugClaimReader({ capacities }: JugPuzzle): (tokens: Tokens) => Claim[] {
  const position = positionPattern(capacities.length);
  return (words) => {
    const tokens = withNames(words);
    const shape = shapeOf(tokens);
    const [hasVerb, isTitle] = [/[FEP]/.test(shape), /h.{0,20}:$/.test(shape)];
    // Beside a move, "until A is empty" is a comment.
    const isComment = (run: Tokens): boolean => hasVerb && run.length === 3 && /^[a-z]/.test(run[1].text);
    const parts = partition(tokens, position, (run) => !isComment(run));
    return flatMap(parts, (part, index): Claim[] => {
      if (index % 2 === 0) return movesIn(part, parts.length > 1 ? leftoverBesidePosition : leftoverOrRow);
      const before = parts[index - 1];
      const mayBeHeading = isTitle || only(before, 'g').length > 0;
      return [positionIn(part, before, mayBeHeading ? `${wordingOf(before)} ${index}` : undefined)];
    });
  };
}
