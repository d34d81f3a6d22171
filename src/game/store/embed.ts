import { playedHistory } from '../../core/game';
import { movesOf } from '../../core/history';
import { readNotation } from '../../notation/notation';
import type { LinkOptions } from '../../notation/options';
import { happened, type Effect } from './session';

/** Known before the puzzle is, since it decides the language and whether saves are read. */
export function optionsOfAddress(): LinkOptions | undefined {
  const link = readNotation(location.hash);
  if (link.ok) return link.value.options;
  // A faulty link in a frame must still leave saves and history alone.
  return /\bembed=yes/i.test(location.hash) ? { embed: 'yes' } : undefined;
}

/** Tells the page that holds an embedded board. There is nothing private in it, so any origin may hear. */
export const reportWins: Effect = ({ setup, game: { attempt }, isGuest }, events) => {
  if (!happened(events, 'won') || isGuest) return;
  const moves = movesOf(playedHistory(attempt)).join();
  parent.postMessage(
    { type: 'four-gallons:solved', puzzle: setup.puzzle.notation, moves, unaided: attempt.wonUnaided },
    '*',
  );
};
