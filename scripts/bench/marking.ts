// Marking a class with the built command, from its start to its last row.
import { strictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { seededRandom } from '../../src/core/random';
import { solve } from '../../src/kinds/engines';
import { LEVELS, setupOf } from '../../src/levels/path';
import { MOST_PUZZLES, setupAt } from '../../src/notation/assignment';
import { writeHash } from '../../src/notation/notation';
import { heading, ms, report } from './report';

export async function benchMarking(): Promise<void> {
  const puzzles = LEVELS.slice(0, MOST_PUZZLES).map(setupOf);
  const solutions = puzzles.map(({ puzzle }) => {
    const answer = solve(puzzle);
    return answer.status === 'solved' ? answer.solution.movesAfter(0n, Number(answer.solution.length)) : [];
  });
  const random = seededRandom('marking');

  /** Each pupil finishes about half of the puzzles, and stops part of the way through the rest. */
  function timeFor(pupils: number): number {
    const links = Array.from({ length: pupils }, (_, pupil) => {
      const answers = solutions.map((moves) => ({
        moves: moves.slice(0, random(0, 2 * moves.length)),
        saysImpossible: false,
        isHelped: false,
      }));
      const handIn = {
        name: `Pupil ${pupil}`,
        answers,
        pupil: `id${pupil}`,
        madeAt: Date.UTC(2026, 4, 4) + pupil,
      };
      return writeHash(setupAt({ puzzles, index: 0, handIn }, 0, {}));
    });
    const started = performance.now();
    const { stdout } = spawnSync(process.execPath, ['dist/cli/four-gallons.js', 'mark', '--json'], {
      input: links.join('\n'),
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    const elapsed = performance.now() - started;
    strictEqual(stdout.trim().split('\n').length, pupils * puzzles.length);
    return elapsed;
  }

  heading(`Marking hand-ins of ${puzzles.length} puzzles`);
  const few = timeFor(300);
  const many = timeFor(3000);
  report('3,000 pupils', `${ms(many)}; 300 take ${ms(few)}`, { text: '12 times', isMet: many <= 12 * few });
}
