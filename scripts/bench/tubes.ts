// Colour sort. All times but the first are CPU time, so that a busy machine changes them little.
import { strictEqual } from 'node:assert';
import { firstStep, lastStep, stepAfter, type History } from '../../src/core/history';
import type { Position } from '../../src/core/puzzle';
import { seededRandom, type Random } from '../../src/core/random';
import { lengthOf } from '../../src/core/solution';
import { runJob } from '../../src/game/solver/jobs';
import { solve } from '../../src/kinds/engines';
import { deal } from '../../src/kinds/tubes/engine/deal';
import { afterPour, amountPoured, leastMoves, type TubePuzzle } from '../../src/kinds/tubes/rules';
import { solveIsolated } from './isolated';
import { heading, ms, percentile, report } from './report';

export const FOURTEEN_TUBES = 'tubes=RYBY,CYOC,GBWL,PGNY,CCLG,WVRW,GVNL,WVLM,ONNB,MVOM,RBPM,ORPP,0,0';
/** Seven puzzles side by side, each of which needs a wasted pour that the bound does not see. */
const PAST_THE_LIMIT =
  'tubes=RORORO,OROROR,YLYLYL,LYLYLY,GTGTGT,TGTGTG,CBCBCB,BCBCBC,NVNVNV,VNVNVN,PMPMPM,MPMPMP,WKWKWK,KWKWKW,0,0,0,0';

type Size = readonly [colours: number, depth: number, empties: number];

function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const keyOf = (position: Position): string => position.toSorted((a, b) => a - b).join();

/** The baseline: A* with the same bound, sorted tubes as text for keys, and no pruning. */
function textbookAStar({ start, depth }: TubePuzzle): bigint | undefined {
  const distances = new Map([[keyOf(start), 0]]);
  const open: (Position[] | undefined)[] = [];
  open[leastMoves(start)] = [start];
  for (const [estimate, waiting] of open.entries()) {
    for (let position = waiting?.pop(); position; position = waiting?.pop()) {
      const moves = estimate - leastMoves(position);
      if (moves === estimate) return BigInt(moves);
      if (moves !== distances.get(keyOf(position))) continue;
      for (const [from, giver] of position.entries()) {
        for (const [to, taker] of position.entries()) {
          const amount = from === to ? 0 : amountPoured(giver, taker, depth);
          const after = amount > 0 && afterPour(position, from, to, amount);
          if (!after || (distances.get(keyOf(after)) ?? Infinity) <= moves + 1) continue;
          distances.set(keyOf(after), moves + 1);
          (open[moves + 1 + leastMoves(after)] ??= []).push(after);
        }
      }
    }
  }
  return undefined;
}

function dealt(count: number, size: Size): TubePuzzle[] {
  const random = seededRandom(size.join());
  return Array.from({ length: count }, () => deal(random, ...size));
}

const describe = (count: number, [colours, depth, empties]: Size): string =>
  `${count} levels of ${colours} colours, depth ${depth}, ${empties} empty tubes`;

function answerAll(count: number, size: Size, isRequired = false): void {
  const statuses: string[] = [];
  const times = dealt(count, size).map((puzzle) => cpuMs(() => statuses.push(solve(puzzle).status)));
  const [impossible, tooLarge] = ['impossible', 'too-large'].map(
    (status) => statuses.filter((each) => each === status).length,
  );
  report(
    describe(count, size),
    `median ${ms(percentile(times, 0.5))}, slowest ${ms(Math.max(...times))}; ${impossible} impossible, ${tooLarge} too large`,
    isRequired ? { text: 'none too large', isMet: tooLarge === 0 } : undefined,
  );
}

function againstTextbook(count: number, size: Size): void {
  const puzzles = dealt(count, size);
  const pars: (bigint | undefined)[] = [];
  const ours = cpuMs(() => puzzles.forEach((puzzle) => pars.push(lengthOf(solve(puzzle)))));
  const textbook = cpuMs(() =>
    puzzles.forEach((puzzle, index) => strictEqual(textbookAStar(puzzle), pars[index])),
  );
  report(
    describe(count, size),
    `${ms(ours)}, textbook ${ms(textbook)}: ${Math.round(textbook / ours)} times`,
    {
      text: '10 times',
      isMet: textbook >= 10 * ours,
    },
  );
}

function wander(puzzle: TubePuzzle, random: Random, moves: number): History {
  const history = [firstStep(puzzle)];
  while (history.length <= moves) {
    const steps = puzzle.moves
      .map((move) => stepAfter(puzzle, lastStep(history), move))
      .filter((step) => step.ok);
    if (steps.length === 0) break;
    history.push(steps[random(0, steps.length - 1)].value);
  }
  return history;
}

function lookBack(count: number, size: Size): void {
  const random = seededRandom('games');
  const [reviews, waysBack]: number[][] = [[], []];
  for (const puzzle of dealt(count, size)) {
    const history = wander(puzzle, random, 40);
    const positions = history.map(({ position }) => position);
    reviews.push(
      cpuMs(() => runJob({ job: 'review', input: { puzzle: puzzle.notation, history } }, () => {})),
    );
    waysBack.push(
      cpuMs(() => runJob({ job: 'lastWinnable', input: { puzzle: puzzle.notation, positions } }, () => {})),
    );
  }
  const [review, wayBack] = [reviews, waysBack].map((times) => Math.max(...times));
  report(describe(count, size), `slowest review ${ms(review)}, slowest way back ${ms(wayBack)}`, {
    text: '1 s',
    isMet: Math.max(review, wayBack) <= 1000,
  });
}

export async function benchTubes(): Promise<void> {
  // First, because a child's peak memory starts from its parent's size.
  heading('A colour sort that reaches the limit');
  const {
    solved: [{ outcome, elapsed }],
    megabytes,
  } = solveIsolated('solve', [PAST_THE_LIMIT]);
  report(PAST_THE_LIMIT, `${outcome} after ${ms(elapsed)}, peak ${megabytes} MB`, {
    text: '10 s and 500 MB',
    isMet: outcome === 'too-large' && elapsed <= 10_000 && megabytes <= 500,
  });

  heading('Colour sort, dealt at random');
  answerAll(200, [12, 4, 2], true);
  answerAll(100, [14, 6, 2]);
  answerAll(100, [14, 6, 4]);

  heading('Colour sort, beside a textbook A*');
  againstTextbook(50, [12, 4, 2]);
  againstTextbook(10, [12, 5, 3]);

  heading('Colour sort, after up to 40 random pours');
  lookBack(30, [12, 4, 2]);
}
