import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Cost } from '../../src/core/trace';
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

function run(method: 'explore' | 'textbook', by: Cost, notation: string, count: number): Explored {
  const script = fileURLToPath(import.meta.resolve('./exploreChild.js'));
  const args = [script, method, by, notation, String(count)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

const figure = ({ count, cpuMs, megabytes }: Explored): string =>
  `${count.toLocaleString('en')} in ${ms(cpuMs)} and ${megabytes} MB`;

const ROUNDS = 3;
const fastest = (runs: readonly Explored[]): Explored => runs.toSorted((a, b) => a.cpuMs - b.cpuMs)[0];

export async function benchExplore(): Promise<void> {
  heading('explore: positions, CPU time and peak memory');
  const first = run('explore', 'moves', 'hanoi=64', 10);
  report('hanoi=64', figure(first), { text: 'under 100 ms', isMet: first.cpuMs < 100 });

  for (const [by, notation] of [
    ['moves', JUGS],
    ['poured', JUGS],
    ['moves', 'hanoi=13'],
  ] as const) {
    // The two take turns, so that a busy moment of the machine slows both.
    const rounds = Array.from({ length: ROUNDS }, () => ({
      ours: run('explore', by, notation, MILLION),
      textbook: run('textbook', by, notation, MILLION),
    }));
    const ours = fastest(rounds.map((round) => round.ours));
    const textbook = fastest(rounds.map((round) => round.textbook));
    const times = textbook.cpuMs / ours.cpuMs;
    report(
      `${notation} by ${by}`,
      `${figure(ours)}; textbook ${figure(textbook)}: ${times.toFixed(1)} times`,
      {
        text: '4 times',
        isMet: ours.count === MILLION && times >= 4,
      },
    );
  }

  for (const notation of ['jugs=31,37,41,43,47,53,59,61', 'hanoi=64']) {
    const all = run('explore', 'moves', notation, Infinity);
    report(`${notation} to the limit`, `${figure(all)}, then ${all.error}`, {
      text: 'a RangeError within 30 s and 800 MB',
      isMet: all.error.startsWith('RangeError') && all.cpuMs <= 30_000 && all.megabytes <= 800,
    });
  }
}
