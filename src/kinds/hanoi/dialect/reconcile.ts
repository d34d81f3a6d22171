// Whether the rows of numbers in a list are moves or stacks, which only the whole list can tell.
import { letterOf } from '../../../core/puzzle';
import { inColumns, namesIn, type Claim, type ListedStep, type MoveClaim } from '../../../reader/dialect';
import { isTower, type HanoiPuzzle } from '../rules';
import { layoutClaim } from './phrases';

export const withMoves = (steps: readonly ListedStep[], revise: (move: MoveClaim) => Claim): ListedStep[] =>
  steps.map((step) => (step.claim.is === 'move' ? { ...step, claim: revise(step.claim) } : step));

/** A bracket for each peg, on one line or several. Together they hold each disc once, and zeros may pad them. */
function withStacks({ pegs, start }: HanoiPuzzle, steps: readonly ListedStep[]): ListedStep[] {
  const joined: ListedStep[] = [];
  for (let index = 0; index < steps.length; index++) {
    const group = steps.slice(index, index + pegs);
    const stacks = group.flatMap(({ claim }) =>
      claim.is === 'row' && claim.isBracketed ? [claim.values] : [],
    );
    const isPosition = stacks.length === pegs && stacks.flat().filter(Boolean).length <= start.length;
    joined.push(
      isPosition
        ? { line: group[0].line, lastLine: group[pegs - 1].line, claim: inColumns(stacks) }
        : group[0],
    );
    if (isPosition) index += pegs - 1;
  }
  return joined;
}

/** Rows end with from and to. Before those may come the disc, and before that the step. */
function withRowsAsMoves(steps: readonly ListedStep[]): readonly ListedStep[] {
  const rows = steps.flatMap(({ claim }) => (claim.is === 'row' ? [claim.values] : []));
  const moves = steps.filter(({ claim }) => claim.is === 'move');
  // Among moves in words, rows are a picture of the pegs where there is one for each move.
  if (moves.length > 0)
    return rows.length >= moves.length && moves.length > 2
      ? steps.filter(({ claim }) => claim.is !== 'row')
      : steps;
  // A list that begins with `(0, 0, 0)` is one of positions, in a form that is not read.
  if (rows.length > 1 && new Set(rows[0]).size === 1) return steps;
  return steps.map((step) => {
    if (step.claim.is !== 'row') return step;
    const { values } = step.claim;
    if (values.length !== rows[0].length || values.length < 2 || values.length > 4) return step;
    const [from, to] = values.slice(-2).map(String);
    const [lead, what] = values.length === 4 ? [undefined, values[1]] : values.slice(0, -2);
    return { ...step, claim: { is: 'move', from, to, what, lead, form: 'judge' } };
  });
}

/** A lone number beside each move is the disc, unless the numbers count the steps or are too large for discs. */
function withDiscs(discCount: number, steps: readonly ListedStep[]): readonly ListedStep[] {
  const leads = steps.flatMap(({ claim }) => (claim.is === 'move' ? (claim.lead ?? []) : []));
  const isFalling = leads.some((lead, index) => lead < leads[index - 1]);
  const isRising = leads.some((lead, index) => lead > leads[index - 1]);
  const fit = leads.filter((lead) => lead <= discCount);
  const areSteps = leads.every((lead, index) => index === 0 || lead === leads[index - 1] + 1);
  if (areSteps || !isRising || (fit.length < leads.length && !isFalling) || 2 * fit.length <= leads.length)
    return steps;
  return withMoves(steps, (move) => ({ ...move, what: move.what ?? move.lead }));
}

export function reconcile(puzzle: HanoiPuzzle, listed: readonly ListedStep[]): readonly ListedStep[] {
  const { pegs, start } = puzzle;
  // Rows alone are moves if all are alike. Stacks differ in height, or are padded with zeros.
  const rows = listed.map(({ claim }) => (claim.is === 'row' ? claim.values : []));
  const areMoves = rows.every(
    (values) => values.length > 1 && values.length === rows[0].length && values.some(Boolean),
  );
  const steps = withRowsAsMoves(areMoves ? listed : withStacks(puzzle, listed));
  // With two discs, the notation's positions look like moves. A list of them begins with `AA`.
  const opening = steps.length > 1 && steps[0].claim.is === 'move' ? namesIn(steps[0].claim).join('') : '';
  return isTower(start) && opening === start.map(letterOf).join('')
    ? withMoves(steps, (move) => layoutClaim(namesIn(move).join(''), pegs))
    : withDiscs(start.length, steps);
}
