import { strictEqual } from 'node:assert';
import { Bench } from 'tinybench';
import { playMoves, type History } from '../../src/core/history';
import type { Puzzle } from '../../src/core/puzzle';
import { unwrap } from '../../src/core/result';
import { plainSolver } from '../../src/core/search';
import { nextMove, type Solution } from '../../src/core/solution';
import { runJob } from '../../src/game/solver/jobs';
import { solve } from '../../src/kinds/engines';
import { sweepAlone, type SweepResult } from '../../src/kinds/jugs/engine/sweep';
import { JugPuzzle } from '../../src/kinds/jugs/rules';
import { puzzleOf } from '../../src/notation/notation';
import { solveIsolated } from './isolated';
import { benchLargeJugs, randomGame } from './large';
import { heading, ms, report } from './report';
import { textbookSearch } from './textbook';

const JUG_CASES = [
  'jugs=307,311,313 goal=A150,B160,C313',
  'jugs=23,29,31,37 goal=A11,B14,C16,D0',
  'jugs=11,13,17,19,23 goal=A5,B6,C8,D9,E23',
];
const TEN_TIMES_LARGER = 'jugs=997,991,983 goal=A500,B490,C0';
const PAST_THE_LIMIT = [
  'jugs=4001,4003,4007 goal=A2000,B2001,C0',
  'jugs=99991,99989,99971 goal=A50000,B49000,C0',
  'jugs=2000,2002,2006,2014 start=1,0,0,0 goal=A501,B700,C900,D0',
  'jugs=61,67,71,73,79,83,89,97 goal=A30,B31,C32,D33,E34,F35,G36,H0',
];
const RESTRICTED_RULES = ['adjacent', 'cyclic'];
const TALLEST_ON_FOUR_PEGS = 'hanoi=12 pegs=4';
/** Solving every position of a game anew would take minutes. */
const POSITIONS_SAMPLED = 20;

/** The median of at least three runs, after one to warm up. */
async function medianMs(work: () => unknown): Promise<number> {
  const bench = new Bench({ time: 500, iterations: 3, warmupTime: 0, warmupIterations: 1, throws: true });
  const [{ result }] = await bench.add('work', work, { async: false }).run();
  return result.state === 'completed' ? result.latency.p50 : NaN;
}

function solutionOf(puzzle: Puzzle): Solution {
  const answer = solve(puzzle);
  if (answer.status !== 'solved') throw new Error(answer.status);
  return answer.solution;
}

async function againstTextbook(notation: string, leastRatio?: number): Promise<void> {
  const puzzle = puzzleOf(notation);
  const moves = Number(solutionOf(puzzle).length);
  const ours = await medianMs(() => solve(puzzle));
  const textbook = await medianMs(() => strictEqual(textbookSearch(puzzle), moves));
  const ratio = textbook / ours;
  const target =
    leastRatio === undefined ? undefined : { text: `${leastRatio} times`, isMet: ratio >= leastRatio };
  report(
    `${notation} (${moves.toLocaleString('en')} moves)`,
    `${ms(ours)}, textbook ${ms(textbook)}: ${Math.round(ratio)} times`,
    target,
  );
}

function sweepOf(puzzle: Puzzle): SweepResult {
  if (!(puzzle instanceof JugPuzzle)) throw new Error('Only jugs are swept.');
  return sweepAlone(puzzle, puzzle.start, puzzle.goal);
}

function elapsedMs(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** The two take turns and each keeps its best time, as the difference is smaller than the machine's noise. */
function againstSweep(notation: string): void {
  const puzzle = puzzleOf(notation);
  let ours = Infinity;
  let sweep = Infinity;
  for (let turn = 0; turn < 25; turn++) {
    ours = Math.min(
      ours,
      elapsedMs(() => solve(puzzle)),
    );
    sweep = Math.min(
      sweep,
      elapsedMs(() => sweepOf(puzzle)),
    );
  }
  report(notation, `${ms(ours)}, the sweep alone ${ms(sweep)}`, {
    text: 'no slower, within a tenth',
    isMet: ours <= 1.1 * sweep,
  });
}

async function nanosecondsPerPosition(notation: string): Promise<number> {
  const puzzle = puzzleOf(notation);
  const { visited } = sweepOf(puzzle);
  const elapsed = await medianMs(() => sweepOf(puzzle));
  const each = (elapsed * 1e6) / visited;
  report(
    notation,
    `${visited.toLocaleString('en')} positions in ${ms(elapsed)}: ${Math.round(each)} ns each`,
  );
  return each;
}

function isolated(
  notation: string,
  isExpected: (outcome: number | string) => boolean,
  seconds: number,
  mostMegabytes: number,
): void {
  const {
    solved: [{ outcome, elapsed }],
    megabytes,
  } = solveIsolated('solve', [notation]);
  report(notation, `${outcome} after ${ms(elapsed)}, peak ${megabytes} MB`, {
    text: `${seconds} s and ${mostMegabytes} MB`,
    isMet: isExpected(outcome) && elapsed <= 1000 * seconds && megabytes <= mostMegabytes,
  });
}

async function hintUnderRule(notation: string): Promise<void> {
  const puzzle = puzzleOf(notation);
  const ours = await medianMs(() => nextMove(solutionOf(puzzle)));
  const plain = await medianMs(() => plainSolver(puzzle)(puzzle.start));
  report(notation, `${ms(ours)}, plain search ${ms(plain)}`, { text: '50 ms', isMet: ours <= 50 });
}

async function review(name: string, puzzle: Puzzle, history: History, mostMs: number): Promise<void> {
  const ours = await medianMs(() =>
    runJob({ job: 'review', input: { puzzle: puzzle.notation, history } }, () => {}),
  );
  const apart = elapsedMs(() =>
    history.slice(0, POSITIONS_SAMPLED).map(({ position }) => solve(puzzle, position)),
  );
  report(
    `${name} of ${puzzle.notation}`,
    `${ms(ours)}; solving its first ${POSITIONS_SAMPLED} positions one by one, ${ms(apart)}`,
    { text: ms(mostMs), isMet: ours <= mostMs },
  );
}

function reviewRandom(notation: string, moves: number, mostMs: number): Promise<void> {
  const puzzle = puzzleOf(notation);
  return review(`${moves} random moves`, puzzle, randomGame(puzzle, moves), mostMs);
}

export async function benchSolvers(): Promise<void> {
  // These three come first, because a child's peak memory starts from its parent's size.
  heading('Jug searches that reach the limit');
  for (const notation of PAST_THE_LIMIT) isolated(notation, (outcome) => outcome === 'too-large', 10, 512);

  heading('Hanoi under a rule: a first hint for 12 discs');
  for (const rule of RESTRICTED_RULES)
    isolated(`hanoi=12 rule=${rule}`, (outcome) => typeof outcome === 'number', 3, 256);

  heading('Seeded puzzles of 4 to 6 jugs from 100 to 999, half of them three moves in');
  benchLargeJugs();

  heading('Jugs, beside a textbook search');
  for (const notation of JUG_CASES) await againstTextbook(notation, 20);

  heading('The same, beside the unguided sweep');
  for (const notation of JUG_CASES) againstSweep(notation);

  heading('Jugs, cost of one position in the sweep');
  const small = await nanosecondsPerPosition(JUG_CASES[0]);
  const large = await nanosecondsPerPosition(TEN_TIMES_LARGER);
  report('The larger against the smaller', `${(large / small).toFixed(2)} times`, {
    text: '2 times',
    isMet: large <= 2 * small,
  });

  heading('Hanoi');
  await againstTextbook('hanoi=11');
  await againstTextbook('hanoi=9 pegs=4');
  const twelve = puzzleOf(TALLEST_ON_FOUR_PEGS);
  const once = await medianMs(() => solve(twelve));
  report(twelve.notation, ms(once), { text: '3 s', isMet: once <= 3000 });
  const tallest = puzzleOf('hanoi=64');
  report(
    'hanoi=64: solve, and find the position after move 10^19',
    ms(await medianMs(() => solutionOf(tallest).positionAfter(10n ** 19n))),
  );
  for (const rule of RESTRICTED_RULES) await hintUnderRule(`hanoi=8 rule=${rule}`);

  heading('Reviews');
  await reviewRandom('hanoi=8 pegs=4', 200, 250);
  await reviewRandom('jugs=21,127,3 goal=100', 200, 250);
  await reviewRandom(TALLEST_ON_FOUR_PEGS, 100, 3000);
  const circling = Array.from({ length: 100 }, (_, index) => ['AB', 'BC', 'CA'][index % 3]);
  await review('100 moves over three positions', twelve, unwrap(playMoves(twelve, circling)), 3000);
  await reviewRandom('hanoi=12 rule=cyclic', 100, 3000);
  await reviewRandom('jugs=85,34,70,32,79,34 goal=A33,B14', 100, 3000);
}
