// The screenshot reader, on drawings of made-up games.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { readScreenshot } from '../../src/kinds/tubes/screenshot';
import { drawScreenshot, notationOfReading } from '../../src/kinds/tubes/screenshot/testing';
import { heading, ms, percentile, report } from './report';
import type { Read } from './screenshotChild';

const TIMED = 20;
const JUDGED = 300;

async function benchSpeed(): Promise<void> {
  const script = fileURLToPath(import.meta.resolve('./screenshotChild.js'));
  const reads: Read[] = [];
  for (let seed = 0; seed < TIMED; seed++) {
    const { width, height, data } = (await drawScreenshot(`timed ${seed}`, { side: 1080, screen: 'phone' }))
      .pixels;
    // A shell between them keeps this process's size out of the child's peak memory.
    const command = `"${process.execPath}" "${script}" ${width} ${height}; :`;
    reads.push(
      JSON.parse(execFileSync('sh', ['-c', command], { input: Uint8Array.from(data), encoding: 'utf8' })),
    );
  }
  const times = reads.map(({ elapsed }) => elapsed);
  const megabytes = Math.max(...reads.map((read) => read.megabytes));
  report(
    `${TIMED} looks at 1080×2400, each in a new process`,
    `median ${ms(percentile(times, 0.5))}, slowest ${ms(Math.max(...times))}; at most ${megabytes} MB`,
    { text: '500 ms and 200 MB', isMet: percentile(times, 0.5) < 500 && megabytes < 200 },
  );
}

async function benchAccuracy(): Promise<void> {
  const outcomes = [];
  for (let seed = 0; seed < JUDGED; seed++) {
    const { pixels, puzzle } = await drawScreenshot(`judged ${seed}`);
    const reading = readScreenshot(pixels);
    outcomes.push({ isRight: reading && notationOfReading(reading) === puzzle, isSure: reading?.isSure });
  }
  const right = outcomes.filter(({ isRight }) => isRight);
  const misread = outcomes.filter(({ isRight, isSure }) => isSure && !isRight);
  report(
    `${JUDGED} random looks, 400 to 720 pixels on the shorter side, half of them JPEG`,
    `${right.length} right, ${right.filter(({ isSure }) => isSure).length} of them sure; ${misread.length} wrong and sure`,
    { text: 'none wrong and sure', isMet: misread.length === 0 },
  );
}

export async function benchScreenshot(): Promise<void> {
  heading('Reading a screenshot');
  await benchSpeed();
  await benchAccuracy();
}
