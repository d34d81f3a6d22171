import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { heading, ms, report } from './report';

export interface Explored {
  readonly count: number;
  readonly error: string;
  readonly cpuMs: number;
  /** Peak memory, beyond what the process had at its start. */
  readonly megabytes: number;
}

const JUGS = 'jugs=997,1009,1013 goal=1';
const MILLION = 1_000_000;

function run(method: 'moves' | 'poured' | 'textbook', notation: string, count: number): Explored {
  const script = fileURLToPath(import.meta.resolve('./exploreChild.js'));
  const args = [script, method, notation, String(count)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

const figure = ({ count, cpuMs, megabytes }: Explored): string =>
  `${count.toLocaleString('en')} in ${ms(cpuMs)} and ${megabytes} MB`;

export async function benchExplore(): Promise<void> {
  heading('explore: positions, CPU time and peak memory');
  const first = run('moves', 'hanoi=64', 10);
  report('hanoi=64', figure(first), { text: 'under 100 ms', isMet: first.cpuMs < 100 });

  for (const [by, notation] of [
    ['moves', JUGS],
    ['poured', JUGS],
    ['moves', 'hanoi=13'],
  ] as const) {
    const [quarter, whole] = [MILLION / 4, MILLION].map((count) => run(by, notation, count));
    report(`${notation} by ${by}`, `${figure(quarter)}; ${figure(whole)}`, {
      text: 'four times the positions in under six times the time and memory',
      isMet:
        whole.count === MILLION && whole.cpuMs < 6 * quarter.cpuMs && whole.megabytes < 6 * quarter.megabytes,
    });
    if (by === 'moves') report('the same by a textbook search', figure(run('textbook', notation, MILLION)));
  }

  for (const notation of ['jugs=31,37,41,43,47,53,59,61', 'hanoi=64']) {
    const all = run('moves', notation, Infinity);
    report(`${notation} to the limit`, `${figure(all)}, then ${all.error}`, {
      text: 'a RangeError',
      isMet: all.error.startsWith('RangeError'),
    });
  }
}
