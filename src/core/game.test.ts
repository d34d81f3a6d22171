import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, seeded, smallPuzzles, solutionOf, wander } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import {
  amend,
  canRedo,
  canUndo,
  currentStep,
  jumpTo,
  newAttempt,
  playMove,
  redo,
  restart,
  undo,
  withHelp,
} from './game';
import { extendAlong, firstStep, hasLeap, movesOf } from './history';
import { unwrap } from './result';

const FILM = puzzleOf('3 5 4');

const gameOf = (puzzle, moves) =>
  moves.reduce((game, move) => unwrap(playMove(puzzle, game, move)), { attempt: newAttempt(puzzle) });

test('undo then redo is the identity, anywhere in a game and after a restart', () => {
  fc.assert(
    fc.property(smallPuzzles, choices, fc.nat(), (puzzle, picks, place) => {
      const moves = movesOf(wander(puzzle, picks));
      fc.pre(moves.length > 0);
      const played = gameOf(puzzle, moves);
      for (const game of [jumpTo(played, 1 + (place % moves.length)), restart(puzzle, played)])
        expect(redo(undo(game))).toEqual(game);
    }),
    seeded(200),
  );
});

test('an undone move does not count, and a new move drops the redo', () => {
  const undone = undo(gameOf(FILM, ['TB', 'BA']));
  expect([currentStep(undone.attempt).count, canRedo(undone)]).toEqual([1n, true]);
  const forked = unwrap(playMove(FILM, undone, 'TA'));
  expect([movesOf(forked.attempt.history), canRedo(forked)]).toEqual([['TB', 'TA'], false]);
});

test('a restart is fresh but for its help, and undo restores the earlier attempt whole, even after a double tap', () => {
  const earlier = withHelp(amend(undo(gameOf(FILM, ['TB', 'BA'])), { elapsedMs: 5000 }));
  const restarted = restart(FILM, restart(FILM, earlier));
  expect(restarted.attempt).toEqual({ ...newAttempt(FILM), isHelped: true, isRetry: true });
  expect(undo(restarted).attempt).toEqual(earlier.attempt);
  expect(currentStep(redo(undo(restarted)).attempt).position).toEqual([3, 2]);
});

test('help taken after a restart cannot be carried back into an unaided attempt', () => {
  expect(undo(withHelp(restart(FILM, gameOf(FILM, ['TB'])))).attempt.isHelped).toBe(true);
});

test('a new game has nothing to undo, and its clock waits for the first move', () => {
  expect(canUndo(gameOf(FILM, []))).toBe(false);
  expect([[], ['TA']].map((moves) => gameOf(FILM, moves).attempt.clock)).toEqual(['waiting', 'started']);
});

test('redo starts a clock that a reload left waiting', () => {
  expect(redo(amend(undo(gameOf(FILM, ['TB'])), { clock: 'waiting' })).attempt.clock).toBe('started');
});

test('a takeover too long to list becomes one leap that counts every move', () => {
  const puzzle = puzzleOf('hanoi=64');
  const solution = solutionOf(puzzle);
  const [short, long] = [100n, 10n ** 19n].map((steps) =>
    extendAlong(puzzle, [firstStep(puzzle)], solution, steps),
  );
  expect([short.length, hasLeap(short), hasLeap(long)]).toEqual([101, false, true]);
  expect(long[1]).toEqual({ position: solution.positionAfter(10n ** 19n), count: 10n ** 19n });
});
