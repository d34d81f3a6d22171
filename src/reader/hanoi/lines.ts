// What a line about the Tower of Hanoi claims: positions, and the moves around them.
import { placeOf } from '../../core/puzzle';
import { discsOn, type HanoiPuzzle } from '../../kinds/hanoi/rules';
import { columnOf, type Claim, type Holding } from '../claims';
import { afterHeading } from '../phrases';
import { anyOf, flatMap, numbersIn, partition, shapeOf, split, type Tokens } from '../shapes';
import { movesIn } from './moves';
import { withNames } from './names';

const STACK = /\((?:n,?){0,64}\)/.source;

const positionPattern = (pegs: number): RegExp =>
  anyOf(
    // `A: [3, 2]`, `A [3, 2]` and `A: 3 2`.
    `(?:(?<![ft>])N[:=]|(?<![ft>N])N)${STACK}(?!,?\\()`,
    /(?<![ft>N])N[:=](?:,?n){0,64}(?=[,;)]|N[:=]|w?$)/,
    // `[3, 2] [] [1]`.
    `${STACK}(?:,?${STACK}){${pegs - 1}}`,
  );

function holdingsIn(run: Tokens): Holding[] {
  if (run[0].sign === 'N') return [{ name: run[0].text, values: numbersIn(run) }];
  return split(run, /\)/g).map((stack, peg) => ({ name: columnOf(peg), values: numbersIn(stack) }));
}

/** Stacks hold each disc once, which tells them from a list of moves in brackets. Zeros may only pad them. */
function isStacks(run: Tokens, discs: number): boolean {
  if (run[0].sign === 'N' || shapeOf(run).includes('()')) return true;
  const numbers = numbersIn(run);
  return [numbers, numbers.filter(Boolean)].some(
    (each) => each.length === discs && new Set(each).size === discs,
  );
}

/** The notation's position: each disc's peg, from the smallest. */
export function layoutClaim(letters: string, pegs: number): Claim {
  const position = Array.from(letters, placeOf);
  const holdings = Array.from({ length: pegs }, (_, peg) => ({
    name: columnOf(peg),
    values: discsOn(position, peg),
  }));
  return { is: 'position', holdings };
}

/** A layout ends its line. One of a letter or two is known as such only after a move. */
function layoutIn(tokens: Tokens, { pegs, start }: HanoiPuzzle): Claim | undefined {
  const letters = tokens.at(-1)?.text.toUpperCase() ?? '';
  if (letters.length !== start.length || !/^[A-D]+$/.test(letters)) return undefined;
  return letters.length > 2 || /^n?n?NN.$/.test(shapeOf(tokens)) ? layoutClaim(letters, pegs) : undefined;
}

export function hanoiClaimReader(puzzle: HanoiPuzzle): (tokens: Tokens) => Claim[] {
  const position = positionPattern(puzzle.pegs);
  const discs = puzzle.start.length;
  return (words) => {
    const tokens = withNames(afterHeading(words), puzzle.pegs);
    const layout = layoutIn(tokens, puzzle);
    const parts = partition(layout ? tokens.slice(0, -1) : tokens, position, (run) => isStacks(run, discs));
    const claims = flatMap(parts, (part, index): Claim[] => {
      if (index % 2 === 0) {
        const isLabel = (parts.length > 1 || layout) && !/[NnD].{0,9}[Nn]/.test(shapeOf(part));
        return isLabel ? [] : movesIn(part, discs);
      }
      const isGoal = parts[index - 1].some(({ sign, text }) => sign === 'g' || text === 'target');
      return [{ is: 'position', holdings: holdingsIn(part), aside: isGoal ? 'goal' : undefined }];
    });
    return layout ? [...claims, layout] : claims;
  };
}
