// Generates puzzles for Endless. The next one of each kind and difficulty is made ahead of time.
import type { Difficulty } from '../core/engine';
import { levelWith } from '../levels/path';
import { puzzleOf, type Setup } from '../notation/notation';
import { happened } from './session/intents';
import type { Solver } from './solver/solver';
import type { Store } from './store';

const MOST_TRIES = 50;

export interface Endless {
  readonly prepare: (kind: string, difficulty: Difficulty) => Promise<string | undefined>;
  /** Shows a notice, and returns nothing, if no fresh puzzle could be made. */
  readonly take: (kind: string, difficulty: Difficulty) => Promise<Setup | undefined>;
}

export function createEndless({ saves, showNotice, addEffect }: Store, solver: Solver): Endless {
  const ahead = new Map<string, Promise<string | undefined>>();
  /** Kept here because a puzzle that the player leaves without a move is never saved. */
  const offered = new Set<string>();

  const isFresh = (notation: string): boolean =>
    !offered.has(notation) &&
    !levelWith(notation) &&
    !saves.results.get(notation) &&
    !saves.games.get(notation);

  async function findFresh(kind: string, difficulty: Difficulty): Promise<string | undefined> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const notation = await solver.ask('surprise', { kind, difficulty, seed: String(Math.random()) });
      if (!notation || isFresh(notation)) return notation;
    }
    return undefined;
  }

  function prepare(kind: string, difficulty: Difficulty): Promise<string | undefined> {
    const key = `${kind} ${difficulty}`;
    const next = ahead.get(key) ?? findFresh(kind, difficulty);
    ahead.set(key, next);
    return next;
  }

  async function take(kind: string, difficulty: Difficulty): Promise<Setup | undefined> {
    const prepared = await prepare(kind, difficulty);
    ahead.delete(`${kind} ${difficulty}`);
    const notation = prepared && isFresh(prepared) ? prepared : await findFresh(kind, difficulty);
    if (!notation) {
      showNotice({ is: 'solver' });
      return undefined;
    }
    offered.add(notation);
    return { puzzle: puzzleOf(notation), options: { endless: difficulty } };
  }

  addEffect(({ setup: { puzzle, options } }, events) => {
    if (happened(events, 'opened') && options?.endless) void prepare(puzzle.kind, options.endless);
  });
  return { prepare, take };
}
