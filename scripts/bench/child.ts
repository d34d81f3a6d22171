// Solves the puzzles named in its arguments, in a process of its own so that the peak memory is theirs.
import { lastStep } from '../../src/core/history';
import { unwrap } from '../../src/core/result';
import { solve } from '../../src/kinds/engines';
import { sweepAlone } from '../../src/kinds/jugs/engine/sweep';
import { JugPuzzle } from '../../src/kinds/jugs/rules';
import { readNotation } from '../../src/notation/notation';
import type { Run, Solved } from './isolated';

const [method, ...notations] = process.argv.slice(2);

function outcomeOf(notation: string): Solved['outcome'] {
  const link = unwrap(readNotation(notation));
  if (!link.puzzle) throw new Error('Expected a puzzle, not a date.');
  const { puzzle, history } = link;
  const from = history ? lastStep(history).position : puzzle.start;
  if (method === 'sweep' && puzzle instanceof JugPuzzle) {
    const result = sweepAlone(puzzle, from, puzzle.goal);
    return result.is === 'found' ? result.route.codes.length : result.is;
  }
  const answer = solve(puzzle, from);
  return answer.status === 'solved' ? Number(answer.solution.length) : answer.status;
}

const solved = notations.map((notation) => {
  const started = performance.now();
  return { outcome: outcomeOf(notation), elapsed: performance.now() - started };
});
const run: Run = { solved, megabytes: Math.round(process.resourceUsage().maxRSS / 1024) };
console.log(JSON.stringify(run));
