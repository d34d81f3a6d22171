// Random actions in every activity, with a worker that answers late and reloads in between.
import { expect, test } from 'vitest';
import { movesOf, playMoves } from '../../core/history';
import { seededRandom } from '../../core/random';
import { answerOnBoard, hintedMove, previewOf, timelineOnBoard } from '../session/board';
import { packTimeline, unpackTimeline } from '../storage/games';
import { CHRISTMAS, opened, reloaded } from '../testing/player';
import { distanceOf, leadsNearer, randomIntent } from '../testing/randomIntents';
import { branchOf, canUndo, isSamePlay, playedHistory, undo } from '../timeline';

const STEPS = 15_000;
const SET = 'set=jugs=2,3+goal=1;hanoi=2+time=5;jugs=2,6+goal=5';

/** Each board is named by the test itself, so that it can tell when the game confuses two. */
const LINKS = [
  ['own', 'jugs=3,5 goal=4 time=20'],
  ['own', 'jugs=3,5 goal=4 time=5 moves=TB,BA'],
  ['own', 'jugs=2,3 goal=1'],
  ['own', 'jugs=2,3 goal=1 moves=TA'],
  ['own', 'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no'],
  ['own', 'jugs=2,6 start=1,0 goal=3'],
  ['own', 'jugs=2,6 goal=5'],
  ['own', 'jugs=9,15 goal=10'],
  ['own', 'hanoi=2'],
  ['own', 'hanoi=2 rule=cyclic moves=AB'],
  ['own', 'daily=2026-12-25'],
  ['dare', 'daily=2026-12-25 beat=12'],
  ['dare', 'jugs=2,3 goal=1 beat=12'],
  ['timed dare', 'jugs=2,3 goal=1 time=9 beat=4,5'],
  ['assignment', SET],
  ['assignment', `${SET} at=2`],
  ['assignment', `${SET} at=3`],
  ['test', `${SET} help=no`],
  ['test', `${SET} help=no at=2`],
  ['exercise', 'jugs=2,3 goal=1 help=no'],
  ['hand-in', `${SET} name=Ann answers=TB;AB,AC;impossible`],
];

const gamesIn = ({ storage }) =>
  new Map(Object.entries(storage).filter(([key]) => key.startsWith('four-gallons/game/')));

/** Worked out from what the page would draw, apart from the session's own test for help. */
function isWayOnScreen(session) {
  const { mode, panel, showsMeter } = session;
  if (mode.is === 'replay' && mode.of === 'solution' && mode.solution) return true;
  if (mode.is === 'review' && mode.grades?.[0].distance !== undefined) return true;
  if (panel?.aids?.length > 0) return true;
  return (showsMeter || mode.is === 'hint') && answerOnBoard(session)?.solution?.length > 0n;
}

function faultsOfBoard(before, intent, session) {
  const { setup, board } = session;
  const { puzzle } = setup;
  const replayed = playMoves(puzzle, movesOf(playedHistory(timelineOnBoard(session)))).value.at(-1);
  const isMove = intent?.is === 'move' && !session.refusal;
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

/** The moves that stand on the board when Undo reaches each attempt or takeover, the latest first. */
function withinUndo(timeline) {
  const reached = [movesOf(playedHistory(timeline)).join()];
  for (let back = timeline; canUndo(back);) {
    const { index } = back;
    back = undo(back);
    if (back.index !== index) reached.push(movesOf(playedHistory(back)).join());
  }
  return reached.filter(Boolean);
}

const GOES_BACK = ['undo', 'jump', 'go-back'];

function isMoveLost(old, now, intent) {
  if (GOES_BACK.includes(intent?.is) || old.branches.length > 20) return false;
  const reached = withinUndo(now);
  return !withinUndo(old).every((moves) => reached.some((each) => each.startsWith(moves)));
}

test.each(['first', 'second'])(`${STEPS} random actions keep every promise (%s seed)`, async (seed) => {
  const random = seededRandom(seed);
  let [owner] = LINKS[0];
  let game = await opened(LINKS[0][1]);
  /** By owner and puzzle: the timeline that the board was last seen with, and its record's key. */
  const boards = new Map();
  /** Puzzles that have been shown the way since their last win, and those boards of pupils since they were opened. */
  const shown = new Set();
  const shownToPupil = new Set();
  const begun = new Set<string>();
  const wins = new Map();

  for (let step = 0; step < STEPS; step++) {
    // A new player comes now and then, or all would soon have had help.
    if (step % 1500 === 0) {
      [owner] = LINKS[0];
      game = await opened(LINKS[0][1]);
      for (const each of [boards, shown, shownToPupil, begun]) each.clear();
    }
    const before = game.session;
    const gamesBefore = gamesIn(game);
    const luck = random(0, 999);
    const intent = luck >= 70 ? randomIntent(random, game) : undefined;
    if (intent) game.game.dispatch(intent);
    else if (luck >= 45) game.wait(random(0, 6000));
    else if (luck < 3) game = await reloaded(game);
    else {
      const [name, link] = LINKS[random(0, LINKS.length - 1)];
      owner = name;
      await game.open(link);
    }
    const acted = game.session;
    const { puzzle } = acted.setup;
    const { notation } = puzzle;
    const { save, earns } = acted.activity;
    const faults = faultsOfBoard(before, intent, acted);
    begun.add(owner);

    const name = `${owner} ${notation}`;
    const touched = [before, acted].map(({ activity }) => `four-gallons/game/${activity.save}`);
    const games = gamesIn(game);
    for (const key of new Set([...gamesBefore.keys(), ...games.keys()]))
      faults.push(
        games.get(key) !== gamesBefore.get(key) &&
          !touched.includes(key) &&
          `${key} changed behind the player`,
      );
    if (save) {
      const last = boards.get(name);
      const saved = game.stored(`game/${save}`);
      const isBack = !intent || before.activity.save !== save;
      faults.push(
        [...boards].some(([other, board]) => other !== name && board.save === save) &&
          'two activities share a board',
        last && isMoveLost(last.timeline, acted.timeline, intent) && 'a move that Undo could reach is lost',
        last &&
          isBack &&
          !isSamePlay(last.timeline, acted.timeline) &&
          !earns.includes('verdict') &&
          'the game changed while it was left',
        saved && !isSamePlay(unpackTimeline(puzzle, saved), acted.timeline) && 'the save is not the game',
      );
      boards.set(name, { save, timeline: unpackTimeline(puzzle, packTimeline(acted.timeline)) });
    }

    const isClaimed =
      acted.mode.is === 'right-claim' &&
      intent?.is === 'claim' &&
      !acted.refusal &&
      acted.mode !== before.mode;
    const isWon = intent && acted.freshWin !== before.freshWin;
    if (save && (isWon || isClaimed)) {
      const isUnaided = isClaimed ? acted.mode.isUnaided : branchOf(acted.timeline).finish.isUnaided;
      const hasSeen = earns.includes('answer') ? shownToPupil.has(name) : shown.has(notation);
      faults.push(isUnaided && hasSeen && 'a win is unaided after help');
      shown.delete(notation);
      const sort = `${notation === CHRISTMAS.notation ? 'daily' : owner} ${isUnaided}`;
      wins.set(sort, (wins.get(sort) ?? 0) + 1);
    }

    const isToldBack = intent?.is === 'go-back' && !acted.refusal;
    if (random(0, 3) > 0) await game.settle();
    if (isWayOnScreen(game.session) || isToldBack || acted.refusal?.is === 'can-be-done') {
      shown.add(notation);
      for (const each of begun) shownToPupil.add(`${each} ${notation}`);
    }
    const best = game.results.get(notation);
    faults.push(
      best?.moves > 0n && best.moves < distanceOf(puzzle, puzzle.start) && 'a result is better than par',
    );
    if (faults.some(Boolean))
      throw new Error(`Step ${step}, ${intent?.is}: ${faults.filter(Boolean).join('; ')}`);
  }
  const sorts = ['own', 'dare', 'assignment', 'test'].flatMap((each) => [`${each} true`, `${each} false`]);
  expect(sorts.filter((sort) => !wins.has(sort))).toEqual([]);
  expect(Math.min(wins.get('own true'), wins.get('own false'))).toBeGreaterThan(5);
});
