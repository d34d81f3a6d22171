import type { OnProgress } from '../../core/engine';
import { exploreGraph } from '../../core/graph';
import { lastStep } from '../../core/history';
import { invent } from '../../core/invent';
import { seededRandom } from '../../core/random';
import { lastWinnable, reviewGame } from '../../core/review';
import { parOf } from '../../core/score';
import { dailyNotation, dayOfDaily } from '../../daily/daily';
import { dialectFor } from '../../kinds/dialects';
import { engineFor, sharedSolver, solve } from '../../kinds/engines';
import { commonestMistake } from '../../marking/mistake';
import { puzzleOf } from '../../notation/notation';
import { readTranscript } from '../../reader/read';
import type { Input, JobName, Output, Request } from './protocol';

const MOST_POSITIONS_PER_PAR = 500_000;

const JOBS: { [J in JobName]: (input: Input<J>, onProgress: OnProgress) => Output<J> | Promise<Output<J>> } =
  {
    solve(input, onProgress) {
      const puzzle = puzzleOf(input.puzzle);
      return engineFor(puzzle.kind).solverFor(puzzle)(input.from, onProgress);
    },
    lastWinnable: ({ puzzle, positions }, onProgress) =>
      lastWinnable(positions, sharedSolver(puzzleOf(puzzle), onProgress)),
    review: ({ puzzle, history }, onProgress) =>
      reviewGame(history, sharedSolver(puzzleOf(puzzle), onProgress)),
    mistake: ({ attempts }, onProgress) =>
      commonestMistake(attempts, (puzzle) => sharedSolver(puzzleOf(puzzle), onProgress)),
    graph: ({ puzzle }) => exploreGraph(puzzleOf(puzzle)),
    census(input, onProgress) {
      const puzzle = puzzleOf(input.puzzle);
      return engineFor(puzzle.kind).census(puzzle, onProgress);
    },
    distanceFromStart(input, onProgress) {
      const puzzle = puzzleOf(input.puzzle);
      return engineFor(puzzle.kind).distanceFromStart(puzzle, input.to, onProgress);
    },
    plan(input, onProgress) {
      const puzzle = puzzleOf(input.puzzle);
      const answer = solve(puzzle, input.from, onProgress);
      return answer.status === 'solved' ? engineFor(puzzle.kind).plan?.(puzzle, answer.solution) : undefined;
    },
    read(input, onProgress) {
      const puzzle = puzzleOf(input.puzzle);
      let pieces = 0;
      const transcript = readTranscript(puzzle, dialectFor(puzzle.kind), input.text, () =>
        onProgress(++pieces),
      );
      // A verdict needs only the ends, and every step between would hold the page up as it arrived.
      const readings = transcript.readings.map(({ history, ...rest }) => ({
        ...rest,
        history: [history[0], lastStep(history)],
      }));
      return { ...transcript, readings };
    },
    nearest(input, onProgress) {
      const puzzle = puzzleOf(input.puzzle);
      return engineFor(puzzle.kind).nearest?.(puzzle, onProgress)?.notation;
    },
    nearestByExtra(input, onProgress) {
      const puzzle = puzzleOf(input.puzzle);
      return engineFor(puzzle.kind).nearestByExtra?.(puzzle, onProgress)?.notation;
    },
    pars: ({ puzzles }, onProgress) =>
      puzzles.map((notation) => {
        const puzzle = puzzleOf(notation);
        return parOf(sharedSolver(puzzle, onProgress)(puzzle.start, MOST_POSITIONS_PER_PAR));
      }),
    async screenshot(pixels) {
      const { readScreenshot } = await import('../../kinds/screenshots');
      return { reading: readScreenshot(pixels) };
    },
    daily: ({ day }) => dailyNotation(day),
    dayOfDaily: ({ puzzle, latest }) => dayOfDaily(puzzle, latest),
    surprise: ({ kind, difficulty, seed }, onProgress) =>
      invent(engineFor(kind), seededRandom(seed), difficulty, onProgress)?.notation,
  };

export const runJob = <J extends JobName>(
  { job, input }: Request<J>,
  onProgress: OnProgress,
): Output<J> | Promise<Output<J>> => JOBS[job](input, onProgress);
