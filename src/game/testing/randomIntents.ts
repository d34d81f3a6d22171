// What a player at random would do. Most moves are good ones, so that games are won.
import { fewestMoves, wander } from '../../kinds/testing';
import { historyOf } from '../timeline';

const PLAIN =
  `undo undo redo redo restart restart take-over go-to-own-game play-hint play-hint solve watch-history review
  toggle-meter close-mode close-mode play-or-pause replay-from-start try-it carry-on withdraw-claim`.split(
    /\s+/,
  );

const distances = new Map();

export function distanceOf(puzzle, position) {
  const key = `${puzzle.notation} ${position}`;
  if (!distances.has(key)) distances.set(key, fewestMoves(puzzle, position));
  return distances.get(key);
}

export function leadsNearer(puzzle, position, move) {
  const played = puzzle.play(position, move);
  return played.ok && distanceOf(puzzle, played.value) === distanceOf(puzzle, position) - 1;
}

export const randomWalk = (random, puzzle, most) =>
  wander(
    puzzle,
    Array.from({ length: random(1, most) }, () => random(0, 99)),
  );

export function randomIntent(random, { session, game }) {
  const { setup, timeline, mode, board } = session;
  const { puzzle } = setup;
  const pick = (items) => items[random(0, items.length - 1)];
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
    () => ({ is: pick(['jump', 'jump', 'go-back']), cursor: random(0, historyOf(timeline).length - 1) }),
    () => ({ is: 'seek', step: BigInt(random(0, 8)) }),
    () => ({ is: pick(['review-step', 'retry']), step: random(0, (mode.history?.length ?? 1) - 1) }),
    () => ({ is: 'paste', history: randomWalk(random, puzzle, 6) }),
    () => ({ is: 'open-panel', panel: pick(['map', 'why', undefined, undefined]) }),
    () => ({ is: 'toggle-aid', aid: pick(['distances', 'route']) }),
    () => ({ is: 'preview', position: randomWalk(random, puzzle, 6).at(-1).position }),
    () => ({ is: 'claim', answer: game.solver.knownAnswer(puzzle, puzzle.start) }),
  ])();
}
