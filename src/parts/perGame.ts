import type { Game } from '../game/createGame';

/** For a feature's own state that outlives its screen, such as what was typed into a dialog. It is made on first use. */
export function perGame<T extends object>(create: (game: Game) => T): (game: Game) => T {
  const made = new WeakMap<Game, T>();
  return (game) => {
    const state = made.get(game) ?? create(game);
    made.set(game, state);
    return state;
  };
}
