import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { leadsTo } from '../../../../core/puzzle';
import { solve } from '../../../engines';
import { plainSearch, seeded } from '../../../testing';
import { leastMoves } from '../../bound';
import { RULES } from '../../rules';
import { fewestPours, tubePuzzles } from '../../testing';
import { tubeOf } from '../../tube';
import { effectsAlong, hasNewMark, stagesAlong } from './marks';
import { shownFor, tubesOf } from './shown';

function pictureOf(own) {
  const { puzzle, moves } = shownFor(own, solve(own));
  const stages = stagesAlong(puzzle, moves);
  return { puzzle, stages, effects: effectsAlong(stages) };
}

const small = { colours: [2, 3], depth: [2, 3], spare: [0, 2] };
const marked = ({ tubes }) => new Set(tubes.flat().flatMap(({ id, isMarked }) => (isMarked ? id : [])));
const tubeWith = (id, { tubes }) => tubes.findIndex((units) => units.some((unit) => unit.id === id));
const marksIn = ({ tubes }) =>
  tubes.map((units) => units.map(({ isMarked }) => (isMarked ? '*' : '-')).join('')).join();

test.each([
  ['water', small],
  ['balls', { ...small, rule: 'balls' }],
  ['unequal tubes', { ...small, depth: [1, 4], areEqual: false }],
  ['colours that fill several tubes', { ...small, colours: [2, 2], extra: [1, 2] }],
  ['all of those at once', { ...small, colours: [2, 2], extra: [1, 2], areEqual: false, rule: 'balls' }],
])('with %s, every step is a move, and par is the marks plus the moves that make room', (_, sort) => {
  fc.assert(
    fc.property(tubePuzzles(sort), (own) => {
      const { puzzle, stages, effects } = pictureOf(own);
      const colours = new Map(stages[0].tubes.flat().map(({ id, colour }) => [id, colour]));
      for (const [step, { position, tubes, marks, move }] of stages.entries()) {
        expect(tubes.map((units) => tubeOf(units.map(({ id }) => colours.get(id))))).toEqual(position);
        expect(marks).toBe(leastMoves(puzzle, position));
        if (step === 0) continue;
        expect(leadsTo(puzzle, stages[step - 1].position, move, position)).toBe(true);
        expect(Math.abs(marks - stages[step - 1].marks)).toBeLessThanOrEqual(1);
      }
      const par = fewestPours(puzzle);
      expect(par === undefined).toBe(fewestPours(own) === undefined);
      if (par === undefined) return;
      const added = effects.filter((effect) => effect === 'adds').length;
      const room = effects.filter((effect) => effect !== 'clears').length;
      expect([stages[0].marks + added + room, stages.at(-1).marks]).toEqual([par, 0]);
    }),
    seeded(60),
  );
});

test('in plain water, every marked unit is one that the way moves later', () => {
  fc.assert(
    fc.property(tubePuzzles({ colours: [3, 4], depth: [2, 4], spare: [1, 1] }), (own) => {
      fc.pre(solve(own).status === 'solved');
      const { stages } = pictureOf(own);
      for (const [step, stage] of stages.entries())
        for (const id of marked(stage))
          expect(stages.slice(step).some((later) => tubeWith(id, later) !== tubeWith(id, stage))).toBe(true);
    }),
    seeded(200),
  );
});

test('of two bottom layers of one colour, the one that will leave is marked', () => {
  const puzzle = tubesOf(['RY', 'RY', ''], 'water');
  expect(marksIn(stagesAlong(puzzle, ['AC', 'BC', 'AB'])[0])).toBe('**,-*,');
  expect(marksIn(stagesAlong(puzzle, ['AC', 'BC', 'BA'])[0])).toBe('-*,**,');
});

test('a move that starts a second tube of a colour hands its mark to the bottom that will leave', () => {
  const stages = stagesAlong(tubesOf(['RY', 'YR', ''], 'water'), ['AC', 'BA', 'BC']);
  expect(stages.map(marksIn)).toEqual(['-*,-*,', '-,**,-', '--,*,-', '--,,--']);
  expect([1, 2, 3].map((step) => hasNewMark(stages[step - 1], stages[step]))).toEqual([true, false, false]);
});

test.each(RULES)('with no solution, %s gets as low as any way does', (rule) => {
  const own = tubesOf(['RYB', 'BYR', 'RYB', ''], rule);
  const { puzzle, stages } = pictureOf(own);
  const reachable = plainSearch(own).map(({ position }) => leastMoves(own, position));
  expect([puzzle, solve(own).status]).toEqual([own, 'impossible']);
  expect(stages.at(-1).marks).toBe(Math.min(...reachable));
});

test.each(RULES)('a rack that is too large gives way to a small one of %s', (rule) => {
  const own = tubesOf(['RRRRRRRY', 'YYYYYYYR', ...Array(13).fill('')], rule);
  const { puzzle, stages } = pictureOf(own);
  expect([puzzle.start.length, puzzle.rule]).toEqual([4, rule]);
  expect(puzzle.isSolved(stages.at(-1).position)).toBe(true);
});
