// Takes so many positions from `explore`, in a process of its own so that the peak memory is theirs.
import { explore } from '../../src/library';
import { puzzleOf } from '../../src/notation/notation';
import type { Explored } from './explore';

const [method, notation, wanted] = process.argv.slice(2);

/** The baseline: breadth-first search with string keys and a Map. */
function* textbookExplore(): Generator<unknown, void> {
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

const [cpuBefore, memoryBefore] = [process.cpuUsage(), process.memoryUsage.rss()];
const positions =
  method === 'textbook'
    ? textbookExplore()
    : explore(notation, { by: method === 'poured' ? method : 'moves' });
let [count, error] = [0, ''];
try {
  while (count < Number(wanted) && !positions.next().done) count++;
} catch (thrown) {
  error = String(thrown);
}
const { user, system } = process.cpuUsage(cpuBefore);
const megabytes = Math.round((process.resourceUsage().maxRSS * 1024 - memoryBefore) / 2 ** 20);
const explored: Explored = { count, error, cpuMs: (user + system) / 1000, megabytes };
console.log(JSON.stringify(explored));
