// What a pupil can do with their work, beside playing it.

import { hasLeap, movesOf, type History } from '../core/history';
import type { Move } from '../core/puzzle';
import { setupAt, type Assignment, type PupilAnswer } from '../notation/assignment';
import { saveName } from './activity';
import type { Address } from './address';
import { hasHelpedPupil, recordHelp } from './help';
import type { Clock } from './platform';
import { assignmentOf, laterPupilKey, newPupilId, puzzlesSetBy, seatPupil } from './pupils';
import { happened } from './session/intents';
import type { Store } from './store';
import { attemptOf, playedHistory } from './timeline';

export interface Classroom {
  /** For each puzzle of the open assignment: its shortest win, or else the claim, or else the moves on its board. */
  readonly answers: (assignment: Assignment) => PupilAnswer[];
  readonly setName: (name: string) => void;
  /** Goes to a pupil's boards, or without a key to fresh ones for a new pupil. */
  readonly changePupil: (key?: string) => Promise<void>;
  /**
   * A screen is showing these puzzles' pars.
   * Records help for those in the open assignment, or in any set without help.
   */
  readonly noteParsShown: (puzzles: readonly string[]) => void;
}

/** The moves before the first leap. A leap stands for more moves than a link can hold. */
const listedMoves = (history: History): Move[] =>
  movesOf(hasLeap(history) ? history.filter(({ count }, index) => count === BigInt(index)) : history);

export function createClassroom(
  { saves, getState, addEffect }: Store,
  address: Address,
  clock: Clock,
): Classroom {
  const pupilKey = (): string => getState().session.activity.pupil ?? '';

  function answers({ puzzles }: Assignment): PupilAnswer[] {
    const key = pupilKey();
    return puzzles.map(({ puzzle }) => {
      const { win, claim } = saves.pupils.get(key)?.answers[puzzle.notation] ?? {};
      if (win)
        return {
          moves: win.moves,
          saysImpossible: false,
          isHelped: win.helped,
          ranOutOfTime: win.ranOutOfTime,
        };
      const timeline = saves.loadGame(saveName(puzzle.notation, key), puzzle);
      return {
        moves: timeline && !claim ? listedMoves(playedHistory(timeline)) : [],
        saysImpossible: claim !== undefined,
        isHelped: claim?.helped ?? hasHelpedPupil(saves.progress(), key, puzzle.notation),
        ranOutOfTime: (timeline && attemptOf(timeline).lapse === 'ran-out') || undefined,
      };
    });
  }

  async function changePupil(key?: string): Promise<void> {
    const { assignment, options } = getState().session.setup;
    if (!assignment) return;
    const setup = setupAt(assignment, key ? assignment.index : 0, options);
    const id = newPupilId();
    seatPupil(saves, key ?? laterPupilKey(pupilKey(), id), setup, clock.now(), id);
    await address.visit(setup);
  }

  function noteParsShown(shown: readonly string[]): void {
    const { session, progress } = getState();
    const tests = [...progress.pupils.values()].flatMap((pupil) => assignmentOf(pupil) ?? []);
    const open = session.activity.pupil ? [session.setup] : [];
    const hidden = new Set(
      [...tests.filter(({ options }) => options?.help === 'no'), ...open].flatMap(puzzlesSetBy),
    );
    saves.batch(() => {
      for (const puzzle of shown) if (hidden.has(puzzle)) recordHelp(saves, puzzle, clock.now());
    });
  }

  // A classmate's hand-in shows its puzzle's par.
  addEffect(({ setup, activity }, events) => {
    if (happened(events, 'opened') && activity.offersMarks && activity.par === 'always')
      noteParsShown([setup.puzzle.notation]);
  });
  return {
    answers,
    setName: (name) => saves.pupils.update(pupilKey(), (pupil) => pupil && { ...pupil, name }),
    changePupil,
    noteParsShown,
  };
}
