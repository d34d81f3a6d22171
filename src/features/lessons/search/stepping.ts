// Moves the search lesson on.

import { useShallow } from 'zustand/react/shallow';
import type { Trace } from '../../../core/trace';
import type { Game } from '../../../game/createGame';
import type { SearchPanel, SearchPlace, Session } from '../../../game/session/session';
import { readingPaceOf } from '../../../game/settings';
import { useSession } from '../../../parts/useGame';

const STEP_MS = 1200;

/** Until the lesson is used, it stands where the link says. */
export function searchPlaceOf({ panel, setup }: Session): SearchPlace {
  if (panel?.is === 'search' && panel.place) return panel.place;
  const { search = 'breadth', cost = 'moves', step = 0 } = setup.options ?? {};
  return { method: search, cost, step, speed: 1, hasBeenStepped: false };
}

export const isSearchPlaying = ({ panel }: Session): boolean =>
  panel?.is === 'search' && panel.isPlaying === true;

export const useSearchPlace = (): SearchPlace => useSession(useShallow(searchPlaceOf));

/** Gives the board back to the game. */
export function chooseSearch({ dispatch, getState }: Game, change: Partial<SearchPlace>): void {
  const place = { ...searchPlaceOf(getState().session), replayed: undefined, ...change };
  dispatch({ is: 'show-search', search: { is: 'search', place } });
}

const placeAfter = (
  { steps, way }: Trace,
  { step, replayed }: SearchPlace,
): Partial<SearchPlace> | undefined => {
  if (replayed !== undefined) return replayed < way.length - 1 ? { replayed: replayed + 1 } : undefined;
  return step < steps.length - 1 ? { step: step + 1 } : undefined;
};

/** Puts a step on the board, or a move of the way found. Playing ends as soon as anything else changes the panel. */
export function showSearch(
  game: Game,
  trace: Trace,
  change: Partial<SearchPlace>,
  keepsPlaying = false,
): void {
  const { dispatch, getState, clock } = game;
  const wanted = { ...searchPlaceOf(getState().session), ...change };
  const step = Math.max(0, Math.min(wanted.step, trace.steps.length - 1));
  const place = { ...wanted, step, hasBeenStepped: wanted.hasBeenStepped || step > 0 };
  const { replayed } = place;
  const node = replayed === undefined ? trace.steps[step].node : trace.way[replayed];
  const next = keepsPlaying ? placeAfter(trace, place) : undefined;
  const search: SearchPanel = {
    is: 'search',
    place,
    preview: node.position,
    arrivedBy: replayed ? node.move : undefined,
    isPlaying: next !== undefined,
  };
  dispatch({ is: 'show-search', search });
  if (!next) return;
  clock.after(
    STEP_MS / place.speed / readingPaceOf(getState().settings),
    () => getState().session.panel === search && showSearch(game, trace, next, true),
  );
}
