// A pupil's work on the open assignment.
import { playedHistory } from '../../core/game';
import { hasLeap, movesOf, type History } from '../../core/history';
import type { Move } from '../../core/puzzle';
import { setupAt, type Assignment, type PupilAnswer } from '../../notation/assignment';
import type { Setup } from '../../notation/notation';
import type { Session } from '../session/session';
import { changeAnswer, readAnswer, shorterWin } from './saves/answers';
import { assignmentId, loadGame, makeRoom, nameOfSave, saveName } from './saves/games';

/** Up to the first leap, whose moves no link could hold. */
const listedMoves = (history: History): Move[] =>
  movesOf(hasLeap(history) ? history.filter(({ count }, index) => count === BigInt(index)) : history);

export const noteAssignedHelp = (name: string): void => changeAnswer(name, () => ({ helped: true }));

export function recordAssignedWin({ setup, game: { attempt } }: Session): void {
  const history = playedHistory(attempt);
  if (hasLeap(history)) return;
  changeAnswer(saveName(setup), ({ win, helped }) => ({
    win: shorterWin(win, { moves: movesOf(history), helped: helped || !attempt.wonUnaided }),
    saysImpossible: false,
  }));
}

export function sayImpossible(setup: Setup, saysImpossible: boolean): void {
  changeAnswer(saveName(setup), () => ({ saysImpossible }));
  makeRoom();
}

/** The save of each of an assignment's puzzles. */
export function saveNames(setup: Setup): string[] {
  const assignment = assignmentId(setup);
  return (setup.assignment?.puzzles ?? [setup]).map(({ puzzle }) =>
    nameOfSave({ puzzle: puzzle.notation, assignment }),
  );
}

/** For each puzzle: its shortest win, or else the claim that there is none, or else the moves on its board. */
export const answersSoFar = (setup: Setup, { puzzles }: Assignment): PupilAnswer[] =>
  saveNames(setup).map((name, index) => {
    const { win, helped, saysImpossible } = readAnswer(name);
    if (win) return { moves: win.moves, saysImpossible: false, isHelped: win.helped };
    const moves = saysImpossible
      ? []
      : listedMoves(playedHistory(loadGame(puzzles[index].puzzle, name).attempt));
    return { moves, saysImpossible, isHelped: helped };
  });

/** The next puzzle that is neither won nor called impossible, round from the top. With a `skip` of 0, this one comes first. */
export function nextOpenPuzzle(setup: Setup, assignment: Assignment, skip = 1): Setup | undefined {
  const names = saveNames(setup);
  const next = names
    .map((_, step) => (assignment.index + step + skip) % names.length)
    .find((index) => {
      const { win, saysImpossible } = readAnswer(names[index]);
      return !win && !saysImpossible;
    });
  return next === undefined ? undefined : setupAt(assignment, next, setup.options);
}
