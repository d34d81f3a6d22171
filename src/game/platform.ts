// What a game needs from its surroundings. The page passes the browser's own, and a test passes stand-ins.

export interface TextStorage {
  get(key: string): string | null;
  /** `null` removes the key. Like the other methods it throws where storage is blocked, and also where it is full. */
  set(key: string, text: string | null): void;
  keys(): string[];
  /** What only this tab sees, and only until it closes. */
  readonly ofTab: Pick<TextStorage, 'get' | 'set'>;
  /** Reports what other tabs write. */
  onChange(listener: (key: string, text: string | null) => void): void;
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds from any start. Unlike `now`, it never jumps when the device's time is set. */
  steady(): number;
  /** Returns a function that cancels the call. */
  after(milliseconds: number, call: () => void): () => void;
}

export interface TabHistory {
  hash(): string;
  state(): unknown;
  push(state: unknown, hash: string): void;
  replace(state: unknown, hash: string): void;
  go(steps: number): void;
  reload(): void;
  /** Reports Back, Forward and a new `#` in the address. */
  onTravel(listener: () => void): void;
}
