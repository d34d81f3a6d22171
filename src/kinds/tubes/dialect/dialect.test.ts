import { expect, test } from 'vitest';
import { playMoves } from '../../../core/history';
import { placeOf } from '../../../core/puzzle';
import { check, explore, solve } from '../../../library';
import { puzzleOf } from '../../../notation/notation';
import { engineFor } from '../../engines';
import { allMoves, solutionOf } from '../../testing';
import { nameOf } from '../colours';
import { heightOf, topOf } from '../tube';

const SMALL = 'tubes=RRYY,BBRR,YYBB,0';
/** Its moves and tubes spell words: NO, DE, EL, IN, TO, OR. */
const LARGE = 'tubes=NO,TO,NT,RY,YR,GV,VG,CL,LC,BM,MB,PW,WP,KK,0,0,0,0';

const STYLES = [
  ({ from, to }) => from + to,
  ({ from, to }) => `${from} ${to}`,
  ({ from, to, step }) => `${step}. ${from} -> ${to}`,
  ({ from, to, after }) => `${from} ${to} ${after}`,
  ({ from, to, after }) => `${from} -> ${to}: tubes=${after}`,
  ({ after }) => after,
  ({ after }) => JSON.stringify(after.replaceAll('0', '').split(',')),
  ({ i, j }) => `${i + 1} ${j + 1}`,
  ({ i, j }) => `(${i}, ${j})`,
  ({ i, j }) => `${i + 1}->${j + 1}`,
  ({ i, j, step }) => `${step},${i + 1},${j + 1}`,
  ({ i, j }) => `pour(${i}, ${j})`,
  ({ i, j, step }) => `Step ${step}: Pour tube ${i + 1} into tube ${j + 1}`,
  ({ i, j, colour }) => `Move ${colour} from bottle #${i + 1} to bottle #${j + 1}.`,
  ({ from, to, colour, amount }) => `Pour ${amount} units of ${colour} from ${from} to ${to}`,
  ({ i, j, colour, amount }) => `${i + 1} -> ${j + 1} (${colour} x${amount})`,
  ({ i, j }) => `Move ball from tube ${i + 1} to tube ${j + 1}`,
  ({ from, to }) => `Move a ball from ${from} to ${to}`,
  ({ i, j, colour }) => `Move the top ${colour} ball from ${i + 1} to ${j + 1}`,
  ({ i, j }) => `Mueve la bola del tubo ${i + 1} al tubo ${j + 1}`,
  ({ i, j }) => `Vierte el tubo ${i + 1} en el tubo ${j + 1}`,
  ({ i, j }) => `把 ${i + 1} 号试管倒入 ${j + 1} 号试管`,
];

/** Its moves are to and from the tubes T to X. */
const WIDEST =
  'tubes=RRR,OOO,YYY,LLL,GGG,TTT,CCC,BBB,NNN,VVV,PPP,MMM,WWW,KKK,III,JJJ,SSS,0,0,EDF,0,0,FED,DFE rule=balls';
const TALLEST = 'tubes=SJSJSJJJ,JJJSSSSS,0,0,0 sizes=8,8,8,8,1';

test.each([
  SMALL,
  LARGE,
  WIDEST,
  TALLEST,
  'tubes=RYBY,CYOC,GBWL,PGNY,CCLG,WVRW,GVNL,WVLM,ONNB,MVOM,RBPM,ORPP,0,0',
])('a solution of %s is read in every style', (notation) => {
  const puzzle = puzzleOf(notation);
  const moves = allMoves(solutionOf(puzzle));
  const history = playMoves(puzzle, moves).value;
  const steps = moves.map(([from, to], index) => {
    const i = placeOf(from);
    const j = placeOf(to);
    const before = history[index].position;
    const after = history[index + 1].position;
    const colour = nameOf(topOf(before[i]));
    const amount = heightOf(before[i]) - heightOf(after[i]);
    return { from, to, i, j, colour, amount, step: index + 1, after: puzzle.write(after) };
  });
  const printed = engineFor('tubes').print(puzzle, {
    moves,
    from: puzzle.start,
    skipped: 0n,
    hasStates: true,
  });
  const lists = [
    `${moves.length}\n${printed}`,
    moves.join(),
    ...STYLES.map((style) => steps.map(style).join('\n')),
  ];
  const misread = lists
    .map((list) => ({ list: list.slice(0, 80), ...check(notation, list) }))
    .filter(({ verdict, link }) => verdict !== 'shortest' || !link.endsWith(`moves=${moves.join()}`));
  expect(misread).toEqual([]);
});

test.each([
  ['A D\nC A', 'illegal', 'You cannot pour blue on red.'],
  ['Pour red from A into D', 'illegal', 'The top colour of tube A is yellow, not red.'],
  ['Pour 1 unit from A to D', 'illegal', 'This pour moves 2 units, not 1.'],
  ['A D RR,BBRR,YYBB,YY\nB A RRRR,BB,YYYY,BB', 'illegal', 'After them, A has red, red, red, red;'],
  ['A -> F', 'unreadable', 'There is no tube F.'],
  ['A D\nB A', 'unsolved', ''],
  ['A D\ndo not pour B into A', 'unreadable', ''],
  ['1 4 2\n2 1 2', 'unreadable', 'a row of numbers'],
  ['impossible', 'unsolved', ''],
])('%j is %s', (list, verdict, reason) => {
  expect(check(SMALL, list)).toMatchObject({ verdict, reason: expect.stringContaining(reason) });
});

test('a colour’s name is not held against a list where the letters are a program’s own', () => {
  expect(check('tubes=AB,BA,0', 'red A -> C\nblue B -> A\nred B -> C').verdict).toBe('shortest');
});

test('in the library a position is a string for each tube', () => {
  const [first] = solve('tubes=byyr yybr rrbb 0').steps();
  expect(first).toEqual({ move: 'CD', position: ['BYYR', 'YYBR', 'RR', 'BB'] });
  expect([...solve(SMALL).steps()].at(-1).position).toContain('');
  expect(explore(SMALL).next().value.position).toEqual(['RRYY', 'BBRR', 'YYBB', '']);
});
