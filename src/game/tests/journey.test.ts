import { expect, test, vi } from 'vitest';
import { BEST, board, FILM, HINT, fixture, opened, storageOf } from '../testing/player';
import { MemoryStorage } from '../testing/standIns';

const IMPOSSIBLE = 'jugs=9,15 goal=10';
const POSSIBLE = 'jugs=6,10,15 goal=7';
const UNAIDED_CLAIM = { moves: 0n, unaidedMoves: 0n };

test('a right claim wins, leaves nothing under way, and survives a reload and an import', async () => {
  const game = await opened(IMPOSSIBLE);
  await game.play('TA AB');
  await game.claim();
  expect([game.results.get(IMPOSSIBLE), board(game)]).toEqual([UNAIDED_CLAIM, '0,0 after 0']);
  expect(game.saved(IMPOSSIBLE).moves).toEqual([]);
  const file = game.export();

  expect((await opened(IMPOSSIBLE, game.storage)).results.get(IMPOSSIBLE)).toEqual(UNAIDED_CLAIM);
  const other = await opened(FILM, new MemoryStorage());
  expect(await other.import(file)).toMatchObject({ results: 1, damaged: 0 });
  expect(other.results.get(IMPOSSIBLE)).toEqual(UNAIDED_CLAIM);
});

test('a claim after a hint is helped, and the next attempt starts unaided', async () => {
  const game = await opened(IMPOSSIBLE);
  await game.play('TA');
  await game.act(HINT);
  await game.claim();
  expect(game.results.get(IMPOSSIBLE)).toEqual({ moves: 0n });
  const again = await opened(IMPOSSIBLE, game.storage);
  await again.claim();
  expect(again.results.get(IMPOSSIBLE)).toEqual(UNAIDED_CLAIM);
});

test('a wrong claim counts as help, across a reload', async () => {
  const game = await opened(POSSIBLE);
  await game.claim();
  expect([game.session.refusal, game.results.size]).toEqual([{ is: 'can-be-done' }, 0]);
  const again = await opened(POSSIBLE, game.storage);
  await again.play('TA AC TA AC TB BC');
  expect(again.results.get(POSSIBLE)).toEqual({ moves: 6n });
});

test('a false claim, or a solution of the impossible, is not imported, and is set aside if it was stored', async () => {
  const results = [
    { puzzle: POSSIBLE, moves: '0' },
    { puzzle: IMPOSSIBLE, moves: '5' },
    { puzzle: 'jugs=2,4 goal=3', moves: '0' },
  ];
  const game = await opened();
  expect(await game.import({ ...fixture('export-v1'), games: [], results })).toMatchObject({
    results: 0,
    damaged: 3,
  });
  const storage = storageOf({ [`four-gallons/result/${POSSIBLE}`]: { version: 1, ...results[0] } });
  expect((await opened(POSSIBLE, storage)).results.size).toBe(0);
});

async function winIn(game, milliseconds, ...help) {
  await game.act('restart', ...help);
  await game.play('TB');
  game.wait(milliseconds);
  await game.play(BEST.slice(3));
  return game.results.get(FILM).fastestMs;
}

test('the best time is the quickest unaided win against a clock', async () => {
  const game = await opened(FILM);
  expect(await winIn(game, 5000)).toBeUndefined();
  await game.open(`${FILM} time=60`);
  expect(await winIn(game, 1000, HINT)).toBeUndefined();
  expect(await winIn(game, 20_000)).toBe(20_000);
  expect(await winIn(game, 30_000)).toBe(20_000);
  expect(await winIn(game, 9500)).toBe(9500);
  expect(game.export().records[`result/${FILM}`]).toMatchObject({ fastestMs: 9500 });
  expect((await opened(FILM, game.storage)).results.get(FILM).fastestMs).toBe(9500);
});

test('an endless puzzle is never one that has been offered or won', async () => {
  const game = await opened();
  const random = vi.spyOn(Math, 'random');
  const take = async (...seeds) => {
    for (const seed of seeds) random.mockReturnValueOnce(seed);
    return (await game.finish(game.game.endless.take('jugs', 'easy'))).puzzle.notation;
  };
  const first = await take(0.1);
  const second = await take(0.1, 0.2);
  expect(second).not.toBe(first);

  const storage = storageOf({ [`four-gallons/result/${first}`]: { version: 1, puzzle: first, moves: '9' } });
  const later = await opened(FILM, storage);
  random.mockReturnValueOnce(0.1).mockReturnValueOnce(0.2);
  const next = await later.finish(later.game.endless.take('jugs', 'easy'));
  expect([next.puzzle.notation, next.options]).toEqual([second, { endless: 'easy' }]);
  random.mockRestore();
});

test('without help, the claim is offered after six moves, and is answered at once', async () => {
  const game = await opened('jugs=2,6 goal=5 help=no');
  await game.play('TA AB TA AB TA');
  await game.claim();
  expect([game.session.mode.is, game.isParShown]).toEqual(['play', false]);
  await game.play('AB');
  await game.claim();
  expect([game.session.mode.is, game.isParShown, game.results.size]).toEqual(['right-claim', true, 0]);
});
