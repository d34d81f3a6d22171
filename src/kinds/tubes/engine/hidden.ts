// Which hidden unit to uncover next, and how.
//
// Each promising way is tried against guesses at what is hidden. A trial plays on as a player must, seeing a unit only
// once it is uncovered, and is scored by the restarts that it would still leave to do. After each batch of trials the
// worse half of the ways is dropped. The guesses are seeded and the work is counted in positions, not in time, so the
// same puzzle always gets the same answer.
import { letterOf, type Position } from '../../../core/puzzle';
import { seededRandom, type Random } from '../../../core/random';
import type { Unsolved } from '../../../core/solution';
import { usualSize } from '../endings';
import { missingUnits } from '../missing';
import { MOST_COLOURS, TubePuzzle, type HiddenFact } from '../rules';
import { HIDDEN, topOf, tubeOf, unitsOf, type Colour } from '../tube';
import { Catalogue, without, type Contents } from './contents';
import { shuffled } from './deal';
import { search } from './search';
import { Uncoverings, type Uncovering } from './uncoverings';

const MOST_SEARCHED = 400_000;
const POSITIONS_TO_CHOOSE_FROM = 2000;
const MOST_WAYS = 16;
const MOST_WAYS_PER_TUBE = 3;

const POSITIONS_IN_ALL_TRIALS = 80_000;
/** A trial looks this far for a good way to each unit, and gives up on any way after the second number. */
const POSITIONS_PER_STEP = 30;
const MOST_IN_A_TRIAL = 1500;
/** Setting a search up takes about as long as this many positions. */
const COST_OF_A_SEARCH = 100;
/** About how many more units a player uncovers after each restart. */
const UNITS_PER_RESTART = 12;

interface Way {
  readonly uncovering: Uncovering;
  readonly tubes: readonly Contents[];
  /** Summed over the trials so far. */
  restarts: number;
}

/** The units that are likely to be hidden: what completes a tube of each colour, and then whole new colours. */
function likelyUnits({ counts, sizes }: TubePuzzle): Colour[] {
  const size = usualSize(sizes);
  const usual = missingUnits(counts, Array<number>(sizes.length).fill(size));
  const units = usual.length <= counts[HIDDEN] ? usual : missingUnits(counts, sizes);
  const rarestFirst = Array.from({ length: MOST_COLOURS }, (_, index) => index + 1).toSorted(
    (a, b) => counts[a] - counts[b],
  );
  for (let added = 0; units.length < counts[HIDDEN]; added++)
    units.push(rarestFirst[Math.floor(added / size) % MOST_COLOURS]);
  return units;
}

function filledIn(puzzle: TubePuzzle, units: readonly Colour[]): TubePuzzle {
  let used = 0;
  const start = puzzle.start.map((tube) =>
    tubeOf(unitsOf(tube).map((unit) => (unit === HIDDEN ? units[used++] : unit))),
  );
  return new TubePuzzle(start, puzzle.sizes, puzzle);
}

/** The best few for each tube, so that the choice is not among ways that hardly differ. */
function promising(uncoverings: readonly Uncovering[]): Uncovering[] {
  const taken: number[] = [];
  return uncoverings
    .filter(({ place }) => (taken[place] = (taken[place] ?? 0) + 1) <= MOST_WAYS_PER_TUBE)
    .slice(0, MOST_WAYS);
}

class Trials {
  private readonly uncoverings: Uncoverings;
  private solving = 0;

  constructor(
    private readonly guessed: TubePuzzle,
    private readonly catalogue: Catalogue,
    start: readonly Contents[],
  ) {
    this.uncoverings = new Uncoverings(guessed, catalogue, start, MOST_IN_A_TRIAL);
  }

  get work(): number {
    return this.uncoverings.work + this.solving;
  }

  /** About how many restarts are left to do, if the units come up in this order. */
  restartsAfter({ tubes: first, uncovering }: Way, units: readonly Colour[]): number {
    let tubes = first;
    let { place } = uncovering;
    for (let known = 1; ; known++) {
      tubes = tubes.with(place, this.catalogue.with(without(tubes[place], 1), units[known - 1], 1));
      if (known === units.length) break;
      const [best] = this.uncoverings.from(tubes, POSITIONS_PER_STEP);
      if (!best) return 1 + (units.length - known) / UNITS_PER_RESTART;
      tubes = this.uncoverings.tubesAfter(best);
      place = best.place;
    }
    const position = tubes.map(({ tube }) => tube);
    const { end, visited } = search(this.guessed, position, undefined, MOST_IN_A_TRIAL);
    this.solving += visited + COST_OF_A_SEARCH;
    return end === 'exhausted' ? 1 : 0;
  }
}

function bestOf(all: readonly Way[], trials: Trials, units: readonly Colour[], random: Random): Way {
  const workPerBatch = POSITIONS_IN_ALL_TRIALS / Math.ceil(Math.log2(all.length));
  let ways = all;
  while (ways.length > 1) {
    for (const end = trials.work + workPerBatch; trials.work < end;) {
      const guess = shuffled(random, units);
      for (const way of ways) way.restarts += trials.restartsAfter(way, guess);
    }
    ways = ways.toSorted((a, b) => a.restarts - b.restarts).slice(0, Math.ceil(ways.length / 2));
  }
  return ways[0];
}

const hidden = (moves: readonly string[], obstacle: HiddenFact): Unsolved => ({
  status: 'hidden',
  moves,
  obstacle,
});

export function planUncovering(puzzle: TubePuzzle, from: Position, asked: number): Unsolved {
  const unnamed = from.findIndex((tube) => topOf(tube) === HIDDEN);
  if (unnamed >= 0) return hidden([], { is: 'unnamed', letter: letterOf(unnamed) });

  const limit = Math.min(asked, MOST_SEARCHED);
  const catalogue = new Catalogue(puzzle);
  const start = catalogue.contentsOf(from);
  const uncoverings = new Uncoverings(puzzle, catalogue, start, limit);
  const found = uncoverings.from(start, POSITIONS_TO_CHOOSE_FROM);
  if (found.length === 0)
    return uncoverings.isPastLimit
      ? { status: 'too-large', limit }
      : hidden([], { is: 'nothing-to-uncover' });

  const units = likelyUnits(puzzle);
  const ways = promising(found).map((uncovering) => ({
    uncovering,
    tubes: uncoverings.tubesAfter(uncovering),
    restarts: 0,
  }));
  const trials = new Trials(filledIn(puzzle, units), catalogue, start);
  const { uncovering } = bestOf(ways, trials, units, seededRandom(puzzle.write(from)));
  const moves = uncoverings.movesTo(uncovering);
  return hidden(moves, { is: 'uncover', moves, letter: letterOf(uncovering.place) });
}
