import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { placeOf } from '../core/puzzle';
import { solve } from '../kinds/engines';
import { sumOf } from '../kinds/jugs/rules';
import { allMoves, solutionOf } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { LEVELS, levelWith } from './path';
import { isSmall, shortestWays } from './testing';

const solverMoves = (notation) => allMoves(solutionOf(puzzleOf(notation))).join(' ');
const parOf = (notation) => Number(solutionOf(puzzleOf(notation)).length);
const parWhere = (puzzle, isAllowed) => shortestWays(puzzle, isAllowed)[0]?.length;
const movesOf = (way) => way.map(({ move }) => move).join(' ');
const discOf = ({ before, after }) => before.findIndex((peg, index) => peg !== after[index]) + 1;
const pegsOf = (way, disc) => way.flatMap((turn) => (discOf(turn) === disc ? turn.move[1] : [])).join('');
const stepOf = (way, disc) => way.findIndex((turn) => discOf(turn) === disc);
const gains = (way, letter) =>
  way
    .flatMap(({ move, before, after }) => (move.includes(letter) ? sumOf(after) - sumOf(before) : []))
    .join();

const every = (holds) => (ways) => ways.every(holds);
const some = (holds) => (ways) => ways.some(holds);
const passes = (...positions) =>
  some((way) => positions.every((position) => way.some(({ after }) => after.join() === position)));
const BRIEFCASE = 'jugs=3,5 goal=4';
const FAIR_SHARES = 'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no';
const isOutOfReach = (divisor) => (_, puzzle) => solve(puzzle).obstacle.divisor === divisor;
const luchinsMethod = some((way) => movesOf(way) === 'TB BA BC CX BC');

/** What each discovery says, by some of its words, as a question about the level's shortest ways. */
const FACTS = {
  'that 2 leads to 4': passes('3,2', '2,0', '3,4'),
  '8 moves, against 12': ([way], puzzle) =>
    way.length === 8 && parWhere(puzzle, ({ move }) => move !== 'AB') === 12,
  '1 + 5 + 5': some((way) => [1, 6, 11].every((amount) => way.some(({ after }) => after[2] === amount))),
  '3 + 1 + 3': every((way) => way.length === 7 && stepOf(way, 3) === 3),
  '7 + 1 + 7': every((way) => way.length === 15 && stepOf(way, 4) === 7),
  'draw 3 twice': every((way) => movesOf(way) === 'AC CB AC CB'),
  '24 − 11 − 5': passes('8,0,11,5', '8,13,3,0', '8,8,3,5'),
  'the briefcase again': every((way) =>
    movesOf(way)
      .replaceAll('AB', 'TB')
      .replaceAll('CA', 'CX')
      .replaceAll('C', 'A')
      .startsWith(solverMoves(BRIEFCASE)),
  ),
  'all the rest on A': every((way) => way[stepOf(way, 4)].before.join() === '0,0,0,1'),
  'disc 3 can stay put': every((way) => pegsOf(way.slice(stepOf(way, 4)), 3) === ''),
  'still has to leave': every((way) => way[0].before[2] === placeOf('C') && pegsOf(way, 3) === 'BC'),
  'you need all three': (_, puzzle) =>
    ['A', 'B', 'C'].every((jug) => parWhere(puzzle, ({ move }) => !move.includes(jug)) === undefined),
  '4 − 2, then 9 − 7': passes('4,0,7', '2,0,9', '2,7,2'),
  'Of 6 + 2': every((way) => way.at(-1).after.join() === '2,6'),
  'cross three times': every((way) => pegsOf(way, 2) === 'BC' && pegsOf(way, 1) === 'BCBABC'),
  '127 − 21 − 3 − 3': luchinsMethod,
  '163 − 14 − 25 − 25': luchinsMethod,
  '43 − 18 − 10 − 10': luchinsMethod,
  'Two moves do it': every((way) => movesOf(way) === 'TA AC'),
  'only once takes 7': ([way], puzzle) =>
    way.length === 5 &&
    pegsOf(way, 3) === 'BC' &&
    parWhere(puzzle, ({ after }) => after[2] !== placeOf('B')) === 7,
  'go round by B': every((way) => discOf(way[0]) === 1 && way[0].move === 'BC' && pegsOf(way, 4) === 'BC'),
  'tip out exactly 2': every((way) => gains(way, 'X') === '-2'),
  'you know: Fair shares': every(
    (way) => gains(way, 'X') === '-1' && solverMoves(FAIR_SHARES).endsWith(movesOf(way.slice(4))),
  ),
  'top it up at the tap': every((way) => way.some(({ move, before }) => move === 'TC' && before[2] > 0)),
  'gives 5, then 1, then 1': every((way) => gains(way, 'T') === '5,1,1'),
  '9 moves in place of 15': every((way) => way.length === 9 && parOf('hanoi=4') === 15),
  '5 + 7 + 5': some((way) => way.length === 17 && way.slice(5, 12).every((turn) => discOf(turn) > 3)),
  'all that is left': every((way) => way.at(-1).before.filter((amount) => amount === 4).length === 2),
  'when it is nearly full': every((way) =>
    way.some(({ move, after }) => /[AB]$/.test(move) && after[placeOf(move[0])] > 0),
  ),
  'two moves from being a 2 in A': some((way) => way.at(-3).after[1] === 2),
  '7 moves, against 16': (ways, puzzle) =>
    ways.some((way) => way.length === 7 && way[0].move === 'AC' && way.at(-1).move === 'CA') &&
    parWhere(puzzle, ({ move }) => !move.includes('A')) === 16,
  'all there is out of B': every((way) => way[2].after[1] === 0),
  'only ever add or take away threes': isOutOfReach(3),
  'count in sevens': isOutOfReach(7),
  'this is 6 from 5 and 7': every((way) => movesOf(way) === solverMoves('jugs=5,7 goal=6')),
  'what the last move could have been': (_, puzzle) => solve(puzzle).obstacle.is === 'none-empty-or-full',
  'never lose it': (ways) =>
    ways.every((way) => way.every(({ after }) => sumOf(after) % 2 === 1)) &&
    solve(puzzleOf('jugs=8,14 goal=11')).status === 'impossible',
  'making way costs it a whole lap': every(
    (way) => way[0].before[1] === placeOf('C') && pegsOf(way, 2) === 'ABC',
  ),
  'the largest flask’s potion away': every((way) => way[0].move === 'DX'),
  'Two fills are enough': some((way) => gains(way, 'T') === '15,19' && gains(way, 'X') === ''),
};

test.each(LEVELS.filter(isSmall))('what $notation has to find out is true', ({ notation }) => {
  const puzzle = puzzleOf(notation);
  const facts = Object.entries(FACTS).filter(([words]) =>
    i18n._(levelWith(notation).discovery).includes(words),
  );
  const ways = shortestWays(puzzle);
  expect(
    ways.length === 0
      ? solve(puzzle).status === 'impossible'
      : ways.map(movesOf).includes(solverMoves(notation)),
  ).toBe(true);
  expect(facts.map(([, holds]) => holds(ways, puzzle))).toEqual([true]);
});

test('a puzzle off the main path has no discovery', () => {
  expect(levelWith('hanoi=7')?.discovery).toBeUndefined();
});

test('each of the two rounds makes every amount that two jugs can', () => {
  for (let a = 2; a <= 12; a++)
    for (let b = 2; b <= 12; b++) {
      const puzzle = puzzleOf(`jugs=${a},${b} goal=99`);
      const made = new Set();
      for (let step = 0, position = puzzle.start; step < 4 * (a + b); step++) {
        position = puzzle.play(position, position[1] === b ? 'BX' : position[0] === 0 ? 'TA' : 'AB').value;
        for (const amount of position) made.add(amount);
      }
      for (let amount = 1; amount <= Math.max(a, b); amount++)
        expect(made.has(amount)).toBe(solve(puzzleOf(`${a} ${b} ${amount}`)).status === 'solved');
    }
});
