// Frozen. Which of several shortest routes is found decides whether a draw is kept, so even the order of moves counts.

export type Random = (least: number, most: number) => number;

export interface Draw {
  readonly notation: string;
  /** A shortest solution, each move as the digits of its two places. Empty where it is longer than `most`. */
  readonly findRoute: (most: number) => string[];
}

/** A position is packed into a key: five bits for each jug's amount, or two for each disc's peg. */
type Moves = (key: number, visit: (next: number, from: number, to: number) => void) => void;

const pack = (position: readonly number[], bits: number): number =>
  position.reduceRight((key, digit) => (key << bits) | digit, 0);

/** Breadth first, to the first key that `isLast` accepts. Gives each key's distance plus one, and its parent. */
function explore(
  start: number,
  moves: Moves,
  isLast: (key: number) => boolean,
  most: number,
): { depths: Uint8Array; parents: Uint16Array; last?: number } {
  const depths = new Uint8Array(2 ** 15);
  const parents = new Uint16Array(2 ** 15);
  const queue = [start];
  depths[start] = 1;
  for (const key of queue) {
    if (isLast(key)) return { depths, parents, last: key };
    if (depths[key] > most) continue;
    moves(key, (next) => {
      if (depths[next]) return;
      depths[next] = depths[key] + 1;
      parents[next] = key;
      queue.push(next);
    });
  }
  return { depths, parents };
}

function firstMove(moves: Moves, key: number, accepts: (next: number) => boolean): readonly [string, number] {
  const found: [string, number][] = [];
  moves(key, (next, from, to) => accepts(next) && found.push([`${from}${to}`, next]));
  return found[0];
}

/** Place 0 is the tap and the drain, and the jugs follow. */
const amountIn = (key: number, place: number): number => ((key << 5) >> (5 * place)) & 31;
const unitOf = (place: number): number => (1 << (5 * place)) >> 5;

function jugDraw(
  capacities: number[],
  goal: string,
  isSolved: (key: number) => boolean,
  start?: number[],
): Draw {
  const moves: Moves = (key, visit) => {
    for (let from = start ? 1 : 0; from <= capacities.length; from++) {
      for (let to = start ? 1 : 0; to <= capacities.length; to++) {
        const poured = Math.min(
          from ? amountIn(key, from) : 31,
          to ? capacities[to - 1] - amountIn(key, to) : 31,
        );
        if (from !== to) visit(key + poured * (unitOf(to) - unitOf(from)), from, to);
      }
    }
  };
  return {
    notation: `jugs=${capacities.join()} goal=${goal}${start ? ` start=${start.join()} tap=no` : ''}`,
    findRoute(most) {
      const { depths, parents, last } = explore(pack(start ?? [], 5), moves, isSolved, most);
      const routeTo = (key: number): string[] =>
        depths[key] > 1
          ? [...routeTo(parents[key]), firstMove(moves, parents[key], (next) => next === key)[0]]
          : [];
      return last === undefined ? [] : routeTo(last);
    },
  };
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Different sizes with no common factor, smallest first, so no two draws are one puzzle reordered or scaled. */
function drawCapacities(random: Random, jugs: number, largest: number): number[] {
  for (;;) {
    const capacities = Array.from({ length: jugs }, () => random(2, largest)).toSorted((a, b) => a - b);
    if (new Set(capacities).size === jugs && capacities.reduce(gcd) === 1) return capacities;
  }
}

export function drawJugs(random: Random): Draw {
  const family = (['one amount', 'two amounts', 'no tap'] as const)[random(0, 2)];
  if (family === 'two amounts') {
    const capacities = drawCapacities(random, 3, 17);
    const b = random(1, capacities[1] - 1);
    const c = random(1, capacities[2] - 1);
    return jugDraw(capacities, `B${b},C${c}`, (key) => amountIn(key, 2) === b && amountIn(key, 3) === c);
  }
  const hasTap = family === 'one amount';
  const capacities = hasTap
    ? drawCapacities(random, random(2, 3), 19)
    : drawCapacities(random, 3, 24).toReversed();
  const amount = random(1, Math.max(...capacities) - 1);
  const isSolved = (key: number): boolean => capacities.some((_, jug) => amountIn(key, jug + 1) === amount);
  return jugDraw(capacities, String(amount), isSolved, hasTap ? undefined : [capacities[0], 0, 0]);
}

/** Walks from the start towards the goal, always by the first pair of pegs that leads nearer. */
function hanoiRoute(pegs: number, start: number[], goal: number[], most: number): string[] {
  const moves: Moves = (key, visit) => {
    for (let peg = 0; peg < pegs; peg++) {
      for (let other = peg + 1; other < pegs; other++) {
        for (let shift = 0; shift < 2 * start.length; shift += 2) {
          const from = (key >> shift) & 3;
          if (from !== peg && from !== other) continue;
          visit(key ^ ((peg ^ other) << shift), from, peg + other - from);
          break;
        }
      }
    }
  };
  const origin = pack(start, 2);
  const { depths } = explore(pack(goal, 2), moves, (key) => key === origin, most);
  function routeFrom(key: number): string[] {
    if (depths[key] <= 1) return [];
    const [move, next] = firstMove(moves, key, (each) => depths[each] === depths[key] - 1);
    return [move, ...routeFrom(next)];
  }
  return routeFrom(origin);
}

function layoutField(key: string, position: readonly number[], usualPeg: number): string {
  const letters = position.map((peg) => 'ABCD'[peg]).join('');
  if (position.some((peg) => peg !== position[0])) return ` ${key}=${letters}`;
  return position[0] === usualPeg ? '' : ` ${key}=${letters[0]}`;
}

export function drawHanoi(random: Random): Draw {
  const pegs = random(3, 4);
  const discs = random(pegs + 1, pegs + 2);
  const scramble = (): number[] => Array.from({ length: discs }, () => random(0, pegs - 1));
  const start = scramble();
  const goal = random(0, 1) ? scramble() : start.map(() => pegs - 1);
  return {
    notation: `hanoi=${discs}${pegs === 4 ? ' pegs=4' : ''}${layoutField('start', start, 0)}${layoutField('goal', goal, pegs - 1)}`,
    findRoute: (most) => hanoiRoute(pegs, start, goal, most),
  };
}
