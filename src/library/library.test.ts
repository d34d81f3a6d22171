import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lastStep, movesOf } from '../core/history';
import { letterOf } from '../core/puzzle';
import { allMoves, choices, fewestMoves, seeded, smallPuzzles, solutionOf, wander } from '../kinds/testing';
import { drawScreenshot, PLAIN } from '../kinds/tubes/screenshot/testing';
import {
  HANOI_POSITION_STYLES,
  HANOI_STYLES,
  JUG_POSITION_STYLES,
  JUG_STYLES,
  stepsOf,
} from '../reader/testing';
import { check, hint, readTubes, solve } from './index';

test('solve works its steps out lazily, afresh at each call', () => {
  const tall = solve('hanoi=64');
  expect(tall.count).toBe(2n ** 64n - 1n);
  for (const _ of 'ab')
    expect(tall.steps().next().value).toEqual({ move: 'AB', position: [1, ...Array(63).fill(0)] });
  const steps = [...solve('hanoi=13').steps()];
  expect([steps.length, steps.at(-1).position]).toEqual([8191, Array(13).fill(2)]);
});

test('solve and hint go on from the moves of a link or a daily', () => {
  expect(solve('https://example.org/#jugs=3,5&goal=4&moves=TB,BA').count).toBe(4n);
  const { move } = hint('daily=2026-12-25');
  expect(hint(`daily=2026-12-25 moves=${move}`).count).toBe(9n);
  expect(hint('jugs=3,5 goal=5 moves=TB')).toEqual({
    status: 'solved',
    count: 0n,
    reason: expect.any(String),
  });
});

test('the keys that set the scene change no answer', () => {
  const scene = 'jugs=3,5 goal=4 title=Week%201 unit=litres lang=de help=no view=map embed=yes';
  expect(hint(scene)).toEqual(hint('3 5 4'));
  expect(check(scene, 'Fill B')).toEqual(check('3 5 4', 'Fill B'));
});

test.each([undefined, 7, '', 'jugs=0 goal=1', 'hanoi=2 moves=BA'])(
  '%j is a value, not an exception',
  (puzzle) => {
    const invalid = { status: 'invalid', reason: expect.any(String) };
    expect([solve(puzzle), hint(puzzle)]).toEqual([invalid, invalid]);
    expect(check(puzzle, 'TA')).toEqual({ verdict: 'unreadable', ...invalid });
    expect(check('3 5 4', [puzzle]).verdict).toBe('unreadable');
  },
);

test.each([
  [
    '3 5 5',
    'Steps:\nFill B',
    { verdict: 'shortest', count: 1n, par: 1n, link: '#jugs=3,5&goal=5&moves=TB', skipped: 1 },
  ],
  ['3 5 5', 'Fill B\nFill B', { verdict: 'longer', count: 2n, par: 1n, link: '#jugs=3,5&goal=5&moves=TB' }],
  ['3 5 0', '0', { verdict: 'shortest', count: 0n, par: 0n, link: '#jugs=3,5&goal=0' }],
  ['3 5 5', 'impossible', { verdict: 'unsolved', par: 1n, reason: 'Not so: it can be solved in 1 move.' }],
  ['2 6 5', 'impossible', { verdict: 'shortest', reason: expect.stringContaining('multiple of 2') }],
  ['3 5 5', 'Fill Q', { verdict: 'unreadable', par: 1n, line: 1, reason: 'There is no jug Q.' }],
  [
    'hanoi=2',
    '0 1\n0 1',
    {
      verdict: 'illegal',
      par: 3n,
      line: 2,
      reason: 'Disc 2 cannot go on disc 1, which is smaller.',
      reading: 'pegs counted from 0',
      link: '#hanoi=2&moves=AB',
    },
  ],
  [
    'jugs=2,3,7 goal=1',
    'Fill 3\nPour 3 into 2',
    {
      verdict: 'ambiguous',
      par: 2n,
      reason: expect.stringMatching(/from 1: .*does not solve.*by size: .*shortest/),
    },
  ],
])('check of %s reports on %j', (puzzle, text, report) => {
  expect(check(puzzle, text)).toStrictEqual(report);
});

function printed(puzzle, moves, styles, pick, [above, below], ending) {
  const lines = stepsOf(puzzle, moves).map(styles[pick % styles.length]);
  return [above, ...lines, below].join(ending);
}

describe('a random list in a random style', () => {
  const around = fc.constantFrom(
    '',
    'Solution:',
    '## Output',
    '```',
    'Enter the puzzle:',
    'Done!',
    '=======',
    'Total moves: 7',
  );
  const puzzles = smallPuzzles.filter(
    ({ capacities = [] }) => new Set(capacities).size === capacities.length,
  );

  const layout = [fc.nat(), fc.tuple(around, around), fc.constantFrom('\n', '\r\n', '\n\n')];

  test('that is legal gets its true verdict, count and link', () => {
    fc.assert(
      fc.property(puzzles, choices, fc.boolean(), ...layout, (puzzle, picks, finishes, ...style) => {
        const history = wander(puzzle, picks.slice(0, 6));
        const { position } = lastStep(history);
        const canFinish = finishes && fewestMoves(puzzle, position) !== undefined;
        const moves = [...movesOf(history), ...(canFinish ? allMoves(solutionOf(puzzle, position)) : [])];
        fc.pre(moves.length > 0);
        const styles =
          puzzle.kind === 'jugs'
            ? [...JUG_STYLES, ...(puzzle.start.length > 1 ? JUG_POSITION_STYLES : [])]
            : [...HANOI_STYLES, ...HANOI_POSITION_STYLES];
        const text = printed(puzzle, moves, styles, ...style);
        // "Jug 1" may be counted from 0 where the last jug is never named, and "Jug 2" may be the jug that holds 2.
        const hasRivalNames =
          puzzle.kind === 'jugs' &&
          (!moves.join().includes(letterOf(puzzle.start.length - 1)) ||
            Math.min(...puzzle.capacities) <= puzzle.start.length);
        fc.pre(!(hasRivalNames && /Jug ?\d|[A-Z]\(\d/.test(text)));
        const report = check(puzzle.notation, text);
        const solved = moves.length === fewestMoves(puzzle) ? 'shortest' : 'longer';
        const verdict = canFinish || puzzle.isSolved(position) ? solved : 'unsolved';
        const link = `#${puzzle.notation.replaceAll(' ', '&')}&moves=${moves.join()}`;
        expect({ text, ...report }).toMatchObject({ text, verdict, count: BigInt(moves.length), link });
      }),
      seeded(1000),
    );
  });

  test('with a move that breaks a rule is illegal at that move', () => {
    const towers = puzzles.filter(({ kind }) => kind === 'hanoi');
    fc.assert(
      fc.property(towers, choices, fc.nat(), ...layout, (puzzle, picks, pick, ...style) => {
        const history = wander(puzzle, picks.slice(0, 6));
        const bad = puzzle.moves.filter((move) => !puzzle.play(lastStep(history).position, move).ok);
        const text = printed(puzzle, [...movesOf(history), bad[pick % bad.length]], HANOI_STYLES, ...style);
        const { verdict, link } = check(puzzle.notation, text);
        const moves = history.length > 1 ? `&moves=${movesOf(history).join()}` : '';
        expect([text, verdict, link]).toEqual([
          text,
          'illegal',
          `#${puzzle.notation.replaceAll(' ', '&')}${moves}`,
        ]);
      }),
      seeded(500),
    );
  });
});

test('any text gets a verdict or a message, and any link that comes with it can be played', () => {
  const pieces =
    `fill pour empty move disk jug to from into it other A B C X T a 0 1 2 3 5L -1 1.5 ( ) [ ] { } , ; : = . | ->
    left source aux2 goal steps disks AB CAA impossible 号盘 constructor __proto__ \\u12 # {0}`.split(/\s+/);
  const salad = fc
    .array(fc.constantFrom(...pieces, '\n', '\n'), { maxLength: 14, size: 'max' })
    .map((words) => words.join(' '));
  const puzzles = fc.constantFrom('3 5 4', 'jugs=4 goal=4', 'jugs=2,3,7 goal=1', 'hanoi=2', 'hanoi=3 pegs=4');
  fc.assert(
    fc.property(puzzles, fc.oneof(salad, salad, salad, fc.string({ unit: 'binary' })), (puzzle, text) => {
      const { verdict, reason, link = puzzle } = check(puzzle, text);
      expect(['shortest', 'longer'].includes(verdict) || reason.length > 0).toBe(true);
      expect(reason ?? '').not.toMatch(/undefined|NaN/);
      expect(solve(link).status).not.toBe('invalid');
    }),
    seeded(3000),
  );
});

test('readTubes gives a puzzle that solve takes', async () => {
  const { pixels, puzzle } = await drawScreenshot('library', PLAIN);
  const reading = readTubes(pixels);
  expect(reading).toMatchObject({ status: 'read', sure: true });
  expect(solve(reading.puzzle)).toMatchObject({ status: 'solved', count: solve(puzzle).count });
});

test.for([
  [{ width: 9, height: 9, data: new Uint8Array(324) }, 'no tubes'],
  [{ width: 9, height: 9, data: new Uint8Array(243) }, 'four bytes for each pixel'],
  [undefined, 'four bytes for each pixel'],
  [{ width: 8000, height: 7000, data: [] }, '50 million pixels'],
])('readTubes says why it read nothing: %#', ([picture, reason]) => {
  expect(readTubes(picture)).toEqual({ status: 'none', reason: expect.stringContaining(reason) });
});
