// A false verdict is the reader's worst fault. These are the texts that invite one.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playMoves } from '../core/history';
import { allMoves, seeded, solutionOf } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import {
  HANOI_POSITION_STYLES,
  HANOI_STYLES,
  JUG_POSITION_STYLES,
  JUG_STYLES,
  stepsOf,
} from '../reader/testing';
import { check } from './index';

/** Solves `4 3 2`, but for its last step. */
const MOVES = 'Fill B\nPour B into A\nFill B\n';
const POSITIONS = '(0, 0)\n(0, 3)\n(3, 0)\n(3, 3)\n';
const TOWER = 'A -> B\nA -> C\nB -> C\n';

test.each([
  ...[
    'Do not pour B into A',
    'Pour B into A failed',
    'Error: pour B into A',
    '# Pour B into A',
    '~~Pour B into A~~',
    '/* Pour B into A */',
    'TODO: pour B into A',
    'Pour B into A ❌',
    'Pour half of B into A',
    'Pour B into A, which is not allowed',
  ].map((line) => ['4 3 2', MOVES + line, 4, 'reports an error or casts doubt']),
  ...['Pour B into A?', 'Hint: pour B into A', 'Slosh B into A', 'Pour a little of B into A'].map((line) => [
    '4 3 2',
    MOVES + line,
    4,
    'is not clear as a move',
  ]),
  ...['Swap the jugs', 'Drink some', 'Empty both jugs', 'Get rid of the water in A', 'Undo'].map((line) => [
    '4 3 2',
    `${MOVES}${line}\nPour B into A`,
    4,
    line,
  ]),
  ...['Target: (4, 2)', 'Answer: (4, 2)', 'Could not reach:\n(4, 2)', 'Expected output:\n(4, 2)'].map(
    (line) => ['4 3 2', POSITIONS + line, 5, line.split('\n')[0]],
  ),
  ['4 3 2', `${MOVES}Pour B into A\nToss out whatever is in B`, 5, 'is not clear as a move'],
  ['4 3 2', `${MOVES}Pour B into A\n(this move is not allowed)`, 5, 'reports an error'],
  ['4 3 2', `${POSITIONS}(4, 2)\nFinal state: (0, 2)`, 6, 'Final state'],
  ['4 3 2', `${MOVES}Verse le petit dans le grand`, 4, 'is not clear as a move'],
  ['4 3 2', 'Remplis le petit seau\nPour B into A\nFill B', 1, 'is not clear as a move'],
  ['4 3 2', `${MOVES}Pour B into A\nJug A: 4 litres, Jug B: 3 litres`, 5, 'is not clear as a move'],
  ...['% pour B into A', 'Next move: pour B into A', 'Decant', '...', 'Complete A with B'].map((line) => [
    '4 3 2',
    MOVES + line,
    4,
    line,
  ]),
  ['4 3 2', 'Scoop\nPour B into A\nFill B', 1, 'is not clear as a move'],
  ['4 3 2', 'Fill B\n…\nFill B\nPour B into A', 2, 'is not clear as a move'],
  ['4 3 2', 'def solve():\n  fill(B)\n  pour(B, A)', 1, 'looks like code'],
  ['4 3 2', `Fill A\nFill B\nEmpty A\nEmpty B\nPour A B\nPour B A\n${MOVES}`, 1, 'is not clear as a move'],
  ['4 3 2', `${MOVES}\n${MOVES}`, 5, 'There are 2 lists'],
  ['4 3 2', '0 0\n0 3\n4 0\n4 3\n3 0\n1 3', 3, 'the order of a search'],
  ['4 3 2', 'Fill A: (4, 0)\nFill B: (0, 3)', 2, 'the order of a search'],
  ['4 3 2', `${MOVES}Pour B into A\n`.repeat(3), 5, 'There are 3 lists'],
  ['4 3 2', `Fill A\nPour A into B\n\n${MOVES}Pour B into A`, 4, 'There are 2 lists'],
  ['4 3 2', '1. Fill A\n2. Empty A\n1. Fill B\n2. Pour B A', 3, 'There are 2 lists'],
  ['hanoi=2', `${TOWER}\n`.repeat(3), 5, 'There are 3 lists'],
  ['hanoi=2', TOWER.repeat(20), 4, 'A second list'],
  ['hanoi=2', '#hanoi=2&moves=AB\n#hanoi=2&moves=AC\n#hanoi=2&moves=BC', 2, 'There are 3 lists'],
  ['hanoi=2', '#hanoi=2&moves=AB #hanoi=2&moves=AC,BC', 1, 'There are 2 lists'],
  ['hanoi=2', TOWER.replace(/.+/g, 'print("$&")'), 1, 'casts doubt'],
  ['hanoi=3', 'A -> C\nA -> B\nC -> B\nA -> C\nMove 2 disks from B to C', 5, 'is not clear as a move'],
])('%s: %j is refused at line %i', (puzzle, text, line, cause) => {
  expect(check(puzzle, text)).toMatchObject({
    verdict: 'unreadable',
    line,
    reason: expect.stringContaining(cause),
  });
});

test.each([
  'Impossible to open file input.txt',
  'Impossible to solve before the deadline',
  'This homework is impossible',
  'Is it impossible?',
  'No solution yet, sorry',
  'No solution, because I did not finish',
  'Keine Lösung abgegeben',
  'No se puede abrir el archivo',
  'Cannot solve the problem: out of memory',
  'ValueError: impossible',
  'Segmentation fault\n-1',
  'Process exited with code\n-1',
  'No solution. Will upload tomorrow.',
  'Keine Lösung, Programm abgestürzt',
  'Impossible to get 5 points for this',
  'impossible\nKilled',
  'Fill jug A: impossible',
  'Depth 2: no solution',
  'Search stopped after 100 nodes\nNo solution',
  'if not found:\n    impossible',
  'int main() {\n  puts("impossible");\n}',
])('%j is no answer, though the puzzle is impossible', (text) => {
  expect(check('2 6 5', text).verdict).toBe('unreadable');
});

test.each([
  'Enter jug sizes: 2 6\nEnter target: 5\nNo solution possible.\n\nProcess finished with exit code 0',
  'It is impossible to measure exactly 5 liters, because 2 does not divide 5.',
  'Target amount cannot be measured.',
  'No se encontró solución.',
  'Não há solução',
  'Nicht lösbar',
  '5 is not a multiple of 2, so there is no solution.',
  '--- No solution can be found ---',
  'Jug 1: 2\nJug 2: 6\nTarget: 5\nImpossible',
  '无解',
  '(0, 0)\n(2, 0)\n(0, 6)\n(2, 6)\nNo solution',
  '{"puzzle":"jugs=2,6 goal=5","status":"impossible","reason":"Every amount is a multiple of 2."}',
])('%j rightly says that the puzzle is impossible', (text) => {
  expect(check('2 6 5', text).verdict).toBe('shortest');
});

test.each([
  ['3 5 2', '3\nFILL(2)\nPOUR(2,1)', { verdict: 'illegal', line: 1 }],
  ['3 5 2', '$ ./pots\n1\nFILL(2)\nPOUR(2,1)', { verdict: 'illegal', line: 2 }],
  [
    'hanoi=2',
    `4\n${TOWER}`,
    { verdict: 'illegal', line: 1, reason: 'Its first line says 4, but it has 3 moves.' },
  ],
  ['hanoi=2', `2\n${TOWER}`, { verdict: 'shortest', reason: 'Its first line says 2, but it has 3 moves.' }],
  ['3 5 2', '3\n5\n2\nFill B\nPour B A', { verdict: 'shortest' }],
  ['3 5 2', '3\n(0, 0)\n(0, 5)\n(3, 2)', { verdict: 'shortest' }],
])('%s: in %j a wrong count is illegal only where it cannot be something else', (puzzle, text, report) => {
  expect(check(puzzle, text)).toMatchObject(report);
});

const answer = (left) => `Here's how to get exactly 4 gallons using a 3-gallon jug and a 5-gallon jug:

1. **Fill the 5-gallon jug** completely.
2. Pour it into the 3-gallon jug until it's full. This leaves ${left} gallons in the 5-gallon jug.
3. Empty the 3-gallon jug.
4. Pour the remaining 2 gallons from the 5-gallon jug into the 3-gallon jug.
5. Fill the 5-gallon jug again.
6. Top off the 3-gallon jug from the 5-gallon jug. Since it already has 2 gallons, it only takes 1 more.

You now have exactly **4 gallons** in the 5-gallon jug.`;

test('the start or the goal alone is no list', () => {
  expect(check('4 3 2', '(4, 2)').verdict).toBe('unreadable');
  expect(check('4 3 2', 'Initial state: (0, 0)\nSearching...').verdict).toBe('unreadable');
});

test('an answer in prose is read, with the amounts that it mentions', () => {
  expect(check('3 5 4', answer(2))).toMatchObject({ verdict: 'shortest', count: 6n });
  expect(check('3 5 4', answer(3))).toMatchObject({ verdict: 'illegal', line: 4 });
});

const some = (lines) => fc.array(fc.constantFrom(...lines), { maxLength: 3 });

function printed(puzzle, moves, [pick, top, bottom, ending]) {
  const styles =
    puzzle.kind === 'jugs'
      ? [...JUG_STYLES, ...JUG_POSITION_STYLES]
      : [...HANOI_STYLES, ...HANOI_POSITION_STYLES];
  return [...top, ...stepsOf(puzzle, moves).map(styles[pick % styles.length]), ...bottom]
    .join(ending)
    .replaceAll('%sizes', puzzle.capacities?.join(', ') ?? '3, 5')
    .replaceAll('%discs', puzzle.start.length);
}

describe('a shortest solution, in any style and among ordinary lines,', () => {
  const above = [
    'Name: Ana B. Silva',
    '$ python3 lab3.py',
    'Water Jug Problem (%sizes)',
    'Tower of Hanoi: move %discs disks from A to C using B',
    'Capacities: (%sizes)',
    'Enter the number: 3',
    'Goal not reached yet, searching',
    'Solution:',
    '```',
    '',
  ];
  const below = [
    'No shorter solution exists.',
    'Total moves: 7',
    'Visited: {(0, 0), (3, 5)}',
    'Nodes expanded: 14',
    'Time taken: 0.002 s',
    'Press any key to continue . . .',
    'IndexError: list index out of range',
    '',
  ];
  const puzzles = fc
    .constantFrom(
      '3 5 4',
      '4 9 6',
      'jugs=12,7,4 goal=6,4',
      'hanoi=2',
      'hanoi=3',
      'hanoi=4 pegs=4',
      'hanoi=3 goal=B',
    )
    .map(puzzleOf);
  const layout = fc.tuple(fc.nat(), some(above), some(below), fc.constantFrom('\n', '\r\n', '\r', '\n\n'));

  test('keeps its verdict, or now and then is declined', () => {
    const verdicts = [];
    fc.assert(
      fc.property(puzzles, layout, (puzzle, style) => {
        const moves = allMoves(solutionOf(puzzle));
        const text = printed(puzzle, moves, style);
        const { verdict, count } = check(puzzle.notation, text);
        verdicts.push(verdict);
        expect([text, `${verdict} ${count}`]).toEqual([
          text,
          expect.toBeOneOf([`shortest ${moves.length}`, 'unreadable undefined']),
        ]);
      }),
      seeded(1000),
    );
    expect(verdicts.filter((verdict) => verdict === 'shortest').length).toBeGreaterThan(800);
  });

  test('is never shortest with one move changed or left out', () => {
    fc.assert(
      fc.property(puzzles, layout, fc.nat(), fc.option(fc.nat(), { freq: 3 }), (puzzle, style, at, other) => {
        const right = allMoves(solutionOf(puzzle));
        const swapped = other === null ? [] : [puzzle.moves[other % puzzle.moves.length]];
        const moves = right.toSpliced(at % right.length, 1, ...swapped);
        const played = playMoves(puzzle, moves);
        fc.pre(!played.ok || !puzzle.isSolved(played.value.at(-1).position));
        const text = printed(puzzle, moves, style);
        expect([text, check(puzzle.notation, text).verdict]).not.toEqual([text, 'shortest']);
      }),
      seeded(1500),
    );
  });
});
