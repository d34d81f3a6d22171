/** A game's moves, and its seconds where there was a clock. In a link it is only what a friend says that they did. */
export interface Dare {
  readonly moves: bigint;
  /** A helped game has none, since help pauses the clock. */
  readonly seconds?: number;
  readonly isHelped?: boolean;
}

export const dareOf = (moves: bigint, isUnaided: boolean, seconds?: number): Dare =>
  isUnaided ? { moves, seconds } : { moves, isHelped: true };

/** An unaided game beats a helped one. Then fewer moves win, and seconds settle a tie, where both played against the clock. */
export function compareDares(own: Dare, friend: Dare): 'won' | 'lost' | 'drawn' {
  if (!own.isHelped !== !friend.isHelped) return own.isHelped ? 'lost' : 'won';
  if (own.moves !== friend.moves) return own.moves < friend.moves ? 'won' : 'lost';
  if (own.seconds === undefined || friend.seconds === undefined || own.seconds === friend.seconds)
    return 'drawn';
  return own.seconds < friend.seconds ? 'won' : 'lost';
}
