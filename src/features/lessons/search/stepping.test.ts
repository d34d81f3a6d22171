import { beforeEach, expect, test } from 'vitest';
import { previewOf } from '../../../game/session/board';
import { opened } from '../../../game/testing/player';
import { traceOf } from '../../../kinds/testing';
import { puzzleOf, readNotation, writeLink } from '../../../notation/notation';
import { describeProblem } from '../../../notation/problems';
import { chooseSearch, isSearchPlaying, searchPlaceOf, showSearch } from './stepping';

const puzzle = puzzleOf('jugs=2,3 goal=1');
const trace = traceOf('breadth', puzzle);
let player;
const now = () => player.session;
const dispatch = (intent) => player.game.dispatch(intent);

beforeEach(async () => {
  player = await opened(puzzle.notation);
  dispatch({ is: 'open-panel', panel: 'search' });
});

test('opening the lesson and choosing a search are not help, but a step is', () => {
  chooseSearch(player.game, { method: 'depth' });
  expect(player.isHelped).toBe(false);
  showSearch(player.game, trace, { step: 3 });
  expect([previewOf(now()), now().board.position, player.isHelped]).toEqual([[2, 0], [0, 0], true]);
});

test('a link opens the lesson at its search, cost and step', () => {
  dispatch({ is: 'open-panel' });
  dispatch({ is: 'open', setup: readNotation('#jugs=3,5&goal=4&search=Uniform&cost=poured&step=7').value });
  expect(now().panel.is).toBe('search');
  expect(searchPlaceOf(now())).toMatchObject({ method: 'uniform', cost: 'poured', step: 7 });
  expect(writeLink(now().setup)).toBe('jugs=3,5&goal=4&search=uniform&cost=poured&step=7&view=search');
});

test('a link that opens something else leaves the search’s keys out', () => {
  const options = { search: 'astar', step: 3 };
  expect(writeLink({ puzzle, options })).toBe('jugs=2,3&goal=1');
  expect(writeLink({ puzzle, options: { ...options, view: 'map' } })).toBe('jugs=2,3&goal=1&view=map');
});

test('a link to a step gives nothing away under help=no', () => {
  dispatch({ is: 'open', setup: readNotation('jugs=3,5 goal=4 search=astar step=7 help=no').value });
  expect([now().panel, player.isHelped]).toEqual([undefined, false]);
});

test.each([
  ['step=-1', 'The step must be a whole number from 0 to 1,000,000, not “-1”.'],
  ['cost=water', 'The key “cost” must be “moves” or “poured”, not “water”.'],
  ['search=bfs', '“uniform”, “greedy” or “astar”, not “bfs”.'],
])('%s is refused with its reason', (key, reason) => {
  expect(describeProblem(readNotation(`jugs=3,5 goal=4 ${key}`).error)).toContain(reason);
});

test('playing runs to the last step and stops', () => {
  showSearch(player.game, trace, { step: 1 }, true);
  player.wait(600_000);
  expect([searchPlaceOf(now()).step, isSearchPlaying(now())]).toEqual([trace.steps.length - 1, false]);
});

test.each([{ is: 'preview' }, { is: 'open-dialog', dialog: 'menu' }, { is: 'restart' }])(
  '$is pauses it and gives the board back',
  (intent) => {
    showSearch(player.game, trace, { step: 3 }, true);
    dispatch(intent);
    player.wait(600_000);
    expect([searchPlaceOf(now()).step, isSearchPlaying(now()), previewOf(now())]).toEqual([
      3,
      false,
      undefined,
    ]);
  },
);

test('the way found is replayed without playing it', () => {
  showSearch(player.game, trace, { replayed: 0 }, true);
  player.wait(600_000);
  expect([previewOf(now()), now().panel.arrivedBy, now().board.count]).toEqual([[2, 1], 'BA', 0n]);
});

test('the search stands in for the map where a puzzle has none', () => {
  dispatch({ is: 'open-panel', panel: 'map' });
  expect(now().panel.is).toBe('map');
  dispatch({ is: 'open', setup: { puzzle: puzzleOf('hanoi=7') } });
  expect(now().panel).toEqual({ is: 'search' });
});
