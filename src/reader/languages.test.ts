import { t } from '@lingui/core/macro';
import { beforeEach, describe, expect, test } from 'vitest';
import { movesOf } from '../core/history';
import { dialectFor } from '../kinds/dialects';
import { solve } from '../kinds/engines';
import { allMoves, solutionOf } from '../kinds/testing';
import { describeUnsolved, textOf } from '../kinds/text';
import { loadCatalogue } from '../locales/catalogue';
import { puzzleOf } from '../notation/notation';
import { headingsOf, stepsOfSolution } from '../parts/stepRows';
import { readTranscript } from './read';

const read = (puzzle, lines) => readTranscript(puzzle, dialectFor(puzzle.kind), lines.join('\n'));

function expectMoves(puzzle, lines, moves) {
  const { readings } = read(puzzle, lines);
  expect(readings.map(({ error, history }) => error ?? movesOf(history).join())).toEqual([moves.join()]);
}

describe.each(['en', 'zh', 'es', 'pt', 'de'])('what the game prints in %s reads back', (language) => {
  beforeEach(async () => {
    (await loadCatalogue(language, [language]))();
  });

  test('the language is in use', () => expect(t`Hint` === 'Hint').toBe(language === 'en'));

  test.each([
    'jugs=3,5 goal=4',
    'jugs=4,3 goal=A2',
    'jugs=30000,50000 goal=40000',
    'jugs=8,5,3 start=8,0,0 goal=A4,B4 tap=no',
    'jugs=2,3,5,7,11,13 goal=E1,F2',
    'hanoi=1',
    'hanoi=3',
    'hanoi=4 pegs=4',
    'hanoi=3 start=CAB goal=BBA rule=cyclic',
    'tubes=RRYY,BBRR,YYBB,0',
    'tubes=NO,TO,NT,RY,YR,GV,VG,CL,LC,BM,MB,PW,WK,KP,0,0,0,0',
  ])('the table of steps of %s, and its moves under the goal', (notation) => {
    const puzzle = puzzleOf(notation);
    const solution = solutionOf(puzzle);
    const rows = stepsOfSolution(puzzle, solution).rows(0n, 1000);
    const moves = allMoves(solution);
    expectMoves(
      puzzle,
      [headingsOf(puzzle), ...rows].map((row) => row.join('\t')),
      moves,
    );
    expectMoves(puzzle, [textOf(puzzle).goal('litres'), ...rows.slice(1).map(([, move]) => move)], moves);
  });

  test('the positions of jugs, in words', () => {
    const puzzle = puzzleOf('3 5 2');
    expectMoves(
      puzzle,
      [
        [0, 5],
        [3, 2],
      ].map((position) => textOf(puzzle).position(position)),
      ['TB', 'BA'],
    );
  });

  test('the examples in the dialog', () => {
    expectMoves(puzzleOf('3 5 4'), dialectFor('jugs').example(), ['TB', 'BA']);
    expectMoves(puzzleOf('hanoi=3'), dialectFor('hanoi').example(), ['AC', 'AB', 'CB']);
  });

  test.each([
    '2 6 5',
    '3 5 9',
    'jugs=3,5 goal=A1,B1',
    'jugs=3,5 goal=A4',
    'jugs=3,5 goal=total9',
    'jugs=3,5 goal=4,4',
    'jugs=3,5 start=3,5 goal=A1,B1 tap=no',
    'jugs=3,5 start=1,1 goal=4 tap=no',
  ])('that %s has no solution', (notation) => {
    const puzzle = puzzleOf(notation);
    const reason = describeUnsolved(puzzle, solve(puzzle));
    for (const line of [t`This puzzle has no solution.`, t`It cannot be done. ${reason}`])
      expect([line, read(puzzle, [line]).saysImpossible]).toEqual([line, true]);
  });
});
