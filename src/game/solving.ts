// Asks the solver for what the session is waiting on, and hands the answers in as intents.
import { addDays, localDay } from '../core/calendar';
import type { Puzzle } from '../core/puzzle';
import { isTooGood } from '../core/score';
import { lengthOf, type Answer } from '../core/solution';
import { levelWith } from '../levels/path';
import type { Setup } from '../notation/notation';
import type { Clock } from './platform';
import { dailyName } from './progress';
import { answerOnBoard, wantsAnswer } from './session/board';
import { happened, type Effect } from './session/intents';
import type { Output } from './solver/protocol';
import type { Solver } from './solver/solver';
import type { Task } from './solver/task';
import type { Store } from './store';

/** Follows one task at a time, which keeps it running, and reports its value. */
function follower<T>(): (task: Task<T> | undefined, onDone: (value: T) => void) => void {
  let followed: Task<T> | undefined;
  let leave: (() => void) | undefined;
  return (task, onDone) => {
    if (task === followed) return;
    leave?.();
    followed = task;
    const check = (): void => {
      const state = task?.getState();
      if (state?.status === 'done') onDone(state.value);
    };
    leave = task?.subscribe(check);
    check();
  };
}

export function askSolver({ dispatch, saves }: Store, solver: Solver, clock: Clock): Effect {
  const followAnswer = follower<Answer>();
  const followPar = follower<Answer>();
  const followReview = follower<Output<'review'>>();

  /**
   * Finds whether the puzzle is a daily.
   * A level counts as one only on that day, so that it keeps its name on others.
   */
  async function findDay({ notation }: Puzzle): Promise<void> {
    const today = localDay(new Date(clock.now()));
    const day = levelWith(notation)
      ? (await solver.ask('daily', { day: today })) === notation && today
      : await solver.ask('dayOfDaily', { puzzle: notation, latest: addDays(today, 1) });
    if (day) dispatch({ is: 'dated', notation, day });
  }

  /** Sets aside a saved result that beats par. It must have been edited, and no true win could ever replace it. */
  function dropFalseResults({ puzzle, day }: Setup, answer: Answer): void {
    if (answer.status === 'too-large' || answer.status === 'hidden') return;
    for (const name of day ? [puzzle.notation, dailyName(day)] : [puzzle.notation]) {
      const best = saves.results.get(name);
      if (best && isTooGood(best.moves, lengthOf(answer))) saves.results.setAside(name);
    }
  }

  return (session, events) => {
    const { setup, activity, mode, known } = session;
    const { puzzle } = setup;
    const { position } = session.board;
    if (happened(events, 'opened') && !setup.day && !setup.assignment && !activity.pupil)
      void findDay(puzzle);
    if (happened(events, 'opened', 'dated', 'won')) {
      // Leaving the task first makes it report a known par again, which checks the result that has just been recorded.
      followPar(undefined, () => undefined);
      followPar(solver.answerAt(puzzle, puzzle.start), (answer) => dropFalseResults(setup, answer));
    }
    if (happened(events, 'changed') && known?.answer.status === 'solved') {
      const { solution } = known.answer;
      for (const played of [0n, 1n])
        if (played <= solution.length) solver.rememberRemainder(puzzle, solution, played);
    }
    const isWaiting = wantsAnswer(session) && !answerOnBoard(session);
    followAnswer(isWaiting ? solver.answerAt(puzzle, position) : undefined, (answer) =>
      dispatch({ is: 'answered', notation: puzzle.notation, position, answer }),
    );
    const history = mode.is === 'review' ? mode.history : undefined;
    followReview(
      history && solver.reviewOf(puzzle, history),
      (review) => history && review.ok && dispatch({ is: 'graded', history, grades: review.value }),
    );
  };
}
