import { describe, expect, test } from 'vitest';
import { movesOf } from '../core/history';
import { dialectFor } from '../kinds/dialects';
import { allMoves, solutionOf } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { atLine, describeListProblem, describeIdleMoves, describeNaming } from './describe';
import { readTranscript } from './read';
import { marksOf } from './reading';
import { HANOI_POSITION_STYLES, HANOI_STYLES, JUG_POSITION_STYLES, JUG_STYLES, stepsOf } from './testing';

function transcriptOf(notation, text) {
  const puzzle = puzzleOf(notation);
  return readTranscript(puzzle, dialectFor(puzzle.kind), text);
}

/** Each reading as its moves and how it took the names, or as its fault. */
function read(notation, text) {
  const puzzle = puzzleOf(notation);
  const { readings } = readTranscript(puzzle, dialectFor(puzzle.kind), text);
  const said = readings.map((reading) => {
    if (reading.error) return atLine(reading.error.line, describeListProblem(puzzle, reading.error));
    const naming = describeNaming(puzzle, reading, readings.length > 1);
    return movesOf(reading.history).join() + (naming && ` (${naming})`);
  });
  return said.join(' or ');
}

describe.each([
  ['hanoi=3', [...HANOI_STYLES, ...HANOI_POSITION_STYLES]],
  ['hanoi=4 pegs=4', [...HANOI_STYLES, ...HANOI_POSITION_STYLES]],
  ['hanoi=2 rule=cyclic', [...HANOI_STYLES, ...HANOI_POSITION_STYLES]],
  ['jugs=3,5 goal=4', [...JUG_STYLES, ...JUG_POSITION_STYLES]],
  ['jugs=12,7,4 goal=6,4', [...JUG_STYLES, ...JUG_POSITION_STYLES]],
])('the solution of %s', (notation, styles) => {
  const puzzle = puzzleOf(notation);
  const moves = allMoves(solutionOf(puzzle));
  test.each(styles.map((style) => stepsOf(puzzle, moves).map(style).join('\n')))(
    'is read from %j',
    (text) => {
      expect(read(notation, text).replace(/ \(each position.*/, '')).toBe(moves.join());
    },
  );
});

test.each([
  '3\nFILL(2)\nPOUR(2,1)\nDROP(1)',
  'fill B\r\npour from B to A\r\nempty A\r\nsuccess\r\n',
  '1. Fill B\n2) Pour B into A\n\nStep 3: Empty jug A.',
  '1 FILL(2)\r2 POUR( 2, 1 )\r3 DROP(1)',
  '\ufeffＦＩＬＬ（２）\npour B A\n- empty a',
  'fill B from the tap; B -> A; A→X',
  'TB,BA, AX',
  'https://example.org/#jugs=3,5&goal=4&moves=TB,BA,AX',
  '{"puzzle":"jugs=3,5 goal=4","status":"solved","count":"3","moves":"TB,BA,AX"}',
  '1: TB; 2: (2, 1); 3: empty 1 into the drain.',
  'Step;Action;Jug A;Jug B\n1;Fill B;0;5\n;;;\n2;B in A umfüllen;3;2\n3;Empty A;0;2',
  '<0,5> <3,2> <0,2>',
  'Fill B\nUse B to fill A\nEmpty A',
  '(0, 0) -> Fill B -> (0, 5) -> Pour B into A -> (3, 2) -> Empty A',
  '3L: 0, 5L: 5\nJug A (3L): 3, Jug B (5L): 2\n3L: 0, 5L: 2',
  'Minimum number of steps is 3\nJug1 Jug2\n0 5\n3 2\n0 2',
  'Enter the sizes and the target:\n3 5 4\n0 0\n0 5\n3 2\n0 2',
  'Jug A: 3 litres\nJug B: 5 litres\nTarget: 4 litres\nFill B\nPour B A\nEmptying out A',
  'X = [[0,0],[0,5],[3,2],[0,2]] .',
  'Water in jug 1: 0\nWater in jug 2: 5\n(3, 2)\n(0, 2)',
  'Case 1: 3\n0 : 5\n3 : 2\n0 : 2',
  'A is empty, B is full\nA is full, B has 2\n0 litres in jug A, 2 litres in jug B',
  '1 - fill B\n2 - B -> A\n3- empty A',
  'fill 2\n2 1\nempty 1',
  'Fill B, pour B into A, empty A',
  'Fill B -> Pour B to A -> Empty A',
  'fill B pour B A empty A',
  '1. Fill B 2. Pour B into A 3. Empty A',
  "['Fill Jug2', 'Pour Jug2 to Jug1', 'Empty Jug1']",
  "[('fill', 'B'), ('pour', 'B', 'A'), ('empty', 'A')]",
  '[FillBigJug, BigToSmall, EmptySmallJug]',
  'fill_big\npour_big_into_small\nempty_small',
  'Fill the second jug\nPour the second jug into the first\nEmpty the first jug',
  'Fill J2\nJ2 -> J1\nEmpty J1',
  'First, fill the five-gallon jug and pour it into the three-gallon jug. Then empty the 3-gallon jug.',
  'Fill the big jug.\nPour it into the other jug (2 gallons remain in the big jug).\nEmpty the small one.',
  'Fill B.\nPour B into A, leaving B with 2 gallons and A full. Now B has 2 gallons.\nEmpty A.',
  'Fill jug B (5L)\nPour jug B (5L) into jug A (3L)\nEmpty jug A (3L)',
  '[(0, 0), (0, 5), (3, 2), (0, 2)]',
  'Path: 0,0 -> 0,5 -> 3,2 -> 0,2',
  '(0,0) (0,5) (3,2) (0,2)',
  '[[0, 5],\n [3, 2],\n [0, 2]]',
  '3 5 4\n0 0\n0 5\n3 2\n0 2',
  'A B\n0 0\n0 5\n3 2\n0 2',
  'Jug1\tJug2\n0\t0\n0\t5\n3\t2\n0\t2',
  '| Step | Action | 3L jug | 5L jug |\n|---|---|--:|--:|\n| 0 | Start | 0 | 0 |\n| 1 | Fill 5L | 0 | 5 |\n| 2 | 5L → 3L | 3 | 2 |\n| 3 | Empty 3L | 0 | 2 |',
  'Jug A capacity: 3\nJug B capacity: 5\nGoal: 4\n\nSteps:\nA: 0, B: 0\nA: 0, B: 5\nA: 3, B: 2\nA: 0, B: 2',
  'Jug1 = 3L, Jug2 = 5L, Target = 4L\n(0, 0)\n(0, 5)\n(3, 2)\nGoal reached: (0, 2)',
  'Initial state: (0, 0)\nGoal state: (0, 4)\nFill B\nPour B A\nEmpty A\nFinal state: (0, 2)',
  'Path from initial state to solution state ::\n( 0 , 0 )\n( 0 , 5 )\n( 3 , 2 )\n( 0 , 2 )',
  'Enter capacity of jug 1: Enter capacity of jug 2: Enter the target: Fill jug 2\nPour 2 1\nEmpty 1',
  'Steps to measure 4 litres using a 3-litre jug and a 5-litre jug:\nStart with both jugs empty.\nFill B\nPour B A\nEmpty A\nJug B now has 2 litres',
  'Fill B\nPour B A\nEmpty A\nStates:\n(0, 0)\n(0, 5)\n(3, 2)\n(0, 2)',
  '/\\ big = 5\n/\\ small = 0\n\n/\\ big = 2\n/\\ small = 3\n\n/\\ big = 2\n/\\ small = 0',
  '$ python jugs.py 3 5\n```\nFill B\nPour B A\nEmpty A\n```\nExplored 14 states in 0.002 s\nProcess finished with exit code 0',
])('%j is read for jugs', (text) => {
  expect(read('3 5 4', text)).toBe('TB,BA,AX');
});

test.each([
  'A -> B\nA->C\nB --> C',
  'A→B\na→c\nb → c',
  '3\n1 1 A B\n2 2 A C\n3 1 B C',
  '1: A B\n2: A C\n3: B C\nSuccess',
  '3\n1 2\n1 3\n2 3',
  'AB AC BC',
  'A a B (1 of 3)\nA a C (2 of 3)\nB a C (3 of 3)\nTotal de movimentos: 3\nexecution time : 1.234 s',
  'A->B A=[2] B=[1] C=[]\nA->C A=[] B=[1] C=[2]\nB->C',
  '[2, 1]\n[]\n[]\n###\n[2]\n[1]\n[]\n###\n[]\n[1]\n[2]\n[]\n[]\n[2, 1]',
  '1.1 2\n2.1 3\n3.2 3',
  'Hanoi: A -> B\nHanoi: A -> C\nHanoi: B -> C',
  'Slide biscuit 1 from A to B\nSlide biscuit 2 from A to C\nSlide biscuit 1 from B to C',
  'Zug 1: Scheibe 1 von Stab A nach Stab B bewegen\nZug 2: Scheibe 2 von A nach C\nZug 3: Scheibe 1 von B nach C',
  'Move from A to C:\nA -> B\nA -> C\nB -> C',
  'Source peg: A\nDestination peg: C\nA -> B\nA -> C\nB -> C\nThe tower is now on peg C',
  '把2个盘子从A移到C\n将1号盘从A移到B\n将2号盘从A移到C\n将1号盘从B移到C\n一共移动了3次',
  'A --1--> B\nA --2--> C\nB --1--> C',
  'A:B\nA:C\nB:C',
  'Number of disks: Move disk 1 from A to B\nA -> C\nB -> C',
  'Move disk 1 from source: A to destination: B\nMove disk 2 from source: A to destination: C\nB -> C',
  'mover disco 1 da torre 1 para a torre 2\nmover disco 2 da torre 1 para a torre 3\n2 -> 3',
  'I -> II\nI -> III\nII -> III',
  '원반 1을 A에서 B로\n원반 2을 A에서 C로\n원반 1을 B에서 C로',
  'ID: 2021 0457\nSolution A -> B\nA -> C\nB -> C\nCongratulations! You moved the tower from A to C.',
  'A->B A->C B->C',
  'A B, A C, B C',
  '[(1, 2), (1, 3), (2, 3)]',
  '[("a","b"),("a","c"),("b","c")]',
  '[{"from":"A","to":"B","disk":1},{"from":"A","to":"C","disk":2},{"from":"B","to":"C","disk":1}]',
  '[\n  {\n    "from": "A",\n    "to": "B"\n  },\n  {\n    "from": "A",\n    "to": "C"\n  },\n  {\n    "from": "B",\n    "to": "C"\n  }\n]',
  'Move disk 1 from A to BMove disk 2 from A to CMove disk 1 from B to C',
  'Move disk 1 from A to B, then disk 2 to C, and disk 1 to C.',
  'AA\nBA\nBC\nCC',
  'Enter the number of disks: Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C',
  'Please enter the no. of disks to be moved from peg 1 to 3: 2\n1 --> 2\n1 --> 3\n2 --> 3\nThank you for playing!',
  '# Tower of Hanoi\nMoving 2 disks from A to C using B\nA -> B\nA -> C\nB -> C\nAll disks moved to C in 3 moves',
  'Source: A, Auxiliary: B, Target: C\nn = 2\nA -> B\nA -> C\nB -> C\n2^2 - 1 = 3',
  '| Move | From | To |\n| :-: | --- | --- |\n| 1 | A | B |\n| 2 | A | C |\n| 3 | B | C |',
  'hanoi(2, A, C, B)\nhanoi(1, A, B, C)\nA -> B\nA -> C\nhanoi(1, B, C, A)\nB -> C',
  'Start: [2, 1] [] []\nGoal: [] [] [2, 1]\nA -> B\nA -> C\nB -> C',
])('%j is read for Hanoi', (text) => {
  expect(read('hanoi=2', text)).toBe('AB,AC,BC');
});

test.each([
  ['hanoi=2', '0 1\n0 2\n1 2', 'AB,AC,BC (pegs counted from 0)'],
  ['hanoi=2', '[[1, 0, 1], [2, 0, 2], [1, 1, 2]]', 'AB,AC,BC (pegs counted from 0)'],
  ['hanoi=2', 'disk 0: A->B\ndisk 1: A->C\ndisk 0: B->C', 'AB,AC,BC (discs counted from 0)'],
  ['hanoi=2', 'x->y\nx->z\ny->z', 'AB,AC,BC (X as A, Y as B and Z as C)'],
  ['hanoi=2', 'L to M\nL to R\nM to R', 'AB,AC,BC (L as A, M as B and R as C)'],
  ['hanoi=2', 'S to A\nS to D\nA to D', 'AB,AC,BC (S as A, A as B and D as C)'],
  ['hanoi=2', 'S to T\nS to D\nT to D', 'AB,AC,BC (S as A, T as B and D as C)'],
  ['hanoi=2 goal=B', 'src->aux\nsrc->dst\naux->dst', 'AC,AB,CB (source as A, spare as C and target as B)'],
  ['hanoi=2', 'de origen a auxiliar\nde origen a destino', 'AB,AC (source as A, spare as B and target as C)'],
  ['hanoi=2 pegs=4', 'source -> aux2\nsource -> aux1', 'AC,AB (source as A, spare as B and spare2 as C)'],
  ['hanoi=2', '1 right\n2 left\n1 right', 'AB,AC,BC (left and right as ways round)'],
  ['hanoi=2', 'disk 1 to 2\ndisk 1 to 3\ndisk 2 to 3', 'AB,AC,BC (the number after “disc” as a peg)'],
  ['hanoi=2', '1 2 1\n1 3 2\n2 3 1', 'AB,AC,BC (each row as from, to and disc)'],
  ['hanoi=2', 'disk 2: A->B\ndisk 1: A->C\ndisk 2: B->C', 'AB,AC,BC (discs counted from the largest)'],
  ['3 5 2', '(3, 2) <- (0, 5) <- (0, 0)', 'TB,BA (the positions from last to first)'],
  ['3 5 4', 'Fill 5\nPour 5 3', 'TB,BA (jugs named by size)'],
  ['3 5 4', 'Fill jug 1\nPour jug 1 to jug 0', 'TB,BA (jugs counted from 0)'],
  ['3 5 4', 'x=0, y=5\nx=3, y=2', 'TB,BA (X as A and Y as B)'],
  ['3 5 4', 'Fill B\nPour B into S', 'TB,BA (S as A and B as B)'],
  ['3 5 2', '(5, 0)\n(2, 3)', 'TB,BA (amounts listed from the last jug to the first)'],
  ['3 5 4', '(0, 0) -> (0, 5) [fill B]', 'TB (each position as the result of the move beside it)'],
  ['3 5 4', '0 5\nFill B\n3 2\nPour B A', 'TB,BA (each position as the result of the move beside it)'],
  ['3 5 4', '0 5: Fill B\n3 2: Pour B A', 'TB,BA (each position as the result of the move beside it)'],
])('%s: %j says how it took the names', (notation, text, expected) => {
  expect(read(notation, text)).toBe(expected);
});

test.each([
  ['jugs=2,3,7 goal=1', 'Fill 3\nPour 3 into 2', 'TC,CB (jugs counted from 1) or TB,BA (jugs named by size)'],
  ['jugs=2,3,7 goal=1', 'FILL(3)\nPOUR(3,2)', 'TC,CB'],
  ['jugs=2,3,7 goal=6', 'Fill 3\nPour 3 into 2', 'TC,CB'],
  [
    '3 5 2',
    '0 0\n0 5\n0 5\n3 2',
    'TB,BA (a repeated position as no move) or TB,AX,BA (a repeated position as a wasted move)',
  ],
])('%s: %j has a reading for each verdict that it may deserve', (notation, text, expected) => {
  expect(read(notation, text)).toBe(expected);
});

test('a move that changes nothing is legal', () => {
  expect(read('3 5 4', 'DROP(1)\nFILL(1)\nFILL(1)')).toBe('AX,TA,TA');
});

test.each([
  ['Fill A\nEmpty A', ''],
  ['Fill B\nFill B\nPour B A', 'Move 2 changes nothing, but it still counts.'],
  ['Empty A\nFill A\nFill A', 'Move 1 is the first of 2 moves that change nothing. They still count.'],
])('in %j, the moves that change nothing are pointed out', (text, expected) => {
  expect(describeIdleMoves(transcriptOf('3 5 4', text).readings[0])).toBe(expected);
});

test.each([
  ['3 5 4', 'FILL(1)\n\nshake A', 'Line 3: “shake A” is not clear as a move.'],
  ['3 5 4', 'Fil B\nPour B A', 'Line 1: “Fil B” is not clear as a move.'],
  ['3 5 4', 'FILL(2)\nDORP(2)', 'Line 2: “DORP(2)” is not clear as a move.'],
  ['3 5 4', 'Fill B\nPour B into', 'Line 2: “Pour B into” is not clear as a move.'],
  ['3 5 4', '1. Fill B\n2. Do that again\n3. Empty B', 'Line 2: “2. Do that again” is not clear as a move.'],
  ['3 5 4', 'Fill B\nEmpty B into the red jug', 'Line 2: “Empty B into the red jug” is not clear as a move.'],
  ['3 5 4', '2\nFILL(1)\nFILL(3)', 'Line 3: There is no jug 3.'],
  ['3 5 4', 'Fill the 4-gallon jug', 'Line 1: No one jug has the size 4.'],
  ['jugs=5,5,3 goal=4', 'Fill the 5-gallon jug', 'Line 1: No one jug has the size 5.'],
  ['3 5 4', 'pour A A', 'Line 1: A jug cannot be poured into itself.'],
  ['3 5 4', 'Fill B\nPour 1 gallon from B to A', 'Line 2: This move shifts 3, not 1'],
  [
    '3 5 4',
    '(0, 0)\n(0, 5)\n(1, 4)',
    'Line 3: No single move leads to this position. Before it, A has 0 of 3',
  ],
  ['3 5 4', '(0, 5)\n(-3, 2)', 'Line 2: No single move leads to this position.'],
  ['3 5 4', '(0, 5)\n(3, 2, 0)', 'Line 2: “(3, 2, 0)” is a row of numbers that fits neither'],
  ['3 5 4', '0 5\n3 2 0', 'Line 2: “3 2 0” is a row of numbers that fits neither'],
  ['3 5 4', 'Fill B -> B=4', 'Line 1: This position is not where the moves lead.'],
  ['3 5 4', '(1, 1) Fill B -> (1, 5)', 'Line 1: This is not the puzzle’s start'],
  ['3 5 2', '0 5\n3 2\nBy DFS:\n0 0\n3 0', 'Line 4: There are 2 lists in this text.'],
  [
    '3 5 5',
    'Fill B\nNo solution',
    'Line 2: This says that there is no solution, but the list has steps too.',
  ],
  ['jugs=3,5 goal=4 drain=no', 'Fill B\nEmpty B', 'Line 2: This puzzle has no drain'],
  ['2 6 5', 'No solution for 3 5 7', 'Line 1: This text is about jugs=3,5 goal=7, but'],
  ['2 6 5', 'Cannot measure 7 litres', 'Line 1: This text is about goal=7, but'],
  [
    '2 6 5',
    '7 litres is impossible',
    'Line 1: “7 litres is impossible” has numbers that are not in jugs=2,6 goal=5',
  ],
  [
    'hanoi=2',
    'Start with the smallest\nMove disk 2 to C\nB -> C',
    'Line 1: “Start with the smallest” is not',
  ],
  ['3 5 4', 'success', 'There are no moves in this list.'],
  ['3 5 4', 'TA\n'.repeat(100_001), 'A list may have at most 100,000 moves.'],
  ['3 5 4', 'PK\u0003\u0004\0', 'It is not plain text.'],
  ['hanoi=2', 'A -> B\nA -> B', 'Line 2: Disc 2 cannot go on disc 1, which is smaller.'],
  ['hanoi=2', '1 2 A B', 'Line 1: The top disc of peg A is 1, not 2.'],
  ['hanoi=2', '1 from A to B\n2 from A to C\n2 from B to C', 'Line 3: The top disc of peg B is 1, not 2.'],
  ['hanoi=2', 'Move disk 2 to C', 'Line 1: The top disc of peg A is 1, not 2.'],
  ['hanoi=2', 'Move disk 3 from A to C', 'Line 1: There is no disc 3.'],
  ['hanoi=2', 'B -> A\nB -> C\nA -> C', 'Line 1: Peg B has no disc to move.'],
  ['hanoi=2', 'A -> B\nA -> D\nB -> D', 'Line 2: There is no peg D.'],
  ['hanoi=2', 'to,from\nB,A\nC,A\nC,B', 'Line 1: “to,from” is not clear as a move.'],
  ['hanoi=2', '1,1,A,B\n2,2,A\n3,1,B,C', 'Line 2: “2,2,A” is not clear as a move.'],
  ['hanoi=2', 'A -> B\n 2  1  |\nA -> C\nB -> C', 'Line 2: “2  1  |” is a row of numbers'],
  [
    'hanoi=2',
    'We carry them from A to C\nA -> B\nA -> C\nB -> C',
    'Line 1: “We carry them from A to C” is not',
  ],
  ['hanoi=2', 'A -> B\nNone -> None', 'Line 2: “None -> None” is not clear as a move.'],
  ['hanoi=2', '(0, 0)\n(1, 0)', 'Line 1: “(0, 0)” is a row of numbers'],
  ['hanoi=2', 'n/a,1,A,B\n2,2,A,C', 'Line 1: “n/a,1,A,B” is not clear as a move.'],
  ['hanoi=2', 'A -> B -> C', 'Line 1: “A -> B -> C” is not clear as a move.'],
  ['hanoi=2', 'Move disk 1 from Delhi to Agra', 'Line 1: “Move disk 1 from Delhi to Agra” is not clear'],
  ['hanoi=2', '1 2\n1\n2 3', 'Line 2: “1” is not clear as a move.'],
  [
    'hanoi=3',
    'Move 2 disks from A to B\nA -> C',
    'Line 1: “Move 2 disks from A to B” is not clear as a move.',
  ],
  ['hanoi=2', 'A -> B\n[2] [] [1]', 'Line 2: This position is not where the moves lead.'],
  ['hanoi=2 rule=adjacent', 'A -> C', 'Line 1: Discs move only to the next peg'],
])('%#: a bad line is named with its cause', (notation, text, reason) => {
  expect(read(notation, text).slice(0, reason.length)).toBe(reason);
});

test('a stray number above an unfinished list breaks no rule, unless the list is for a judge', () => {
  const faults = ['12\nA -> C\nA -> B', '12\n1 3\n1 2'].map(
    (text) => transcriptOf('hanoi=3', text).readings[0].error?.is,
  );
  expect(faults).toEqual([undefined, 'wrong-count']);
});

test('lines that are no steps are counted, but for blank ones and the count of moves', () => {
  const text = '3\nSolving from A to C\n\nA -> B\n---\nA -> C\nB -> C\nTotal moves: 3\n';
  expect(transcriptOf('hanoi=2', text)).toMatchObject({ taken: [1, 4, 6, 7], skipped: 3, claimedCount: 3n });
});

test.each([
  'impossible',
  'No solution.',
  '-1',
  '2 6 5\nCannot get 5 with A = 2, B = 6',
  'Goal not reachable',
  'No solution for 2 6 5',
  'Impossible with jugs of 2 and 6: they make only 0, 2, 4 and 6',
  '(2, 0)\nNot possible!',
])('%j says that there is no solution', (text) => {
  expect(transcriptOf('2 6 5', text).saysImpossible).toBe(true);
});

test.each([
  ['Moves:\nA -> B\n\nA -> C\nB -> C\nBye', 'skipped played - played played skipped'],
  ['A -> B\nA -> B\nB -> C', 'played fault unplayed'],
  ['Moves:\nA -> B\nshake A\nB -> C', 'skipped unplayed fault unplayed'],
  ['4\n1 2\n1 3\n2 3', 'fault played played played'],
])('each line of %j is marked by how it was taken', (text, expected) => {
  const transcript = transcriptOf('hanoi=2', text);
  const marks = marksOf(text, transcript, transcript.readings[0]);
  expect(marks.map((mark) => mark ?? '-').join(' ')).toBe(expected);
});

test('a dialect needs only its nouns and templates, and its places are letters or numbers', () => {
  const dialect = {
    words: { place: 'tube tubo', move: 'pour verter' },
    phrases: [
      { templates: ['[move] [from] SOURCE [TO] TARGET'], means: (slots) => ({ is: 'move', ...slots }) },
    ],
    placesIn: () => 3,
  };
  for (const text of ['Pour tube A into tube B\nA C\nBC', 'Verter del tubo 0 al tubo 1\n0 -> 2\n1 2']) {
    const [{ history, error }] = readTranscript(puzzleOf('hanoi=2'), dialect, text).readings;
    expect([error, movesOf(history).join()]).toEqual([undefined, 'AB,AC,BC']);
  }
});

test('a list on one line is read whole across its pieces, and one past the limit is read no further', () => {
  const puzzle = puzzleOf('3 5 4');
  const rounds = 'Fill the 5-gallon jug, pour B into A, empty A, empty B, '.repeat(500);
  expect(read('3 5 4', rounds)).toBe(Array(500).fill('TB,BA,AX,BX').join());
  let pieces = 0;
  const { readings } = readTranscript(puzzle, dialectFor('jugs'), 'TA,AX,'.repeat(1_400_000), () => pieces++);
  expect(readings[0].error.is).toBe('too-many-moves');
  expect(pieces).toBeLessThan(100);
});

test('lines that are set aside are neither kept nor read, once there are many of their form', () => {
  const noise = Array.from({ length: 20_000 }, (_, index) => `Visited (${index}, 7)\n${index}\n`).join('');
  let linesRead = 0;
  const text = `${noise}Solution:\nFill B\nPour B A\n${noise}`;
  const transcript = readTranscript(puzzleOf('3 5 2'), dialectFor('jugs'), text, () => linesRead++);
  expect(transcript).toMatchObject({ taken: [40_002, 40_003], skipped: 80_001 });
  expect(movesOf(transcript.readings[0].history)).toEqual(['TB', 'BA']);
  expect(linesRead).toBeLessThan(500);
});

test.each([
  ['a line that is not understood', 'Fill B\n%\nshake A\n%\nPour B A', 'Line 502: “shake A” is not clear'],
  ['the nearest heading', '%\nshake A\n%\nFill B\nPour B A', 'TB,BA'],
  ['a list in the form of the positions that were visited', 'Visited:\n@\nPath:\n0 5\n3 2', 'TB,BA'],
])('%s is found among many lines that are set aside', (_, layout, expected) => {
  const text = layout
    .replaceAll('%', Array(500).fill('Searching').join('\n'))
    .replace('@', Array(500).fill('0 5\n3 2').join('\n'));
  expect(read('3 5 2', text).slice(0, expected.length)).toBe(expected);
});
