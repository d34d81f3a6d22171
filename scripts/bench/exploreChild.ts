// Takes so many positions from `explore`, in a process of its own so that the peak memory is theirs.
import { PriorityQueue } from '../../src/core/priorityQueue';
import type { Position } from '../../src/core/puzzle';
import { jugsWater } from '../../src/kinds/jugs/estimate';
import { explore } from '../../src/library';
import { puzzleOf } from '../../src/notation/notation';
import type { Explored } from './explore';

const [method, by, notation, wanted] = process.argv.slice(2);

/** The baseline: breadth-first search with string keys and a Map. */
function* textbookByMoves(): Generator<unknown, void> {
  const puzzle = puzzleOf(notation);
  const { start, moves } = puzzle;
  const reached = new Map([[start.join(), start]]);
  for (const position of reached.values()) {
    yield position;
    for (const move of moves) {
      const played = puzzle.play(position, move);
      if (played.ok) reached.set(played.value.join(), played.value);
    }
  }
}

/** And by water poured: Dijkstra's algorithm, with the same keys and a binary heap. */
function* textbookByWater(): Generator<unknown, void> {
  const puzzle = puzzleOf(notation);
  const { start, moves } = puzzle;
  const least = new Map([[start.join(), 0]]);
  const waiting = new PriorityQueue<{ position: Position; poured: number }>((a, b) => a.poured - b.poured);
  waiting.add({ position: start, poured: 0 });
  while (!waiting.isEmpty) {
    const { position, poured } = waiting.take();
    if (least.get(position.join()) !== poured) continue;
    yield position;
    for (const move of moves) {
      const played = puzzle.play(position, move);
      if (!played.ok) continue;
      const key = played.value.join();
      const total = poured + jugsWater.moved(position, played.value);
      if (total >= (least.get(key) ?? Infinity)) continue;
      least.set(key, total);
      waiting.add({ position: played.value, poured: total });
    }
  }
}

const cpuBefore = process.cpuUsage();
const memoryBefore = process.memoryUsage.rss();
const textbook = by === 'poured' ? textbookByWater : textbookByMoves;
const positions =
  method === 'textbook' ? textbook() : explore(notation, { by: by === 'poured' ? by : 'moves' });
let count = 0;
let error = '';
try {
  while (count < Number(wanted) && !positions.next().done) count++;
} catch (thrown) {
  error = String(thrown);
}
const { user, system } = process.cpuUsage(cpuBefore);
const megabytes = Math.round((process.resourceUsage().maxRSS * 1024 - memoryBefore) / 2 ** 20);
const explored: Explored = { count, error, cpuMs: (user + system) / 1000, megabytes };
console.log(JSON.stringify(explored));
