// Merges the records of an imported file with the player's own. An import only ever adds.
import { startsWith } from '../../core/history';
import { puzzleOf } from '../../notation/notation';
import { saveName } from '../activity';
import type { Progress } from '../progress';
import { classmatesOf, laterPupilKey, shorterWin } from '../pupils';
import type { FirstAttempt, Pupil, SavedGame } from '../storage/format';
import { isFinished, unpackTimeline } from '../storage/games';
import type { Saves } from '../storage/saves';
import {
  attemptOf,
  branchOf,
  changeAttempt,
  changeBranch,
  goesOnFrom,
  historyOf,
  isPlayed,
  type Branch,
  type Timeline,
} from '../timeline';

const isIn = ({ branches }: Timeline, { history }: Branch): boolean =>
  branches.some((branch) => goesOnFrom(branch.history, history));

const goesOnFromGame = (longer: Timeline, shorter: Timeline): boolean =>
  isPlayed(branchOf(shorter)) && goesOnFrom(historyOf(longer), historyOf(shorter));

/** Puts the branches of `other` that `onBoard` lacks in front of it, so that Undo leads back to them. */
function joined(other: Timeline, onBoard: Timeline): Timeline {
  const kept = changeBranch(other, { leftAt: other.cursor }).branches.filter(
    (branch) => !isIn(onBoard, branch),
  );
  const [first, ...rest] = onBoard.branches;
  const branches = [...kept, { ...first, isTakeover: false }, ...rest];
  const timeline = { branches, index: kept.length + onBoard.index, cursor: onBoard.cursor };
  // The same attempt, played further on another device, does not get its clock back.
  const { lapse } = attemptOf(other);
  return lapse && goesOnFromGame(onBoard, other) ? changeAttempt(timeline, { lapse }) : timeline;
}

export function takeGame(saves: Saves, name: string, saved: SavedGame): void {
  const puzzle = puzzleOf(saved.puzzle);
  const theirs = unpackTimeline(puzzle, saved);
  const own = saves.loadGame(name, puzzle);
  if (theirs) saves.saveGame(name, saved, own ? joined(own, theirs) : theirs);
}

/**
 * Different moves are a conflict for the player to settle, unless the file's game is won: its result is imported
 * anyway.
 */
export function mergeGame(saves: Saves, name: string, saved: SavedGame): 'taken' | 'left' | 'conflict' {
  const puzzle = puzzleOf(saved.puzzle);
  const theirs = unpackTimeline(puzzle, saved);
  const own = saves.loadGame(name, puzzle);
  if (!theirs || (own && theirs.branches.every((branch) => isIn(own, branch)))) return 'left';
  if (!own || own.branches.every((branch) => isIn(theirs, branch)) || goesOnFromGame(theirs, own))
    takeGame(saves, name, saved);
  else if (goesOnFromGame(own, theirs))
    saves.saveGame(name, saves.games.get(name) ?? saved, joined(theirs, own));
  else return isFinished(saved) ? 'left' : 'conflict';
  return 'taken';
}

export function mergeFirstAttempt(theirs: FirstAttempt, own?: FirstAttempt): FirstAttempt {
  if (!own) return theirs;
  const goesOn = theirs.moves.length > own.moves.length && startsWith(theirs.moves, own.moves);
  return goesOn ? { ...theirs, helped: theirs.helped || own.helped } : own;
}

/**
 * Which of this browser's pupils a pupil in the file is: the one with their id or their name. Where a name is missing, the
 * pupil at that computer is taken to be the one at this. Anyone else gets a key of their own.
 */
export function keyForPupil(
  own: Progress,
  file: Pick<Progress, 'pupils'>,
  key: string,
  { id, name }: Pupil,
): string {
  const classmates = classmatesOf(key, own);
  if (classmates.length === 0) return key;
  const same =
    classmates.find(([, pupil]) => id && pupil.id === id) ??
    classmates.find(([, pupil]) => name && pupil.name === name);
  if (same) return same[0];
  const [[seatedKey, seated]] = classmates;
  const isSeatedThere = classmatesOf(key, file)[0][0] === key;
  return isSeatedThere && !(name && seated.name) ? seatedKey : laterPupilKey(key, id ?? 'first');
}

/** The pupil who is at this computer stays there. Says whether anything was new. */
export function mergePupil(saves: Saves, key: string, theirs: Pupil, hasPupils: boolean): boolean {
  return saves.pupils.update(key, (own) => {
    if (!own) return hasPupils ? { ...theirs, seatedAt: 0 } : theirs;
    const answers = { ...own.answers };
    for (const [puzzle, answer] of Object.entries(theirs.answers)) {
      const win = shorterWin(answers[puzzle]?.win, answer?.win);
      // A claim would be handed in instead of the moves that the pupil has made here.
      const hasOwnWork =
        answers[puzzle] !== undefined || saves.games.get(saveName(puzzle, key)) !== undefined;
      answers[puzzle] = {
        win,
        hadHelp: answers[puzzle]?.hadHelp ?? answer?.hadHelp,
        claim: hasOwnWork ? answers[puzzle]?.claim : answer?.claim,
      };
    }
    return {
      ...own,
      name: own.name ?? theirs.name,
      openedAt: Math.min(own.openedAt, theirs.openedAt),
      answers,
    };
  });
}
