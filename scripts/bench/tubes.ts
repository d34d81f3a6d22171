// Colour sort. All times but those from a process of their own are CPU time, so that a busy machine changes them little.
import { notStrictEqual, strictEqual } from 'node:assert';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { firstStep, lastStep, stepAfter, type History } from '../../src/core/history';
import { placeOf, type Position } from '../../src/core/puzzle';
import { seededRandom, type Random } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { lengthOf } from '../../src/core/solution';
import { runJob } from '../../src/game/solver/jobs';
import { solve } from '../../src/kinds/engines';
import { leastMoves } from '../../src/kinds/tubes/bound';
import { deal } from '../../src/kinds/tubes/engine/deal';
import { TubePuzzle } from '../../src/kinds/tubes/rules';
import {
  coloursIn,
  HIDDEN,
  topOf,
  tubeOf,
  unitsOf,
  withoutUnits,
  withUnit,
  type Colour,
} from '../../src/kinds/tubes/tube';
import * as library from '../../src/library';
import { puzzleOf } from '../../src/notation/notation';
import { BASELINE, buildBaseline } from './baseline';
import { solveIsolated } from './isolated';
import { heading, ms, percentile, report } from './report';

export const FOURTEEN_TUBES = 'tubes=RYBY,CYOC,GBWL,PGNY,CCLG,WVRW,GVNL,WVLM,ONNB,MVOM,RBPM,ORPP,0,0';
/** Seven puzzles side by side, each of which needs a wasted pour that the bound does not see. */
const PAST_THE_LIMIT =
  'tubes=RORORO,OROROR,YLYLYL,LYLYLY,GTGTGT,TGTGTG,CBCBCB,BCBCBC,NVNVNV,VNVNVN,PMPMPM,MPMPMP,WKWKWK,KWKWKW,0,0,0,0';

type Variant = 'balls' | 'a one-unit tube' | 'the colours merged in pairs';
type Size = readonly [colours: number, depth: number, empties: number, variant?: Variant];

function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The baseline: A* with the same bound, sorted tubes as text for keys, and no pruning. */
function textbookAStar(puzzle: TubePuzzle): bigint | undefined {
  const { start, sizes } = puzzle;
  const keyOf = (position: Position): string =>
    position
      .map((tube, place) => tube * 16 + sizes[place])
      .toSorted((a, b) => a - b)
      .join();
  const distances = new Map([[keyOf(start), 0]]);
  const open: ({ position: Position; moves: number }[] | undefined)[] = [];
  open[leastMoves(puzzle, start)] = [{ position: start, moves: 0 }];
  for (const waiting of open) {
    for (let next = waiting?.pop(); next; next = waiting?.pop()) {
      const { position, moves } = next;
      if (puzzle.isSolved(position)) return BigInt(moves);
      if (moves !== distances.get(keyOf(position))) continue;
      for (const move of puzzle.moves) {
        if (puzzle.amountMoved(position, placeOf(move), placeOf(move[1])) === 0) continue;
        const played = puzzle.play(position, move);
        if (!played.ok || (distances.get(keyOf(played.value)) ?? Infinity) <= moves + 1) continue;
        distances.set(keyOf(played.value), moves + 1);
        (open[moves + 1 + leastMoves(puzzle, played.value)] ??= []).push({
          position: played.value,
          moves: moves + 1,
        });
      }
    }
  }
  return undefined;
}

function dealOne(random: Random, [colours, depth, empties, variant]: Size): TubePuzzle {
  const level = deal(random, colours, depth, empties, variant === 'balls' ? variant : 'water');
  if (variant === 'a one-unit tube') return new TubePuzzle([...level.start, 0], [...level.sizes, 1]);
  if (variant !== 'the colours merged in pairs') return level;
  const used = coloursIn(level.start);
  const merged = (colour: Colour): Colour => used[used.indexOf(colour) >> 1];
  return new TubePuzzle(
    level.start.map((tube) => tubeOf(unitsOf(tube).map(merged))),
    level.sizes,
  );
}

function dealt(count: number, size: Size): TubePuzzle[] {
  const random = seededRandom(size.join());
  return Array.from({ length: count }, () => dealOne(random, size));
}

const describe = (count: number, [colours, depth, empties, variant]: Size): string =>
  `${count} levels of ${colours} colours, depth ${depth}, ${empties} empty tubes${variant ? `, with ${variant}` : ''}`;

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
    { text: '20 times', isMet: textbook >= 20 * ours },
  );
}

/** The released solver knew only plain levels, and the other rules must not have slowed those. */
async function againstRelease(count: number, size: Size): Promise<void> {
  const released: typeof library = await import(
    pathToFileURL(join(buildBaseline(), 'dist/library/index.js')).href
  );
  const notations = dealt(count, size).map(({ notation }) => notation);
  const rounds = Array.from({ length: 5 }, () =>
    [library, released].map((each) => cpuMs(() => notations.forEach((notation) => each.solve(notation)))),
  );
  const [ours, theirs] = [0, 1].map((side) =>
    percentile(
      rounds.map((round) => round[side]),
      0.5,
    ),
  );
  report(describe(count, size), `${ms(ours)}; ${BASELINE}, ${ms(theirs)}`, {
    text: 'at most 1.25 times',
    isMet: ours <= 1.25 * theirs,
  });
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

/** Follows the plans through a level that shows only its tops, as a player would. */
function restartsIn(truth: TubePuzzle, times: number[]): number {
  let known: Position = truth.start.map((tube) => tubeOf(unitsOf(tube).fill(HIDDEN, 0, -1)));
  let position = known;
  for (let restarts = 0; ;) {
    const puzzle = puzzleOf(new TubePuzzle(position, truth.sizes).notation);
    const before = process.cpuUsage();
    const answer = solve(puzzle);
    times.push(process.cpuUsage(before).user / 1000);
    if (answer.status === 'solved') return restarts;
    if (answer.status === 'hidden' && answer.moves.length > 0) {
      const after = answer.moves.reduce((tubes, move) => unwrap(puzzle.play(tubes, move)), position);
      const place = after.findIndex((tube) => topOf(tube) === HIDDEN);
      const height = unitsOf(after[place]).length - 1;
      const colour = unitsOf(truth.start[place])[height];
      known = known.with(place, tubeOf(unitsOf(known[place]).with(height, colour)));
      position = after.with(place, withUnit(withoutUnits(after[place], 1), colour));
    } else {
      notStrictEqual(position, known);
      position = known;
      restarts++;
    }
  }
}

const meanOf = (numbers: readonly number[]): number =>
  numbers.reduce((sum, each) => sum + each) / numbers.length;

function uncoverAll(count: number, colours: readonly number[]): void {
  const times: number[] = [];
  const restarts = colours.map((each) =>
    dealt(count, [each, 4, 2])
      .filter((level) => solve(level).status === 'solved')
      .map((level) => restartsIn(level, times)),
  );
  const mean = meanOf(restarts.flat());
  const byColours = restarts.map((each) => meanOf(each).toFixed(2)).join(' and ');
  report(
    `${restarts.flat().length} levels of ${colours.join(' and ')} colours that show only their tops`,
    `${mean.toFixed(2)} restarts on average (${byColours}), slowest answer ${ms(Math.max(...times))}`,
    { text: '2 restarts and 1 s', isMet: mean <= 2 && Math.max(...times) <= 1000 },
  );
}

/** In a process of its own, for the memory. */
function answerInTime(size: Size): void {
  const { solved, megabytes } = solveIsolated(
    'solve',
    dealt(100, size).map(({ notation }) => notation),
  );
  const times = solved.map(({ elapsed }) => elapsed);
  const answered = solved.filter(({ outcome, elapsed }) => outcome !== 'too-large' && elapsed <= 2000).length;
  report(
    describe(100, size),
    `${answered} answered in time: median ${ms(percentile(times, 0.5))}, slowest ${ms(Math.max(...times))}, peak ${megabytes} MB`,
    { text: '99 within 2 s and 500 MB', isMet: answered >= 99 && megabytes <= 500 },
  );
}

function lookBack(count: number, size: Size): void {
  const random = seededRandom('games');
  const reviews: number[] = [];
  const waysBack: number[] = [];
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

  heading('Colour sort with other rules');
  answerInTime([12, 4, 2, 'balls']);
  answerInTime([20, 4, 2]);
  answerInTime([12, 4, 2, 'a one-unit tube']);

  heading('Colour sort, dealt at random');
  answerAll(200, [12, 4, 2], true);
  answerAll(100, [14, 6, 2]);
  answerAll(100, [14, 6, 4]);
  answerAll(200, [20, 4, 2, 'the colours merged in pairs']);

  heading('Colour sort, beside a textbook A*');
  againstTextbook(50, [12, 4, 2]);
  againstTextbook(10, [12, 5, 3]);
  againstTextbook(30, [12, 4, 2, 'balls']);
  againstTextbook(10, [12, 4, 2, 'a one-unit tube']);
  againstTextbook(50, [12, 4, 2, 'the colours merged in pairs']);
  againstTextbook(20, [20, 4, 2]);

  heading('Plain colour sort, beside the released solver');
  await againstRelease(500, [12, 4, 2]);

  heading('Colour sort with hidden units');
  uncoverAll(40, [9, 12]);

  heading('Colour sort, after up to 40 random pours');
  lookBack(30, [12, 4, 2]);
}
