// Asks the solver for what the session is waiting on, and hands the answers in as intents.
import { addDays, localDay } from '../../core/calendar';
import type { History } from '../../core/history';
import type { Puzzle } from '../../core/puzzle';
import { lengthOf, type Answer } from '../../core/solution';
import { levelWith } from '../../levels/path';
import { isAssigned } from '../../notation/assignment';
import type { Setup } from '../../notation/notation';
import { answerOnBoard, wantsAnswer } from '../session/board';
import type { Session } from '../session/session';
import { answerAt, rememberRemainder } from '../solver/answers';
import type { Output } from '../solver/protocol';
import { ask, taskFor, type Task } from '../solver/task';
import { prepareEndless } from './endless';
import { dailyName, dropResultBelow } from './results';
import { dispatch, happened, type Effect } from './session';

const reviews = new WeakMap<History, Task<Output<'review'>>>();

export function reviewOf(puzzle: Puzzle, history: History): Task<Output<'review'>> {
  const task = reviews.get(history) ?? taskFor('review', { puzzle: puzzle.notation, history });
  reviews.set(history, task);
  return task;
}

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

/** A level is a daily only on the day itself, or it would lose its name for a year. */
async function findDay({ notation }: Puzzle): Promise<void> {
  const today = localDay(new Date());
  const day = levelWith(notation)
    ? (await ask('daily', { day: today })) === notation && today
    : await ask('dayOfDaily', { puzzle: notation, latest: addDays(today, 1) });
  if (day) dispatch({ is: 'dated', notation, day });
}

const isWaiting = (session: Session): boolean => wantsAnswer(session) && !answerOnBoard(session);

function dropResultsBelow({ puzzle, day }: Setup, answer: Answer): void {
  if (answer.status === 'too-large') return;
  for (const name of day ? [puzzle.notation, dailyName(day)] : [puzzle.notation])
    dropResultBelow(name, lengthOf(answer));
}

export function connectSolver(): Effect {
  const followAnswer = follower<Answer>();
  const followPar = follower<Answer>();
  const followReview = follower<Output<'review'>>();
  return (session, events) => {
    const { setup, mode, known } = session;
    const { puzzle } = setup;
    const { position } = session.board;
    if (happened(events, 'opened') && !setup.day && !isAssigned(setup)) void findDay(puzzle);
    // An edited result below par would hide every true win, as the better of two stays.
    if (happened(events, 'opened', 'dated', 'won')) {
      followPar(undefined, () => undefined);
      followPar(answerAt(puzzle, puzzle.start), (answer) => dropResultsBelow(setup, answer));
    }
    if (happened(events, 'opened') && setup.options?.endless)
      void prepareEndless(puzzle.kind, setup.options.endless);
    if (happened(events, 'changed') && known?.answer.status === 'solved') {
      const { solution } = known.answer;
      for (const played of [0n, 1n])
        if (played <= solution.length) rememberRemainder(puzzle, solution, played);
    }
    followAnswer(isWaiting(session) ? answerAt(puzzle, position) : undefined, (answer) =>
      dispatch({ is: 'answered', notation: puzzle.notation, position, answer }),
    );
    const history = mode.is === 'review' ? mode.history : undefined;
    followReview(
      history && reviewOf(puzzle, history),
      (review) => history && review.ok && dispatch({ is: 'graded', history, grades: review.value }),
    );
  };
}
