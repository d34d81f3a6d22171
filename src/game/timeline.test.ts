import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { extendAlong, firstStep, hasLeap, movesOf } from '../core/history';
import { unwrap } from '../core/result';
import { choices, seeded, smallPuzzles, solutionOf, wander } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { packTimeline, unpackTimeline } from './storage/games';
import {
  attemptOf,
  canRedo,
  canUndo,
  changeAttempt,
  currentStep,
  historyOf,
  isSamePlay,
  jumpTo,
  newTimeline,
  playedHistory,
  playMove,
  redo,
  restart,
  takeOver,
  undo,
} from './timeline';

const FILM = puzzleOf('3 5 4');

const played = (puzzle, moves, from = newTimeline(puzzle)) =>
  moves.reduce((timeline, move) => unwrap(playMove(puzzle, timeline, move)), from);

const movesOn = (timeline) => movesOf(playedHistory(timeline)).join(' ');

test('undo then redo is the identity, anywhere in a game and after a restart', () => {
  fc.assert(
    fc.property(smallPuzzles, choices, fc.nat(), (puzzle, picks, place) => {
      const moves = movesOf(wander(puzzle, picks));
      fc.pre(moves.length > 0);
      const game = played(puzzle, moves);
      for (const timeline of [jumpTo(game, 1 + (place % moves.length)), restart(game)])
        expect(redo(undo(timeline))).toEqual(timeline);
    }),
    seeded(200),
  );
});

test('Undo goes back through every move, restart and takeover, and Redo forward again, also after saving', () => {
  const puzzle = puzzleOf('hanoi=3');
  fc.assert(
    fc.property(fc.array(fc.nat(999), { maxLength: 19 }), (picks) => {
      const timelines = [newTimeline(puzzle)];
      for (const pick of picks) {
        const last = timelines.at(-1);
        const legal = puzzle.moves.filter((move) => puzzle.play(currentStep(last).position, move).ok);
        const moved = played(puzzle, [legal[pick % legal.length]], last);
        if (pick % 5 === 0) timelines.push(takeOver(last, historyOf(moved)));
        else timelines.push(pick % 5 === 1 && last.cursor > 0 ? restart(last) : moved);
      }
      let timeline = unpackTimeline(puzzle, packTimeline(timelines.at(-1)));
      expect(isSamePlay(timeline, timelines.at(-1))).toBe(true);
      const seen = [movesOn(timeline)];
      while (canUndo(timeline)) seen.unshift(movesOn((timeline = undo(timeline))));
      expect(seen).toEqual(timelines.map(movesOn));
      const again = [movesOn(timeline)];
      while (canRedo(timeline)) again.push(movesOn((timeline = redo(timeline))));
      expect(again).toEqual(seen);
    }),
    seeded(200),
  );
});

test('the games before the last 20 restarts are kept, and older ones are dropped', () => {
  let timeline = played(FILM, ['TB']);
  for (let restarts = 0; restarts < 20; restarts++) timeline = played(FILM, ['TA'], restart(timeline));
  expect([timeline, restart(timeline)].map(({ branches }) => movesOf(branches[0].history))).toEqual([
    ['TB'],
    ['TA'],
  ]);
});

test('an undone move does not count, and a new move drops the redo', () => {
  const undone = undo(played(FILM, ['TB', 'BA']));
  expect([currentStep(undone).count, canRedo(undone)]).toEqual([1n, true]);
  const forked = played(FILM, ['TA'], undone);
  expect([movesOf(historyOf(forked)), canRedo(forked)]).toEqual([['TB', 'TA'], false]);
});

test('a restart is fresh, and undo restores the earlier attempt whole, even after a double tap', () => {
  const earlier = changeAttempt(undo(played(FILM, ['TB', 'BA'])), { elapsedMs: 5000, helpSince: 7 });
  const restarted = restart(restart(earlier));
  expect(attemptOf(restarted)).toEqual({ clock: 'waiting', elapsedMs: 0, isRetry: true });
  const back = undo(restarted);
  expect([attemptOf(back), historyOf(back), back.cursor]).toEqual([
    attemptOf(earlier),
    historyOf(earlier),
    1,
  ]);
  expect(currentStep(redo(back)).position).toEqual([3, 2]);
});

test('a new game has nothing to undo, and its clock waits for the first move', () => {
  expect(canUndo(played(FILM, []))).toBe(false);
  expect([[], ['TA']].map((moves) => attemptOf(played(FILM, moves)).clock)).toEqual(['waiting', 'started']);
});

test('redo starts a clock that a reload left waiting', () => {
  expect(attemptOf(redo(changeAttempt(undo(played(FILM, ['TB'])), { clock: 'waiting' }))).clock).toBe(
    'started',
  );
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
