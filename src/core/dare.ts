/** A game's moves, and its seconds where there was a clock. In a link it is only what a friend says that they did. */
export interface Dare {
  readonly moves: bigint;
  readonly seconds?: number;
}

/** Fewer moves win. Seconds settle a tie, where both played against the clock. */
export function compareDares(own: Dare, friend: Dare): 'won' | 'lost' | 'drawn' {
  if (own.moves !== friend.moves) return own.moves < friend.moves ? 'won' : 'lost';
  if (own.seconds === undefined || friend.seconds === undefined || own.seconds === friend.seconds)
    return 'drawn';
  return own.seconds < friend.seconds ? 'won' : 'lost';
}
