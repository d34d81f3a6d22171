import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { record } from '../../core/trace';
import { puzzleOf } from '../../notation/notation';
import { previewOf } from '../session/board';
import { chooseSearch, isSearchPlaying, searchPlaceOf, showSearch } from './search';
import { dispatch, useSession } from './session';

const puzzle = puzzleOf('jugs=2,3 goal=1');
const recording = record('breadth', puzzle, () => 0);
let next = recording.next();
while (!next.done) next = recording.next();
const trace = next.value;
const now = () => useSession.getState();

beforeEach(() => {
  vi.useFakeTimers();
  dispatch({ is: 'open', setup: { puzzle } });
  dispatch({ is: 'open-panel', panel: 'search' });
});
afterEach(() => vi.useRealTimers());

test('opening the lesson and choosing a search are not help, but a step is', () => {
  chooseSearch({ method: 'depth' });
  expect(now().game.attempt.isHelped).toBe(false);
  showSearch(trace, { step: 3 });
  expect([previewOf(now()), now().board.position, now().game.attempt.isHelped]).toEqual([
    [2, 0],
    [0, 0],
    true,
  ]);
});

test('playing runs to the last step and stops', () => {
  showSearch(trace, { step: 1 }, true);
  vi.runAllTimers();
  expect([searchPlaceOf(now()).step, isSearchPlaying(now())]).toEqual([trace.steps.length - 1, false]);
});

test.each([{ is: 'preview' }, { is: 'open-dialog', dialog: 'menu' }, { is: 'restart' }])(
  '$is pauses it and gives the board back',
  (intent) => {
    showSearch(trace, { step: 3 }, true);
    dispatch(intent);
    vi.runAllTimers();
    expect([searchPlaceOf(now()).step, isSearchPlaying(now()), previewOf(now())]).toEqual([
      3,
      false,
      undefined,
    ]);
  },
);

test('the way found is replayed without playing it', () => {
  showSearch(trace, { replayed: 0 }, true);
  vi.runAllTimers();
  expect([previewOf(now()), now().panel.arrivedBy, now().board.count]).toEqual([[2, 1], 'BA', 0n]);
});

test('the search stands in for the map where a puzzle has none', () => {
  dispatch({ is: 'open-panel', panel: 'map' });
  expect(now().panel.is).toBe('map');
  dispatch({ is: 'open', setup: { puzzle: puzzleOf('hanoi=7') } });
  expect(now().panel).toEqual({ is: 'search' });
});
