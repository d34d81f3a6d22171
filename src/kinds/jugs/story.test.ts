import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { sceneryOf } from '../../levels/path';
import { puzzleOf } from '../../notation/notation';
import { solve } from '../engines';
import { plainSearch } from '../testing';
import { describeUnsolved, textOf } from '../text';
import { viewFor } from '../views';
import { jugChapters } from './levels';
import { storyOf } from './story';

const LEVELS = jugChapters.flatMap(({ levels }) => levels);
const wordsOf = ({ name, flavour, discovery }) =>
  [name, flavour, discovery].map((message) => i18n._(message)).join(' ');

test.each(LEVELS)('the scene of $notation has what its words name', (level) => {
  const puzzle = puzzleOf(level.notation);
  const { liquid = 'water', vessels = puzzle.capacities.map(() => 'jug') } = storyOf(puzzle);
  const named = wordsOf(level)
    .toLowerCase()
    .match(/\b(water|lemonade|wine|balsam|tea|paint|oil|milk|potion|cask|jar|cups|pail|flask|cans)(?=s?\b)/g);
  const shown = [liquid, ...vessels, ...vessels.map((vessel) => `${vessel}s`)];
  expect(vessels).toHaveLength(puzzle.capacities.length);
  expect(shown).toEqual(expect.arrayContaining(named ?? []));
});

test.each(LEVELS.filter(({ story }) => story?.liquid))('$notation never speaks of water', ({ notation }) => {
  const puzzle = puzzleOf(notation);
  const cards = viewFor(puzzle.kind)
    .specialRules(puzzle)
    .flatMap((rule) => (rule.holdsIn(puzzle) ? rule.text : []));
  const help = plainSearch(puzzle)
    .filter(({ position, distance }) => distance <= 3 && !puzzle.isSolved(position))
    .map(({ position }) => {
      const answer = solve(puzzle, position);
      return answer.status === 'solved'
        ? textOf(puzzle).nudge(answer.solution)
        : describeUnsolved(puzzle, answer);
    });
  expect([...cards, ...help].filter((sentence) => /water/i.test(sentence))).toEqual([]);
});

test.each(['Special orders', 'Exact splits'])(
  'each level of “%s” has its own scenery and vessels',
  (title) => {
    const { levels } = jugChapters.find((chapter) => i18n._(chapter.title) === title);
    const puzzles = levels.map(({ notation }) => puzzleOf(notation));
    expect(new Set(puzzles.map(sceneryOf)).size).toBe(levels.length);
    expect(new Set(puzzles.map((puzzle) => storyOf(puzzle).vessels?.[0])).size).toBe(levels.length);
  },
);
