// Random actions on the whole store, with a worker that answers late and reloads in between.
import { expect, test } from 'vitest';
import { currentStep, playedHistory } from '../../core/game';
import { movesOf, playMoves } from '../../core/history';
import { seededRandom } from '../../core/random';
import { fewestMoves, wander } from '../../kinds/testing';
import { answerOnBoard, gameOnBoard, hintedMove, isWon, previewOf } from '../session/board';
import { ownGame } from '../session/session';
import { packGame } from './saves/format';
import { CHRISTMAS, MemoryStorage, savedGame, startGame } from './testing';

const STEPS = 15_000;
const STEPS_IN_TABS = 5000;

const LINKS = [
  'jugs=3,5 goal=4 time=20',
  'jugs=3,5 goal=4 time=5 moves=TB,BA',
  'jugs=2,3 goal=1',
  'jugs=2,3 goal=1 moves=TA',
  'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no',
  'jugs=2,6 start=1,0 goal=3',
  'jugs=2,6 goal=5',
  'hanoi=2',
  'hanoi=2 rule=cyclic moves=AB',
];

const PLAIN =
  'undo undo redo redo restart restart take-over go-to-own-game play-hint play-hint solve watch-history review toggle-meter close-mode close-mode play-or-pause replay-from-start'.split(
    ' ',
  );

function randomIntent(random, { setup: { puzzle }, game, mode, board }) {
  const pick = (items) => items[random(0, items.length - 1)];
  const walk = () =>
    wander(
      puzzle,
      Array.from({ length: random(1, 6) }, () => random(0, 99)),
    );
  const sort = random(0, 9);
  const move = pick(puzzle.moves);
  if (sort < 4)
    return {
      is: 'move',
      move: puzzle.moves.find((each) => leadsNearer(puzzle, board.position, each)) ?? move,
    };
  if (sort < 5) return { is: 'move', move };
  if (sort < 8) return { is: pick(PLAIN) };
  return pick([
    () => ({ is: 'hint', extent: pick(['nudge', 'next', 'all']) }),
    () => ({ is: 'jump', cursor: random(0, game.attempt.history.length - 1) }),
    () => ({ is: 'seek', step: BigInt(random(0, 8)) }),
    () => ({ is: pick(['review-step', 'retry']), step: random(0, (mode.history?.length ?? 1) - 1) }),
    () => ({ is: 'paste', history: walk() }),
    () => ({ is: 'open-panel', panel: pick(['map', undefined, undefined]) }),
    () => ({ is: 'toggle-aid', aid: pick(['distances', 'route']) }),
    () => ({ is: 'preview', position: walk().at(-1).position }),
  ])();
}

/** Each puzzle's saved moves and cursor. */
const savedMoves = ({ storage }) =>
  new Map(
    Object.entries(storage)
      .filter(([key]) => key.includes('/game/'))
      .map(([, text]) => JSON.parse(text))
      .map(({ puzzle, attempt }) => [puzzle, `${attempt.moves} ${attempt.cursor}`]),
  );

/** Worked out from what the page would draw, apart from the session's own test for help. */
function isWayOnScreen(session) {
  const { mode, panel, showsMeter } = session;
  if (mode.is === 'replay' && mode.of === 'solution' && mode.solution) return true;
  if (mode.is === 'review' && mode.grades?.[0].distance !== undefined) return true;
  if (panel?.aids?.length > 0) return true;
  return (showsMeter || mode.is === 'hint') && answerOnBoard(session)?.solution?.length > 0n;
}

const distances = new Map();

function distanceOf(puzzle, position) {
  const key = `${puzzle.notation} ${position}`;
  if (!distances.has(key)) distances.set(key, fewestMoves(puzzle, position));
  return distances.get(key);
}

function leadsNearer(puzzle, position, move) {
  const played = puzzle.play(position, move);
  return played.ok && distanceOf(puzzle, played.value) === distanceOf(puzzle, position) - 1;
}

function faultsOfBoard(before, intent, session) {
  const {
    setup: { puzzle },
    board,
  } = session;
  const { attempt } = gameOnBoard(session);
  const replayed = playMoves(puzzle, movesOf(playedHistory(attempt))).value.at(-1);
  const isMove = intent?.is === 'move' && !session.objection;
  const expected =
    isMove && !previewOf(before)
      ? puzzle.play(before.board.position, intent.move).value
      : before.board.position;
  const hinted = hintedMove(session);
  return [
    `${replayed.position} ${replayed.count}` !== `${board.position} ${board.count}` &&
      'the board is not where its moves lead',
    (isMove || intent?.is === 'hint' || intent?.is === 'take-over') &&
      String(expected) !== String(board.position) &&
      'the player did not act on what was shown',
    hinted && !leadsNearer(puzzle, board.position, hinted) && 'the hint is not for the board',
  ];
}

function faultsOfSaves(before, intent, savedBefore, game) {
  const { session } = game;
  const saved = savedMoves(game);
  const { history, cursor } = session.game.attempt;
  const isOwnAction = intent && !before.isGuest && !session.isGuest;
  return [...new Set([...savedBefore.keys(), ...saved.keys()])].map((notation) => {
    if (saved.get(notation) === savedBefore.get(notation)) return false;
    const isInPlay = isOwnAction && notation === session.setup.puzzle.notation;
    return (
      !(isInPlay && saved.get(notation) === `${movesOf(history).join()} ${cursor}`) &&
      `the save of ${notation} changed behind the player`
    );
  });
}

test.each(['first', 'second'])(`${STEPS} random actions keep every promise (%s seed)`, async (seed) => {
  const random = seededRandom(seed);
  let game = await startGame();
  await game.open(LINKS[0]);
  /** Puzzles that have been shown the way since its last win. */
  const shown = new Set();
  const wins = { unaided: 0, helped: 0 };

  for (let step = 0; step < STEPS; step++) {
    const [before, savedBefore, luck] = [game.session, savedMoves(game), random(0, 999)];
    const intent = luck >= 60 ? randomIntent(random, before) : undefined;
    if (intent) game.dispatch(intent);
    else if (luck >= 25) game.wait(random(0, 6000));
    else {
      if (luck === 0) game = await startGame(game.storage);
      await game.open(LINKS[random(0, LINKS.length - 1)]);
    }
    const acted = game.session;
    const faults = [
      ...faultsOfBoard(before, intent, acted),
      ...faultsOfSaves(before, intent, savedBefore, game),
    ];

    const { notation } = acted.setup.puzzle;
    const { attempt } = acted.game;
    const isNewWin =
      intent &&
      !acted.isGuest &&
      acted.setup.puzzle.isSolved(acted.board.position) &&
      ['move', 'play-hint', 'take-over'].includes(intent.is) &&
      currentStep(attempt) !== currentStep(before.game.attempt);
    if (isNewWin) wins[attempt.wonUnaided ? 'unaided' : 'helped']++;
    faults.push(isNewWin && attempt.wonUnaided && shown.has(notation) && 'a win is unaided after help');
    if (isNewWin) shown.delete(notation);

    if (random(0, 3) > 0) await game.settle();
    if (isWayOnScreen(game.session)) shown.add(notation);
    const best = game.results.get(notation);
    faults.push(
      best &&
        best.moves < distanceOf(acted.setup.puzzle, acted.setup.puzzle.start) &&
        'a result is better than par',
    );
    if (faults.some(Boolean))
      throw new Error(`Step ${step}, ${intent?.is}: ${faults.filter(Boolean).join('; ')}`);
  }
  expect(Math.min(wins.unaided, wins.helped)).toBeGreaterThan(5);
});

const SHARED_LINKS = ['jugs=3,5 goal=4 time=20', 'jugs=3,5 goal=4 moves=TB', 'hanoi=2', CHRISTMAS.notation];

/** Moves and cursors alone, of the attempt and of what Undo or Redo would bring back. */
const playOf = ({ attempt, replaced, undone }) =>
  JSON.stringify([attempt, replaced, undone].map((each) => each && [each.moves, each.cursor]));

/** Games and first attempts by their keys, as JSON. */
const recordsIn = (keys, read) =>
  new Map(
    keys
      .filter((key) => /(game|daily)\//.test(key))
      .map((key) => [key.replace('four-gallons/', ''), JSON.parse(read(key))]),
  );

const contentOf = (record) => record && (record.attempt ? playOf(record) : record.moves.join());

const changed = (old, now) =>
  [...old].filter(([key, record]) => contentOf(now.get(key)) !== contentOf(record));

const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);

const isWonRecord = ({ attempt }) =>
  attempt?.wonUnaided !== undefined && attempt.cursor === attempt.moves.length;

/** Whether the step may turn one record of a tab into the other. */
function isAllowed(old, now, { before, after, intent, chosen, isFull }) {
  const own = packGame(before.setup.puzzle, ownGame(before), 0);
  if (!now)
    return isFull && (isWonRecord(old) || (after.setup.puzzle.notation === old.puzzle && isWon(after)));
  if (old.attempt) {
    const isAdded = !intent && startsWith(now.attempt.moves, old.attempt.moves);
    return (
      isAdded ||
      chosen.includes(old.puzzle) ||
      (intent && own.puzzle === old.puzzle && playOf(own) === playOf(old))
    );
  }
  const isFirstAttempt =
    !own.attempt.retry && startsWith(own.attempt.moves.slice(0, own.attempt.cursor), old.moves);
  const goesOn = !ownGame(after).attempt.isRetry && startsWith(now.moves, old.moves);
  return old.moves.length === 0 || goesOn || (intent && own.puzzle === CHRISTMAS.notation && isFirstAttempt);
}

function randomFile(random, { puzzle }) {
  const moves = movesOf(
    wander(
      puzzle,
      Array.from({ length: random(1, 4) }, () => random(0, 99)),
    ),
  );
  const dailies = puzzle.notation === CHRISTMAS.notation ? [{ day: '2026-12-25', moves, helped: false }] : [];
  return { games: [savedGame(puzzle.notation, random(0, 9e12), moves)], results: [], dailies };
}

async function openTab(storage, isBeside) {
  const tab = await startGame(storage, isBeside);
  const { keysUnder, readText } = await import('./saves/storage');
  await tab.open(SHARED_LINKS[0]);
  /** `records` has what the storage could not take too, and `known` is the stored version that they come from. */
  return Object.assign(tab, { records: () => recordsIn(keysUnder(''), readText), known: new Map() });
}

test.each(['first', 'second'])(
  'with two tabs, imports and a full storage, no game or first attempt is lost unless the player chose it (%s seed)',
  async (seed) => {
    const random = seededRandom(seed);
    const counts = { followed: 0, late: 0, rivals: 0, evicted: 0, firstAttempts: 0 };
    let [storage, tabs, isFull] = [];
    const stored = () => recordsIn(Object.keys(storage), (key) => storage.getItem(key));

    for (let step = 0; step < STEPS_IN_TABS; step++) {
      // A daily has only one first attempt, so a new player comes now and then.
      if (step % 500 === 0) {
        [storage, isFull] = [new MemoryStorage(), false];
        tabs = [await openTab(storage, false), await openTab(storage, true)];
      }
      const tab = tabs[Math.floor(step / 7) % 2];
      const [before, storedBefore, ownBefore, luck] = [tab.session, stored(), tab.records(), random(0, 99)];
      for (const [key, record] of storedBefore)
        if (contentOf(ownBefore.get(key)) === contentOf(record)) tab.known.set(key, contentOf(record));
      const intent = luck >= 30 ? randomIntent(random, before) : undefined;
      const chosen = [];
      if (intent) await tab.act(intent);
      else if (luck >= 20) tab.hearOfWrites();
      else if (luck >= 14) await tab.open(SHARED_LINKS[random(0, SHARED_LINKS.length - 1)]);
      else if (luck >= 8) {
        const { rivals } = await tab.importFile(randomFile(random, before.setup));
        for (const rival of rivals.filter(() => random(0, 1))) {
          tab.transfer.takeRival(rival);
          chosen.push(rival.puzzle);
        }
      } else if (luck >= 5) tab.comeToFront();
      else if (luck >= 3) {
        isFull = !isFull;
        MemoryStorage[isFull ? 'fill' : 'free'](storage);
      } else if (!isFull) {
        // Whichever tab's clock ticks, it only makes the writes that were waiting.
        for (const each of tabs) each.settings.changeSettings({});
        const waited = stored();
        tab.wait(random(0, 3000));
        if (changed(waited, stored()).length > 0) throw new Error(`Step ${step}: a clock changed the moves`);
        continue;
      }

      const [storedNow, ownNow] = [stored(), tab.records()];
      const lost = [
        ...changed(ownBefore, ownNow).filter(
          ([key, old]) =>
            !isAllowed(old, ownNow.get(key), { before, after: tab.session, intent, chosen, isFull }),
        ),
        ...changed(storedBefore, storedNow).filter(([key, old]) => tab.known.get(key) !== contentOf(old)),
      ];
      if (lost.length > 0)
        throw new Error(`Step ${step}, ${intent?.is ?? luck}: lost ${JSON.stringify(lost)}`);
      counts.followed += Number(
        luck >= 20 && !intent && tab.session.game.attempt.history !== before.game.attempt.history,
      );
      counts.late += Number(tab.session.objection?.is === 'played-elsewhere');
      counts.rivals += chosen.length;
      counts.evicted += [...storedBefore.keys()].filter((key) => !storedNow.has(key)).length;
      counts.firstAttempts += changed(ownBefore, ownNow).filter(([key]) => key.startsWith('daily')).length;
    }
    expect(Object.entries(counts).filter(([, count]) => count < 3)).toEqual([]);
  },
);
