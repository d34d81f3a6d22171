import { beforeEach, expect, test } from 'vitest';
import { puzzleOf } from '../../notation/notation';
import { ManualClock } from '../testing/standIns';
import { runJob } from './jobs';
import { createSolver } from './solver';

let workers;
let answerAt;
let knownAnswer;
let rememberRemainder;
let download;
let clock;

/** Holds each request until the test lets it finish. */
class HeldWorker extends EventTarget {
  requests = [];
  isTerminated = false;

  constructor() {
    super();
    workers.push(this);
  }
  postMessage(request) {
    this.requests.push(request);
  }
  terminate() {
    this.isTerminated = true;
  }
  send(data) {
    this.dispatchEvent(new MessageEvent('message', { data: structuredClone(data) }));
  }
  finish() {
    this.send({ type: 'done', output: runJob(this.requests.at(-1), () => {}) });
  }
}

function watch(puzzle, position = puzzle.start) {
  const task = answerAt(puzzle, position);
  return { task, leave: task.subscribe(() => {}), length: () => task.getState().value?.solution.length };
}

beforeEach(() => {
  workers = [];
  clock = new ManualClock();
  ({ answerAt, knownAnswer, rememberRemainder, download } = createSolver(() => new HeldWorker(), clock));
});

test.each(['3 5 4', 'hanoi=8 pegs=4'])('following the hints of %s takes one search', (notation) => {
  const puzzle = puzzleOf(notation);
  const { task } = watch(puzzle);
  workers[0].finish();
  const { solution } = task.getState().value;
  for (let step = 1n; step <= solution.length; step++)
    expect(watch(puzzle, solution.positionAfter(step)).length()).toBe(solution.length - step);
  expect(workers[0].requests).toHaveLength(1);
});

test('asking whether an answer is known starts no search', () => {
  const puzzle = puzzleOf('3 5 4');
  expect([knownAnswer(puzzle, puzzle.start), workers]).toEqual([undefined, []]);
  watch(puzzle);
  expect(knownAnswer(puzzle, puzzle.start)).toBeUndefined();
  workers[0].finish();
  expect(knownAnswer(puzzle, puzzle.start).solution.length).toBe(6n);
});

test('undoing along a solution takes no search, and its one route counts once', () => {
  const puzzle = puzzleOf('jugs=999999,1000000 goal=500000');
  const { task } = watch(puzzle);
  workers[0].finish();
  const { solution } = task.getState().value;
  rememberRemainder(puzzle, solution, 1000n);
  for (let step = 1000n; step > 950n; step--)
    expect(watch(puzzle, solution.positionAfter(step)).length()).toBe(solution.length - step);
  expect(workers[0].requests).toHaveLength(1);
  expect(knownAnswer(puzzle, puzzle.start)).toBeDefined();
});

test('only the last few answers of megabytes are kept, and they push out no small one', () => {
  const puzzles = [1, 2, 3, 4, 5, 6].map((amount) => puzzleOf(`3 7 ${amount}`));
  for (const [index, puzzle] of puzzles.entries()) {
    watch(puzzle);
    const route = {
      moveByCode: ['TA'],
      codes: new Uint8Array(index ? 2_500_000 : 9),
      checkpoints: [puzzle.start],
    };
    workers[0].send({ type: 'done', output: { status: 'solved', route } });
  }
  const kept = puzzles.map((puzzle) => knownAnswer(puzzle, puzzle.start) !== undefined);
  expect(kept).toEqual([true, false, false, true, true, true]);
});

test('a late answer for a position that was left does not become the new position’s', async () => {
  const puzzle = puzzleOf('3 5 4');
  watch(puzzle).leave();
  await Promise.resolve();
  const later = watch(puzzle, [3, 0]);
  workers[0].finish();
  expect(later.task.getState().status).toBe('working');
  workers[0].finish();
  expect(later.length()).toBe(7n);
});

test('a cancelled search costs its worker, and the next job gets a new one', () => {
  const long = watch(puzzleOf('3 5 4'));
  workers[0].send({ type: 'progress', visited: 5 });
  expect(long.task.getState()).toEqual({ status: 'working', visited: 5 });
  long.task.cancel();
  const next = watch(puzzleOf('hanoi=3'));
  workers[0].send({ type: 'progress', visited: 9 });
  workers[1].finish();
  expect([workers[0].isTerminated, long.task.getState().status, next.length()]).toEqual([
    true,
    'cancelled',
    7n,
  ]);
});

test('a newer job goes before a long search, which then starts again', () => {
  const long = watch(puzzleOf('3 5 4'));
  const hint = watch(puzzleOf('hanoi=3'));
  workers[0].send({ type: 'progress', visited: 5 });
  workers[1].send({ type: 'progress', visited: 1 });
  workers[1].finish();
  expect([hint.length(), long.task.getState()]).toEqual([7n, { status: 'working', visited: 5 }]);
  workers[1].finish();
  expect(long.length()).toBe(6n);
});

test.each([
  ['throws', () => workers[0].dispatchEvent(new Event('error'))],
  ['falls silent', () => clock.advance(10_000)],
])('a worker that %s fails its task, which can be tried again', (_, kill) => {
  const { task, length } = watch(puzzleOf('3 5 4'));
  workers[0].send({ type: 'ready' });
  kill();
  expect([task.getState().status, download.getState()]).toEqual(['failed', 'done']);
  task.retry();
  workers[1].finish();
  expect(length()).toBe(6n);
});

test('a search that is running when the page is suspended goes on afterwards', () => {
  const { length } = watch(puzzleOf('3 5 4'));
  workers[0].send({ type: 'progress', visited: 5 });
  clock.sleep(600_000);
  clock.advance(5000);
  workers[0].finish();
  expect([length(), workers.length]).toEqual([6n, 1]);
});

test('a slow download is waited for, and known to be slow', () => {
  const { task, length } = watch(puzzleOf('3 5 4'));
  clock.advance(900);
  expect(download.getState()).toBe('started');
  clock.advance(600_000);
  expect([task.getState().status, download.getState()]).toEqual(['working', 'slow']);
  workers[0].send({ type: 'ready' });
  clock.advance(9000);
  workers[0].finish();
  expect([length(), download.getState(), workers.length]).toEqual([6n, 'done', 1]);
});

test('a worker that fails before it is ready is a failed download, until a later one comes', () => {
  const { task, length } = watch(puzzleOf('3 5 4'));
  workers[0].dispatchEvent(new Event('error'));
  clock.advance(600_000);
  expect([task.getState().status, download.getState()]).toEqual(['failed', 'failed']);
  task.retry();
  workers[1].send({ type: 'ready' });
  workers[1].finish();
  expect([length(), download.getState()]).toEqual([6n, 'done']);
});
