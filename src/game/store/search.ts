// Moves the search lesson on. It loads with the lesson, so the first screen carries none of it.
import { useShallow } from 'zustand/react/shallow';
import type { Trace } from '../../core/trace';
import type { SearchPanel, SearchPlace, Session } from '../session/session';
import { dispatch, useSession } from './session';
import { paceOf, useSettings } from './settings';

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
export function chooseSearch(change: Partial<SearchPlace>): void {
  const place = { ...searchPlaceOf(useSession.getState()), replayed: undefined, ...change };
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
export function showSearch(trace: Trace, change: Partial<SearchPlace>, keepsPlaying = false): void {
  const wanted = { ...searchPlaceOf(useSession.getState()), ...change };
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
  setTimeout(
    () => useSession.getState().panel === search && showSearch(trace, next, true),
    STEP_MS / place.speed / paceOf(useSettings.getState()),
  );
}
