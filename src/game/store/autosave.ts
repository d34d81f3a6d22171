// Keeps the player's own game, its result and a daily's first attempt, and follows what other tabs save.
import * as v from 'valibot';
import {
  amend,
  currentStep,
  hasMoves,
  hasStandingHelp,
  isSamePlay,
  restart,
  withHelp,
  type Game,
} from '../../core/game';
import { RIGHT_CALL, type Best } from '../../core/score';
import { isAssigned } from '../../notation/assignment';
import { writeLink, type Setup } from '../../notation/notation';
import { isWon } from '../session/board';
import { remainingMs } from '../session/clock';
import type { GameEvent } from '../session/intents';
import { ownGame, type Session } from '../session/session';
import { noteAssignedHelp, recordAssignedWin, saveNames } from './assignment';
import { dailyName, hasResult, recordResults, useFirstWin } from './results';
import { ANSWERS, refreshAnswers } from './saves/answers';
import { noteDaily } from './saves/dailies';
import { packGame, parseJson, SavedGame } from './saves/format';
import {
  assignmentId,
  clearHelp,
  gameKey,
  HELPED_KEY,
  loadGame,
  makeRoom,
  markHelped,
  readGame,
  saveName,
  writeGame,
} from './saves/games';
import { onChangeElsewhere, retryWrites, writeText } from './saves/storage';
import { dispatch, happened, useSession, type Effect } from './session';

/** What a puzzle opens with. A daily begins afresh where its puzzle was won on another occasion. */
export function savedGameOf(setup: Setup): Game {
  const { puzzle, day } = setup;
  const game = loadGame(puzzle, saveName(setup));
  if (isAssigned(setup)) return game;
  const isOldWin = day && !hasResult(dailyName(day)) && puzzle.isSolved(currentStep(game.attempt).position);
  return isOldWin ? { attempt: { ...restart(puzzle, game).attempt, isRetry: false } } : game;
}

/** The save that a session should show. Where none has moves, its own stand, and only help can be new. */
function newestGame(session: Session): Game {
  const own = ownGame(session);
  const saved = hasMoves(own)
    ? loadGame(session.setup.puzzle, saveName(session.setup))
    : savedGameOf(session.setup);
  if (hasMoves(saved)) return saved;
  return hasStandingHelp(saved.attempt) ? withHelp(own) : own;
}

export function followSave(): void {
  const session = useSession.getState();
  refreshAnswers();
  if (session.opening > 0 && !session.setup.assignment?.handIn)
    dispatch({ is: 'follow-save', notation: session.setup.puzzle.notation, saved: newestGame(session) });
}

/** For help that is given away from the board, as in a printed answer key. It counts in the open assignment, for its puzzles. */
export function noteHelp(notations: readonly string[]): void {
  const { setup } = useSession.getState();
  const assigned = isAssigned(setup) && !setup.assignment?.handIn ? saveNames(setup) : [];
  const names = notations.map(
    (notation) => assigned.find((name) => name.endsWith(`/${notation}`)) ?? notation,
  );
  markHelped(names);
  names.filter((name) => assigned.includes(name)).forEach(noteAssignedHelp);
  makeRoom();
  followSave();
}

function resultOf(session: Session): Best {
  const { attempt } = session.game;
  const moves = currentStep(attempt).count;
  if (!attempt.wonUnaided) return { moves };
  // The clock pauses for help, so only an unaided time says anything.
  const wasTimed = attempt.elapsedMs > 0 && remainingMs(session) !== undefined;
  return { moves, unaidedMoves: moves, fastestMs: wasTimed ? Math.round(attempt.elapsedMs) : undefined };
}

function recordWin({ puzzle, day }: Setup, result: Best): void {
  const isFirst = !hasResult(puzzle.notation);
  const names = day ? [puzzle.notation, dailyName(day)] : [puzzle.notation];
  recordResults(names.map((name) => [name, result]));
  if (isFirst) useFirstWin.setState(puzzle.notation, true);
}

function saveGame({ setup, game }: Session, isPlayed: boolean): void {
  const { puzzle, day, options } = setup;
  const playedAt = (!isPlayed && readGame(saveName(setup))?.playedAt) || Date.now();
  const link = (options ?? setup.assignment) && writeLink(setup);
  writeGame({ ...packGame(puzzle, game, playedAt), day, link, assignment: assignmentId(setup) });
}

function saveAssigned(session: Session, events: readonly GameEvent[]): void {
  if (hasMoves(session.game) && happened(events, 'changed', 'helped', 'timed'))
    saveGame(session, happened(events, 'changed'));
  if (!happened(events, 'won')) return;
  recordAssignedWin(session);
  clearHelp(saveName(session.setup));
}

function saveProgress(session: Session, events: readonly GameEvent[], before: Session): void {
  if (isAssigned(session.setup)) return saveAssigned(session, events);
  const { setup, game, mode, wonHistory } = session;
  const { puzzle, day } = setup;
  const { attempt } = game;
  const isWonHere = attempt.history === wonHistory;
  if (day && !hasResult(dailyName(day)) && hasMoves(game) && (attempt.wonUnaided === undefined || isWonHere))
    noteDaily(day, attempt.isHelped, { before: before.game.attempt, after: attempt });
  // The worker may find that this is a daily only after it has been won.
  if (isWonHere && isWon(session) && happened(events, 'won', 'dated')) recordWin(setup, resultOf(session));
  if (mode.is === 'called' && happened(events, 'called'))
    recordWin(setup, { moves: RIGHT_CALL, unaidedMoves: mode.isUnaided ? RIGHT_CALL : undefined });
  if (happened(events, 'won', 'called')) clearHelp(puzzle.notation);
  if (hasMoves(game) && happened(events, 'changed', 'helped', 'timed'))
    saveGame(session, happened(events, 'changed'));
}

const autosave: Effect = (session, events, before) => {
  const { setup } = session;
  const { puzzle, day } = setup;
  if (setup.assignment?.handIn || !happened(events, 'changed', 'helped', 'timed', 'won', 'dated')) return;
  if (happened(events, 'helped')) {
    markHelped([saveName(setup)]);
    if (isAssigned(setup)) noteAssignedHelp(saveName(setup));
    else if (day && !hasResult(dailyName(day))) noteDaily(day, true);
  }
  if (!session.isGuest && !before.isGuest && !happened(events, 'opened', 'followed')) {
    // The news of another tab's write can come late, so each write here looks first.
    const saved = newestGame(before);
    if (!isSamePlay(saved, before.game))
      dispatch({ is: 'follow-save', notation: puzzle.notation, saved, isLate: happened(events, 'changed') });
    else if (happened(events, 'won') && hasStandingHelp(saved.attempt) && !before.game.attempt.isHelped) {
      // So can the news of its help.
      const game = amend(session.game, { isHelped: true, hasWonSinceHelp: true, wonUnaided: false });
      saveProgress({ ...session, game }, events, before);
      followSave();
    } else saveProgress(session, events, before);
  }
  makeRoom();
};

/** Tabs see each other's writes a moment late, so a tick of the clock here can land on top of a move there. */
function restoreIfTickedOver(name: string, text: string | null): void {
  const theirs = v.safeParse(SavedGame, parseJson(text ?? ''));
  const isTicking = useSession.getState().runningSince !== undefined;
  if (isTicking && theirs.success && theirs.output.playedAt > (readGame(name)?.playedAt ?? Infinity))
    writeText(gameKey(name), text);
}

export function connectAutosave(): Effect {
  onChangeElsewhere((key, text) => {
    const name = saveName(useSession.getState().setup);
    if (key === gameKey(name)) restoreIfTickedOver(name, text);
    if (key === gameKey(name) || key === HELPED_KEY || key.startsWith(ANSWERS)) followSave();
  });
  // A tab that was frozen, or kept for the Back button, has heard nothing.
  document.addEventListener('visibilitychange', () => document.visibilityState === 'visible' && followSave());
  addEventListener('focus', followSave);
  addEventListener('pagehide', retryWrites);
  return autosave;
}
