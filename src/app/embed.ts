import { movesOf } from '../core/history';
import { happened, type Effect } from '../game/session/intents';
import { branchOf } from '../game/timeline';

/** Tells the page that holds an embedded board. There is nothing private in it, so any origin may hear. */
export const reportWins: Effect = ({ setup, activity, timeline }, events) => {
  if (!happened(events, 'won') || !activity.earns.includes('message')) return;
  const { history, finish } = branchOf(timeline);
  const moves = movesOf(history).join();
  parent.postMessage(
    { type: 'four-gallons:solved', puzzle: setup.puzzle.notation, moves, unaided: finish?.isUnaided },
    '*',
  );
};
