import { answerOnBoard } from './board';
import { newReplay } from './helpModes';
import { andThen, outcome, type Outcome, type ReplayIntent } from './intents';
import type { Replay, Session } from './session';

/** Goes to a step, or the nearest that there is. */
function seek(session: Session, shown: Replay, target: bigint, keepsPlaying = false): Outcome {
  const length = shown.solution?.length ?? 0n;
  const step = target < 0n ? 0n : target > length ? length : target;
  const mode = { ...shown, step, isPlaying: keepsPlaying && step < length };
  if (step === shown.step) return outcome({ ...session, mode });
  const panel = session.panel?.is === 'recursion' ? { is: session.panel.is } : session.panel;
  return outcome({ ...session, mode, panel }, { is: 'stepped' });
}

/** Gives a waiting replay its solution, once the solver has answered. */
export function withReplayLoaded(session: Session): Session {
  const { mode } = session;
  if (mode.is !== 'replay' || mode.solution) return session;
  const answer = answerOnBoard(session);
  if (answer?.status !== 'solved') return session;
  const { solution } = answer;
  return { ...session, mode: { ...mode, solution, isPlaying: mode.isPlaying && solution.length > 0n } };
}

export function replay(session: Session, intent: ReplayIntent): Outcome {
  const { mode } = session;
  if (mode.is === 'hint' && intent.is === 'seek') {
    const opened = withReplayLoaded({ ...session, mode: newReplay(session.timeline.cursor) });
    return replay({ ...opened, putDownCount: session.putDownCount + 1 }, intent);
  }
  if (mode.is !== 'replay') return outcome(session);
  switch (intent.is) {
    case 'seek':
      return seek(session, mode, intent.step);
    case 'seek-call':
      return andThen(seek(session, mode, intent.step), (next) =>
        outcome({ ...next, panel: { is: 'recursion', turns: intent.turns } }),
      );
    case 'step':
      return seek(session, mode, mode.step + intent.by);
    case 'advance':
      return mode.isPlaying ? seek(session, mode, mode.step + 1n, true) : outcome(session);
    case 'pause':
      return outcome({ ...session, mode: { ...mode, isPlaying: false } });
    case 'play-or-pause':
      return seek(session, mode, mode.step === mode.solution?.length ? 0n : mode.step, !mode.isPlaying);
    case 'replay-from-start':
      return outcome({ ...session, mode: newReplay(0, mode.speed) });
    case 'set-speed':
      return outcome({ ...session, mode: { ...mode, speed: intent.speed } });
  }
}
