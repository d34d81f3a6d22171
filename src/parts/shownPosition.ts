import { createStore } from 'zustand';
import type { Position } from '../core/puzzle';
import { perGame } from './perGame';

/** The last position that the board's picture has come to rest at. It follows the game from a little way behind. */
export const shownPosition = perGame(() => createStore<{ readonly position?: Position }>(() => ({})));
