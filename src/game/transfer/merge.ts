// How the records of an imported file meet the player's own. An import only ever adds.
import { puzzleOf } from '../../notation/notation';
import { saveName } from '../activity';
import { classmatesOf, laterPupilKey, shorterWin } from '../pupils';
import { startsWith } from '../rewards';
import type { FirstAttempt, Pupil, SavedGame } from '../storage/format';
import { isFinished, unpackTimeline } from '../storage/games';
import type { Saves } from '../storage/saves';
import { branchOf, goesOnFrom, historyOf, isPlayed, type Branch, type Timeline } from '../timeline';

const isIn = ({ branches }: Timeline, { history }: Branch): boolean =>
  branches.some((branch) => goesOnFrom(branch.history, history));

/** Puts the file's game on the board. Those of the player's own moves that it lacks go before it, within Undo's reach. */
export function takeGame(saves: Saves, name: string, saved: SavedGame): void {
  const puzzle = puzzleOf(saved.puzzle);
  const theirs = unpackTimeline(puzzle, saved);
  if (!theirs) return;
  const own = saves.loadGame(name, puzzle);
  const kept = (own?.branches ?? [])
    .map((branch, index) => (index === own?.index ? { ...branch, leftAt: own.cursor } : branch))
    .filter((branch) => !isIn(theirs, branch));
  const [first, ...rest] = theirs.branches;
  const branches = [...kept, { ...first, isTakeover: false }, ...rest];
  saves.saveGame(name, saved, { branches, index: kept.length + theirs.index, cursor: theirs.cursor });
}

/** A rival is left for the player to choose. A game that the file has won is no rival, since its result says it all. */
export function mergeGame(saves: Saves, name: string, saved: SavedGame): 'taken' | 'left' | 'rival' {
  const puzzle = puzzleOf(saved.puzzle);
  const theirs = unpackTimeline(puzzle, saved);
  const own = saves.loadGame(name, puzzle);
  if (!theirs || (own && theirs.branches.every((branch) => isIn(own, branch)))) return 'left';
  const goesOn =
    !own ||
    own.branches.every((branch) => isIn(theirs, branch)) ||
    (isPlayed(branchOf(own)) && goesOnFrom(historyOf(theirs), historyOf(own)));
  const isOutrun = !goesOn && isPlayed(branchOf(theirs)) && goesOnFrom(historyOf(own), historyOf(theirs));
  if (!goesOn) return isOutrun || isFinished(saved) ? 'left' : 'rival';
  takeGame(saves, name, saved);
  return 'taken';
}

export function mergeFirstAttempt(theirs: FirstAttempt, own?: FirstAttempt): FirstAttempt {
  if (!own) return theirs;
  const goesOn = theirs.moves.length > own.moves.length && startsWith(theirs.moves, own.moves);
  return goesOn ? { ...theirs, helped: theirs.helped || own.helped } : own;
}

/** The first pupil of every browser has the same key. Where their names differ, the file's gets a key of their own. */
export function keyForPupil(saves: Saves, key: string, { id, name }: Pupil): string {
  const same = classmatesOf(key, saves.progress()).find(([, pupil]) => id && pupil.id === id);
  if (same) return same[0];
  const ownName = saves.pupils.get(key)?.name;
  return id && name && ownName && ownName !== name ? laterPupilKey(key, id) : key;
}

/** The pupil who is at this computer stays there. Says whether anything was new. */
export function mergePupil(saves: Saves, key: string, theirs: Pupil, hasPupils: boolean): boolean {
  return saves.pupils.update(key, (own) => {
    if (!own) return hasPupils ? { ...theirs, seatedAt: 0 } : theirs;
    const answers = { ...own.answers };
    for (const [puzzle, answer] of Object.entries(theirs.answers)) {
      const win = shorterWin(answers[puzzle]?.win, answer?.win);
      // A claim would be handed in instead of the moves that the pupil has made here.
      const isTakenBack =
        answers[puzzle] !== undefined || saves.games.get(saveName(puzzle, key)) !== undefined;
      answers[puzzle] = { win, claim: isTakenBack ? answers[puzzle]?.claim : answer?.claim };
    }
    return {
      ...own,
      name: own.name ?? theirs.name,
      openedAt: Math.min(own.openedAt, theirs.openedAt),
      answers,
    };
  });
}
