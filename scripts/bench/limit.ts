// Solves one puzzle in a process of its own, so that the peak memory is that search's.
import { solve } from '../../src/puzzles/engines';
import { puzzleOf } from '../../src/puzzles/notation';

const { status } = solve(puzzleOf(process.argv[2]));
console.log(status, performance.now(), process.resourceUsage().maxRSS / 1024);
