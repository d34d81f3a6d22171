// What the game relies on in every kind of puzzle. A new kind is tested here as soon as it is registered.
import { describe, expect, test } from 'vitest';
import { playMoves } from '../core/history';
import { seededRandom } from '../core/random';
import { nextMove } from '../core/solution';
import { hintedMove, isWon } from '../game/session/board';
import { HINT, opened } from '../game/testing/player';
import { historyOf } from '../game/timeline';
import { reportOn } from '../library/report';
import { puzzleOf, readNotation, writeHash } from '../notation/notation';
import { engineFor, solve } from './engines';
import { allMoves, expectShortest, fewestMoves, remaindersOf, solutionOf, wander } from './testing';
import { describeUnsolved, textOf } from './text';
import { KINDS, measureOf } from './index';

const DRAWN = 12;
/** The first levels are small enough for a plain search from every step. */
const FIRST_LEVELS = 4;

describe.each(KINDS)('$name', (kind) => {
  const random = seededRandom(kind.name);
  const levels = kind.chapters.flatMap((chapter) => chapter.levels.map(({ notation }) => puzzleOf(notation)));
  const draw = engineFor(kind.name).recipes?.easy.draw;
  const small = [
    ...levels.slice(0, FIRST_LEVELS),
    ...(draw ? Array.from({ length: DRAWN }, () => draw(random)) : []),
  ];
  const walkOf = (puzzle) =>
    wander(
      puzzle,
      Array.from({ length: 6 }, () => random(0, 999)),
    );

  test('its notation reads back as the same puzzle, in a link with moves too', () => {
    for (const puzzle of [...levels, ...small]) {
      const history = walkOf(puzzle);
      const read = readNotation(writeHash({ puzzle, history })).value;
      expect([puzzle.kind, puzzleOf(puzzle.notation), read.puzzle]).toEqual([kind.name, puzzle, puzzle]);
      expect(read.history ?? history.slice(0, 1)).toEqual(history);
    }
  });

  test('its solutions are legal and as short as a plain search’s, from the start and from further on', () => {
    for (const puzzle of small) {
      expectShortest(puzzle, fewestMoves(puzzle));
      const last = walkOf(puzzle).at(-1);
      const answer = solve(puzzle, last.position);
      const end = answer.solution && playMoves(puzzle, allMoves(answer.solution), last).value.at(-1);
      const length = end && puzzle.isSolved(end.position) ? Number(end.count - last.count) : undefined;
      expect(length).toBe(fewestMoves(puzzle, last.position));
    }
  });

  test('every hint has a move, a reason and a nudge, and every dead end a cause', () => {
    for (const puzzle of [...levels, ...small]) {
      const text = textOf(puzzle);
      const answer = solve(puzzle);
      const sentences = answer.solution
        ? remaindersOf(answer.solution).flatMap((rest) => [
            `${text.move(rest.positionAfter(0n), nextMove(rest))}.`,
            text.reason(rest),
            text.nudge(rest),
          ])
        : [describeUnsolved(puzzle, answer)];
      expect(sentences.filter((each) => !/^[A-Z\d].*[.!]$/.test(each) || /undefined|NaN/.test(each))).toEqual(
        [],
      );
    }
  });

  test('what the command prints for it is judged shortest', () => {
    for (const puzzle of levels.slice(0, FIRST_LEVELS)) {
      const moves = allMoves(solutionOf(puzzle));
      const text = engineFor(kind.name).print(puzzle, {
        moves,
        from: puzzle.start,
        skipped: 0n,
        hasStates: false,
      });
      expect(reportOn(puzzle, solve(puzzle), text).verdict).toBe('shortest');
    }
  });

  test('its estimate is never more than the moves left', () => {
    for (const puzzle of levels.filter((level) => solve(level).status === 'solved')) {
      const tooHigh = remaindersOf(solutionOf(puzzle)).filter(
        (rest) => measureOf(puzzle, 'moves').estimate(rest.positionAfter(0n)) > rest.length,
      );
      expect(tooHigh).toEqual([]);
    }
  });

  test('a game is saved, comes back after a reload, and can be won by its hints', async () => {
    const [puzzle] = levels;
    const first = await opened(puzzle.notation);
    await first.play(nextMove(solutionOf(puzzle)));
    const game = await opened(puzzle.notation, first.storage);
    expect(historyOf(game.session.timeline)).toEqual(historyOf(first.session.timeline));
    for (let left = solutionOf(puzzle).length - 1n; left > 0n; left--) {
      await game.act(HINT);
      await game.play(hintedMove(game.session));
    }
    expect([isWon(game.session), game.results.get(puzzle.notation)]).toEqual([
      true,
      { moves: solutionOf(puzzle).length },
    ]);
  });
});
