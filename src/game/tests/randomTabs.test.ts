// Random actions in two tabs at once, with imports and a storage that fills up.
import { expect, test } from 'vitest';
import { movesOf } from '../../core/history';
import { seededRandom } from '../../core/random';
import { puzzleOf } from '../../notation/notation';
import { isWon } from '../session/board';
import { isFinished, unpackTimeline } from '../storage/games';
import { CHRISTMAS, fileWith, opened, openedBeside, savedGame } from '../testing/player';
import { randomIntent, randomWalk } from '../testing/randomIntents';
import { MemoryStorage } from '../testing/standIns';
import { attemptOf, goesOnFrom, hasMoves, historyOf, isSamePlay } from '../timeline';

const STEPS = 5000;

const LINKS = [
  'jugs=3,5 goal=4 time=20',
  'jugs=3,5 goal=4 moves=TB',
  'hanoi=2',
  'hanoi=2 beat=4',
  'set=hanoi=2',
  CHRISTMAS.notation,
];

/** Games and first attempts by their keys, as JSON. */
const recordsIn = (keys, read) =>
  new Map(
    keys
      .filter((key) => /^(four-gallons\/)?(game|daily)\//.test(key))
      .map((key) => [key.replace('four-gallons/', ''), JSON.parse(read(key))])
      .filter(([, record]) => record),
  );

/** With what the storage could not take. */
const recordsOf = ({ game: { saves } }) => recordsIn(saves.texts.keys(), (key) => saves.texts.read(key));

/** Moves and the place in them, without times. */
const contentOf = (record) =>
  record &&
  JSON.stringify(
    record.moves ?? [
      record.index,
      record.cursor,
      record.branches.map(({ shared, moves }) => [shared, moves]),
    ],
  );

const changed = (old, now) =>
  [...old].filter(([key, record]) => contentOf(now.get(key)) !== contentOf(record));

const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);

const timelineOf = (record) => unpackTimeline(puzzleOf(record.puzzle), record);

/** Whether the step may turn one record of a tab into the other. */
function isAllowed(key, old, now, { before, after, intent, isFull }) {
  if (!now) return isFull && (isFinished(old) || (key === `game/${after.activity.save}` && isWon(after)));
  if (old.branches) {
    const { branches } = timelineOf(now);
    const keepsAll = timelineOf(old).branches.every(({ history }) =>
      branches.some((branch) => goesOnFrom(branch.history, history)),
    );
    const isActedOn = key === `game/${before.activity.save}` && isSamePlay(before.timeline, timelineOf(old));
    return intent ? isActedOn : keepsAll || branches.length > 20;
  }
  const isFirstAttempt =
    !attemptOf(after.timeline).isRetry && startsWith(movesOf(historyOf(before.timeline)), old.moves);
  return startsWith(now.moves, old.moves) || (intent && before.setup.day && isFirstAttempt);
}

function randomFile(random, { puzzle }) {
  const moves = movesOf(randomWalk(random, puzzle, 4));
  const dailies =
    puzzle.notation === CHRISTMAS.notation ? { 'daily/2026-12-25': { moves, helped: false } } : {};
  return fileWith([savedGame(puzzle.notation, random(0, 9e12), moves)], dailies);
}

test.each(['first', 'second'])(
  'with two tabs, imports and a full storage, no game or first attempt is lost (%s seed)',
  async (seed) => {
    const random = seededRandom(seed);
    const counts = { followed: 0, late: 0, conflicts: 0, evicted: 0, firstAttempts: 0 };
    let tabs;
    let isFull;
    const stored = () => recordsIn(Object.keys(tabs[0].storage), (key) => tabs[0].storage.getItem(key));

    for (let step = 0; step < STEPS; step++) {
      // A daily has only one first attempt, so a new player comes now and then.
      if (step % 500 === 0) {
        const first = await opened(LINKS[0]);
        // `known` is the stored version that a tab's records come from.
        tabs = [first, await openedBeside(first)].map((tab) => Object.assign(tab, { known: new Map() }));
        isFull = false;
      }
      const tab = tabs[Math.floor(step / 7) % 2];
      const before = tab.session;
      const storedBefore = stored();
      const ownBefore = recordsOf(tab);
      const luck = random(0, 99);
      for (const [key, record] of storedBefore)
        if (contentOf(ownBefore.get(key)) === contentOf(record)) tab.known.set(key, contentOf(record));
      const intent = luck >= 30 ? randomIntent(random, tab) : undefined;
      if (intent) await tab.act(intent);
      else if (luck >= 20) tab.hearOfWrites();
      else if (luck >= 14) await tab.open(LINKS[random(0, LINKS.length - 1)]);
      else if (luck >= 8) {
        const chosen = (await tab.import(randomFile(random, before.setup))).conflicts.filter(() =>
          random(0, 1),
        );
        tab.takeAllTheirs(chosen);
        counts.conflicts += chosen.length;
      } else if (luck >= 5) tab.comeToFront();
      else if (luck >= 3) {
        isFull = !isFull;
        MemoryStorage[isFull ? 'fill' : 'free'](tab.storage);
      } else if (!isFull) {
        // Whichever tab's clock ticks, it only makes the writes that were waiting.
        for (const each of tabs) each.game.changeSettings({});
        const waited = stored();
        tab.wait(random(0, 3000));
        if (changed(waited, stored()).length > 0) throw new Error(`Step ${step}: a clock changed the moves`);
        continue;
      }

      const storedNow = stored();
      const ownNow = recordsOf(tab);
      const lost = [
        ...changed(ownBefore, ownNow).filter(
          ([key, old]) =>
            !isAllowed(key, old, ownNow.get(key), { before, after: tab.session, intent, isFull }),
        ),
        ...changed(storedBefore, storedNow).filter(([key, old]) => tab.known.get(key) !== contentOf(old)),
      ];
      if (lost.length > 0)
        throw new Error(`Step ${step}, ${intent?.is ?? luck}: lost ${JSON.stringify(lost)}`);
      const { timeline, refusal } = tab.session;
      counts.followed += Number(
        luck >= 20 && !intent && hasMoves(timeline) && !isSamePlay(timeline, before.timeline),
      );
      counts.late += Number(refusal?.is === 'played-elsewhere');
      counts.evicted += [...storedBefore.keys()].filter((key) => !storedNow.has(key)).length;
      counts.firstAttempts += changed(ownBefore, ownNow).filter(([key]) => key.startsWith('daily')).length;
    }
    expect(Object.entries(counts).filter(([, count]) => count < 3)).toEqual([]);
  },
);
