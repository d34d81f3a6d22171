// Large jug puzzles, as the game solves them and by the unguided sweep.
import { strictEqual } from 'node:assert';
import { firstStep, lastStep, stepAfter, type History } from '../../src/core/history';
import type { Puzzle } from '../../src/core/puzzle';
import { seededRandom, type Random } from '../../src/core/random';
import { findObstacle } from '../../src/kinds/jugs/obstacles';
import { JugPuzzle, sumOf, type Goal } from '../../src/kinds/jugs/rules';
import { readNotation, writeNotation } from '../../src/notation/notation';
import { solveIsolated, type Run, type Solved } from './isolated';
import { ms, percentile, report } from './report';

const PUZZLES = 200;

type DrawGoal = (capacities: readonly number[], random: Random) => Goal;

const named =
  (jugs: number): DrawGoal =>
  (capacities, random) => ({
    type: 'named',
    wanted: capacities.slice(0, jugs).map((capacity, jug) => ({ jug, amount: random(1, capacity - 1) })),
  });

const inAnyJug: DrawGoal = (capacities, random) => ({
  type: 'any',
  amount: random(1, Math.max(...capacities) - 1),
});

const inTotal: DrawGoal = (capacities, random) => ({
  type: 'total',
  amount: random(1, sumOf(capacities) - 1),
});

/** The sweep takes seconds for each, so it gets only the first `swept`. So does giving up, on two named jugs. */
const OTHER_GOALS = [
  { name: 'in one named jug', drawGoal: named(1), count: PUZZLES, swept: 16 },
  { name: 'in the jugs together', drawGoal: inTotal, count: PUZZLES, swept: 16 },
  { name: 'in two named jugs', drawGoal: named(2), count: 30, swept: 6 },
];

const ANY_JUG = { name: 'in any jug', drawGoal: inAnyJug, count: PUZZLES, swept: 30 };

type Family = typeof ANY_JUG;

export function randomGame(puzzle: Puzzle, moves: number): History {
  const random = seededRandom(puzzle.notation);
  const history = [firstStep(puzzle)];
  while (history.length <= moves) {
    const step = stepAfter(puzzle, lastStep(history), puzzle.moves[random(0, puzzle.moves.length - 1)]);
    if (step.ok && !puzzle.isSolved(step.value.position)) history.push(step.value);
  }
  return history;
}

/** Within the limits, and with no obstacle. Every second one is three random moves in. */
function drawPuzzles({ name, drawGoal, count }: Family): string[] {
  const random = seededRandom(name);
  const notations: string[] = [];
  while (notations.length < count) {
    const capacities = Array.from({ length: random(4, 6) }, () => random(100, 999));
    const puzzle = new JugPuzzle(capacities, drawGoal(capacities, random));
    if (!readNotation(puzzle.notation).ok || findObstacle(puzzle, puzzle.start)) continue;
    notations.push(writeNotation({ puzzle, history: randomGame(puzzle, 3 * (notations.length % 2)) }));
  }
  return notations;
}

const isAnswered = ({ outcome }: Solved): boolean => outcome !== 'too-large';

function describe(solved: readonly Solved[]): string {
  const times = solved.map(({ elapsed }) => elapsed);
  const answered = `${solved.filter(isAnswered).length} of ${solved.length} answered`;
  return `${answered}, median ${ms(percentile(times, 0.5))}, slowest ${ms(Math.max(...times))}`;
}

function compare(family: Family): { ours: Run; sweep: Run; figure: string } {
  const { swept } = family;
  const notations = drawPuzzles(family);
  const ours = solveIsolated('solve', notations);
  const sweep = solveIsolated('sweep', notations.slice(0, swept));
  for (const [index, each] of sweep.solved.entries())
    if (isAnswered(each)) strictEqual(ours.solved[index].outcome, each.outcome, notations[index]);
  const figure = `${describe(ours.solved)}, peak ${ours.megabytes} MB; the sweep, on the first ${swept}: ${describe(sweep.solved)}, peak ${sweep.megabytes} MB`;
  return { ours, sweep, figure };
}

export function benchLargeJugs(): void {
  const { ours, sweep, figure } = compare(ANY_JUG);
  const inTime = ours.solved.filter((each) => isAnswered(each) && each.elapsed <= 2000);
  report('Goal in any jug', figure, {
    text: '99% within 2 s and 256 MB',
    isMet: inTime.length >= 0.99 * PUZZLES && ours.megabytes <= 256,
  });
  const ratios = sweep.solved.flatMap(({ elapsed }, index) =>
    elapsed > 1000 ? elapsed / ours.solved[index].elapsed : [],
  );
  const median = percentile(ratios, 0.5);
  report(
    `The ${ratios.length} of those on which the sweep spent over a second`,
    `a median of ${Math.round(median)} times its speed`,
    {
      text: '50 times',
      isMet: median >= 50,
    },
  );
  for (const family of OTHER_GOALS) report(`Goal ${family.name}`, compare(family).figure);
}
