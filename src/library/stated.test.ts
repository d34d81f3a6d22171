// What a text says of its own puzzle decides how it is read, and whether it gets a verdict.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allMoves, seeded, solutionOf } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { JUG_POSITION_STYLES, JUG_STYLES, stepsOf } from '../reader/testing';
import { check } from './index';

/** Ways to state jugs of `%a` and `%b` and a goal of `%g`. These settle the order of the jugs. */
const FIRM = [
  'Jug 1 capacity: %a\nJug 2 capacity: %b\nTarget: %g',
  'Jug B capacity: %b\nJug A capacity: %a\nGoal: %g',
  'Capacity of Jug X = %a litres\nCapacity of Jug Y = %b litres\nTarget amount = %g litres',
  'Enter capacity of jug1: %a\nEnter capacity of jug2: %b\nEnter target: %g',
  'Please enter the capacity of the first jug (in litres): %a\nPlease enter the capacity of the second jug (in litres): %b\nEnter the amount of water to be measured: %g',
  'Enter the capacity of jug A:\n%a\nEnter the capacity of jug B:\n%b\nEnter the goal:\n%g',
  'Enter capacity of jug 1\n%a\nEnter capacity of jug 2\n%b\nEnter the required amount\n%g',
  'Enter jug 1: %a\nEnter jug 2: %b\nEnter target capacity: %g',
  'Enter the capacities of the two jugs, separated by a space: %a %b\nEnter the target volume: %g',
  'Enter number of jugs: 2\nEnter size of jug 1: %a\nEnter size of jug 2: %b\nEnter initial water in jug 1: 0\nEnter desired amount: %g',
  'Capacities: (%a, %b)\nInitial state: (0, 0)\nGoal state: (%g, 0)',
  'Jug sizes: %aL and %bL, target: %gL',
  'Capacities: A = %a, B = %b\nGoal: measure %g litres',
  'jug1_capacity=%a jug2_capacity=%b target=%g',
  'Jug A (capacity %a), Jug B (capacity %b)\nTarget: %g',
  'Jug 1 has a capacity of %a gallons.\nJug 2 has a capacity of %b gallons.\nThe goal is %g gallons.',
  'Jug1 = %aL, Jug2 = %bL, Target = %gL',
  'A = %a litres, B = %b litres\nGoal: %g',
  'Jug 1: %a\nJug 2: %b\nGoal: %g',
  'Jug 1 (%aL) and Jug 2 (%bL), target %gL',
  '%a %b %g',
  'jugs=%a,%b goal=%g',
  'Ingrese la capacidad de la jarra 1: %a\nIngrese la capacidad de la jarra 2: %b\nIngrese el objetivo: %g',
  'Capacidade do jarro A: %a\nCapacidade do jarro B: %b\nObjetivo: %g',
  'Kapazität von Krug 1: %a\nKapazität von Krug 2: %b\nZiel: %g',
  '请输入壶A的容量：%a\n请输入壶B的容量：%b\n请输入目标水量：%g',
];
/** These only mention them. */
const PASSING = [
  'Water Jug Problem (%a, %b, %g)',
  'Steps to measure %g litres using a %a-litre jug and a %b-litre jug:',
  'Solving for %aL and %bL jugs, target %gL',
  'Size of big jug: %a\nSize of small jug: %b\nTarget: %g',
  'Jugs: %a, %b\nTarget: %g',
  'Enter a: %a\nEnter b: %b\nEnter c: %g',
  'Enter the sizes and the target: %a %b %g',
  'm = %a, n = %b, d = %g',
  'Input: %a %b %g',
  '$ python3 jugs.py %a %b %g',
  '%a\n%b\n%g',
];

const stating = (form: string, a: number, b: number, goal: number): string =>
  form.replaceAll('%a', String(a)).replaceAll('%b', String(b)).replaceAll('%g', String(goal));

/** Measures 4 where the first jug holds 5 and the second 3. */
const BIG_FIRST =
  'Fill jug 1\nPour jug 1 into jug 2\nEmpty jug 2\nPour jug 1 into jug 2\nFill jug 1\nPour jug 1 into jug 2';
const SMALL_FIRST = 'Fill B\nPour B into A\nEmpty A\nPour B into A\nFill B\nPour B into A';
const SOLVED = { verdict: 'shortest', link: '#jugs=3,5&goal=4&moves=TB,BA,AX,BA,TB,BA' };

const about = (stated: string, puzzle: string): object => ({
  verdict: 'unreadable',
  reason: `This text is about ${stated}, but the puzzle to check is ${puzzle}.`,
});

describe.each([...FIRM, ...PASSING])('below %j', (form) => {
  test('the same jugs in another order are that order, and the report says so', () => {
    expect(check('3 5 4', `${stating(form, 5, 3, 4)}\n${BIG_FIRST}`)).toMatchObject({
      ...SOLVED,
      reading: 'the jugs in another order, 5 and 3',
    });
  });

  test('the puzzle’s own numbers change no verdict', () => {
    const report = check('3 5 4', `${stating(form, 3, 5, 4)}\n${SMALL_FIRST}`);
    expect([report.verdict, report.reading]).toEqual(['shortest', undefined]);
    expect(check('3 5 4', `${stating(form, 3, 5, 4)}\nFill B\nPour B into A`).verdict).toBe('unsolved');
    expect(check('2 6 5', `${stating(form, 6, 2, 5)}\nNo solution`).verdict).toBe('shortest');
  });

  test('another puzzle gets no verdict, and the reason names both', () => {
    const reason = expect.stringMatching(/about jugs=3,5 goal=4(,0)?, but .* is jugs=2,6 goal=5\.$/);
    expect(check('2 6 5', `${stating(form, 3, 5, 4)}\nNo solution`)).toMatchObject({
      verdict: 'unreadable',
      reason,
    });
    expect(check('2 6 5', `${stating(form, 3, 5, 4)}\n${SMALL_FIRST}`)).toMatchObject({
      verdict: 'unreadable',
      reason,
    });
    // These moves happen to solve that puzzle too.
    expect(check('4 3 2', `${stating(form, 5, 3, 4)}\n${BIG_FIRST}`).reason).toContain(
      'about jugs=5,3 goal=4',
    );
    expect(check('3 5 4', `${stating(form, 3, 5, 2)}\nFill B\nPour B into A`).reason).toContain(
      'about jugs=3,5 goal=2',
    );
  });
});

test.each(FIRM)('below %j, moves for the puzzle’s own order are wrong', (form) => {
  expect(check('3 5 4', `${stating(form, 5, 3, 4)}\n${SMALL_FIRST}`).verdict).toBe('unsolved');
});

test.each(PASSING)('below %j, moves for the puzzle’s own order are right', (form) => {
  expect(check('3 5 4', `${stating(form, 5, 3, 4)}\n${SMALL_FIRST}`)).toMatchObject(SOLVED);
});

test.each([
  `${BIG_FIRST}\nJug capacities were (5, 3)`,
  `{"jug1": 5, "jug2": 3, "target": 4}\n${BIG_FIRST}`,
  `cap1 = 5, cap2 = 3, goal = 4\n${BIG_FIRST}`,
  `Jug 1 capacity: 5\n${BIG_FIRST}`,
  BIG_FIRST.replaceAll('Fill jug 1', 'Fill jug 1 (5L)'),
  'A: 5/5, B: 0/3\nA: 2/5, B: 3/3\nA: 2/5, B: 0/3\nA: 0/5, B: 2/3\nA: 5/5, B: 2/3\nA: 4/5, B: 3/3',
  'Capacities: 5 3\nRule X Y\n1 5 0\n8 2 3\n6 2 0\n10 0 2\n1 5 2\n8 4 3',
  'https://example.org/#jugs=5,3&goal=4&moves=TA,AB,BX,AB,TA,AB',
  '{"puzzle":"jugs=5,3 goal=4","status":"solved","count":"6","moves":"TA,AB,BX,AB,TA,AB"}',
])('%j has the large jug first', (text) => {
  expect(check('3 5 4', text)).toMatchObject({ ...SOLVED, reading: 'the jugs in another order, 5 and 3' });
});

const puzzleWith = (sizes: number[]): string => {
  const start = sizes.map((size) => (size === 8 ? 8 : 0));
  const goal = sizes.flatMap((size, jug) => (size === 3 ? [] : `${'ABC'[jug]}4`));
  return `jugs=${sizes.join()} start=${start.join()} goal=${goal.join()} tap=no`;
};

test('a start and a goal go with their jugs, in any order and any style', () => {
  const styles = fc.constantFrom(...JUG_STYLES, ...JUG_POSITION_STYLES);
  const orders = fc.shuffledSubarray([8, 5, 3], { minLength: 3 });
  const forms = fc.constantFrom('Jug % capacity: #', 'Enter the size of jug %: #', 'Jug %: #');
  fc.assert(
    fc.property(orders, orders, forms, styles, (set, stated, form, style) => {
      const own = puzzleOf(puzzleWith(stated));
      const header = stated.map((size, jug) => form.replace('%', String(jug + 1)).replace('#', String(size)));
      const text = [...header, ...stepsOf(own, allMoves(solutionOf(own))).map(style)].join('\n');
      expect({ text, ...check(puzzleWith(set), text) }).toMatchObject({
        text,
        verdict: 'shortest',
        count: 7n,
      });
    }),
    seeded(300),
  );
});

test.each([
  'Enter capacity of jug 1: Enter capacity of jug 2: Enter the target: 2\nFILL(2)\nPOUR(2,1)',
  'Enter the capacities:\nEnter the target:\n2\nFILL(2)\nPOUR(2,1)',
  '3\n5\n4\n2\nFILL(2)\nPOUR(2,1)',
  'Enter the target: 1. Fill B\n2. Pour B into A',
  'Fill B\nPour B into A\nSteps to goal: 2\nQueue size: 7\nMax depth: 2',
  'Fill B\nPour B into A\nSteps required: 2\nTime: 1, 2 ms',
  'Name: Ana\nID: 2021 457\nNumber of jugs: 2\nTarget jug: 2\nFill B\nPour B into A',
  'Fill B\nPour B into A\nThe search ended with (3, 2)',
  'Jugs: [0, 0]\nJugs: [0, 5]\nJugs: [3, 2]',
  'Jug 1: 0\nJug 2: 5\nJug 1: 3\nJug 2: 2',
])('%j states no other puzzle', (text) => {
  expect(check('3 5 4', text).reason).not.toContain('This text is about');
});

const TOWER = 'A -> B\nA -> C\nB -> C';

test.each([
  'Enter the number of disks: %',
  'Enter number of discs:\n%',
  'How many disks? %',
  'Please enter the no. of disks to be moved from peg 1 to 3: %',
  'Number of disks = %',
  'Enter n: %',
  'Tower of Hanoi with % disks',
  'Solving the Towers of Hanoi for % discs:',
  'Ingrese el número de discos: %',
  'Digite a quantidade de discos: %',
  'Anzahl der Scheiben: %',
  '请输入盘子的数量：%',
])('%j states the discs', (form) => {
  expect(check('hanoi=2', `${form.replace('%', '2')}\n${TOWER}`).verdict).toBe('shortest');
  expect(check('hanoi=2', `${form.replace('%', '3')}\n${TOWER}`)).toMatchObject(about('hanoi=3', 'hanoi=2'));
  expect(check('hanoi=3', `${form.replace('%', '2')}\n${TOWER}`)).toMatchObject(about('hanoi=2', 'hanoi=3'));
});

test.each(['Moves for % disks:', 'n = %', 'Disks: %', 'hanoi(%, A, C, B)', '$ ./hanoi %'])(
  '%j mentions the discs, and gives way to a solution',
  (form) => {
    expect(check('hanoi=2', `${form.replace('%', '64')}\n${TOWER}`).verdict).toBe('shortest');
    expect(check('hanoi=3', `${form.replace('%', '2')}\n${TOWER}`)).toMatchObject(
      about('hanoi=2', 'hanoi=3'),
    );
  },
);

test.each([
  ['hanoi=2', 'Moving 2 disks from A to B\nA -> C\nA -> B\nC -> B', 'hanoi=2 goal=B'],
  ['hanoi=2', 'Target peg: B\nA -> C\nA -> B\nC -> B', 'hanoi=2 goal=B'],
  ['hanoi=2', '#hanoi=2&pegs=4&moves=AB,AD,BD', 'hanoi=2 pegs=4'],
  ['hanoi=2', `Number of disks: 2\n${TOWER}\nNumber of disks: 1\nA -> C`, 'hanoi=1'],
  ['jugs=2,6 goal=5', '{"puzzle":"jugs=2,4 goal=5","status":"impossible"}', 'jugs=2,4 goal=5'],
  ['jugs=2,6 goal=5', 'Case 1: 2 6 5\nimpossible\nCase 2: 2 4 3\nimpossible', 'jugs=2,4 goal=3'],
  ['jugs=2,6 goal=5', 'Capacities: 2, 6, 8\nNo solution', 'jugs=2,6,8'],
  ['jugs=2,6,8 goal=5', 'Jug 1: 2\nJug 2: 6\nNo solution', 'jugs=2,6'],
  ['jugs=3,5 goal=4', 'Jug 1: 3\nJug 2: 5\nJug 3: 4\nFill jug 3', 'jugs=3,5,4'],
  ['jugs=4,3 goal=A2', 'Goal state: (0, 2)\n0 3\n3 0\n3 3\n4 2\n0 2', 'goal=B2'],
  ['jugs=4,3 goal=A2', 'Capacities: 3, 4\nTarget: 2 in jug 1\n3 0\n0 3\n3 3\n2 4', 'goal=B2'],
  ['tubes=RY,YR,0', '#tubes=YR,RY,0&moves=AC', 'tubes=YR,RY,0'],
])('for %s, %j is about %s', (puzzle, text, stated) => {
  expect(check(puzzle, text)).toMatchObject(about(stated, puzzle));
});

test('the smaller towers of a recursion are no other puzzle', () => {
  const text = 'Moving 3 disks from A to C\nSolving for 2 disks\nA -> C\nA -> C\nTotal disks moved: 2';
  expect(check('hanoi=3', text)).toMatchObject({ verdict: 'illegal', line: 4 });
});

test('a bare 0 is no list', () => {
  expect(check('3 5 4', '0')).toMatchObject({
    verdict: 'unreadable',
    reason: 'There are no moves in this list.',
  });
});
