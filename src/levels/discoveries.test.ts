import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { placeOf } from '../core/puzzle';
import { sumOf } from '../kinds/jugs/rules';
import { allMoves, solutionOf } from '../kinds/testing';
import { puzzleOf } from '../notation/notation';
import { CHAPTERS, levelWith } from './path';
import { shortestWays } from './testing';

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
  'every other move': every(
    (way) =>
      way.every((turn, step) => (discOf(turn) === 1) === (step % 2 === 0)) &&
      /^(CBA)+C$/.test(pegsOf(way, 1)),
  ),
  'the 1 is made in A': every((way) => way.at(-3).after[0] === 1),
  'you need all three': (_, puzzle) =>
    ['A', 'B', 'C'].every((jug) => parWhere(puzzle, ({ move }) => !move.includes(jug)) === undefined),
  '4 − 2, then 9 − 7': passes('4,0,7', '2,0,9', '2,7,2'),
  'Of 6 + 2': every((way) => way.at(-1).after.join() === '2,6'),
  'cross three times': every((way) => pegsOf(way, 2) === 'BC' && pegsOf(way, 1) === 'BCBABC'),
  'all 27 positions': every((way) => way.length + 1 === 3 ** 3),
  '127 − 21 − 3 − 3': luchinsMethod,
  '163 − 14 − 25 − 25': luchinsMethod,
  '43 − 18 − 10 − 10': luchinsMethod,
  'Two moves do it': every((way) => movesOf(way) === 'TA AC'),
  'only once takes 7': ([way], puzzle) =>
    way.length === 5 &&
    pegsOf(way, 3) === 'BC' &&
    parWhere(puzzle, ({ after }) => after[2] !== placeOf('B')) === 7,
  'go round by B': every((way) => discOf(way[0]) === 1 && way[0].move === 'BC' && pegsOf(way, 4) === 'BC'),
  '11 − 3 − 2 − 2': (ways, puzzle) =>
    passes('8,3,0', '6,3,2', '4,3,2')(ways) &&
    parWhere(puzzle, ({ move }) => !move.includes('X')) === undefined,
  'tip out exactly 2': every((way) => gains(way, 'X') === '-2'),
  'Fair shares': every(
    (way) => gains(way, 'X') === '-1' && solverMoves(FAIR_SHARES).endsWith(movesOf(way.slice(4))),
  ),
  '3 moves takes 5': every((way) => way.length === 5 && parOf('hanoi=2 goal=B') === 3),
  'a whole lap more': every((way) => [1, 2, 3].map((disc) => pegsOf(way, disc)).join() === 'BCAB,C,A'),
  'C takes 21': every((way) => way.length === 15 && parOf('hanoi=3 rule=cyclic') === 21),
  'The rest is the briefcase': every((way) => movesOf(way).replace('C', 'X') === solverMoves(BRIEFCASE)),
  'top it up at the tap': every((way) => way.some(({ move, before }) => move === 'TC' && before[2] > 0)),
  'gives 5, then 1, then 1': every((way) => gains(way, 'T') === '5,1,1'),
  '9 moves in place of 15': every((way) => way.length === 9 && parOf('hanoi=4') === 15),
  '5 + 7 + 5': some((way) => way.length === 17 && way.slice(5, 12).every((turn) => discOf(turn) > 3)),
  'the two 3s': passes('3,3,1', '1,5,1'),
  'splits 4 into 3 and 1': every((way) => way.at(-1).move === 'BA' && way.at(-1).before.join() === '0,4,2'),
  'all that is left': every((way) => way.at(-1).before.filter((amount) => amount === 3).length === 2),
  'when it is nearly full': every((way) =>
    way.some(({ move, after }) => /[AB]$/.test(move) && after[placeOf(move[0])] > 0),
  ),
  'Two fills are enough': some((way) => gains(way, 'T') === '15,19' && gains(way, 'X') === ''),
};

test.each(CHAPTERS.flatMap(({ levels }) => levels))(
  'what $notation has to find out is true',
  ({ notation }) => {
    const puzzle = puzzleOf(notation);
    const facts = Object.entries(FACTS).filter(([words]) =>
      i18n._(levelWith(notation).discovery).includes(words),
    );
    const ways = shortestWays(puzzle);
    expect(ways.map(movesOf)).toContain(solverMoves(notation));
    expect(facts.map(([, holds]) => holds(ways, puzzle))).toEqual([true]);
  },
);

test('a puzzle off the main path has no discovery', () => {
  expect(levelWith('hanoi=7')?.discovery).toBeUndefined();
});
