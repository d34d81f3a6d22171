// Fresh puzzles, with the next of each sort made ahead of time.
import type { Difficulty } from '../../core/engine';
import { levelWith } from '../../levels/path';
import { puzzleOf, type Setup } from '../../notation/notation';
import { ask } from '../solver/task';
import { showNotice } from './notices';
import { hasResult } from './results';
import { readGame } from './saves/games';

const MOST_TRIES = 50;

const ahead = new Map<string, Promise<string | undefined>>();
/** A puzzle that is left without a move is not in the saves. */
const offered = new Set<string>();

const isFresh = (notation: string): boolean =>
  !offered.has(notation) && !levelWith(notation) && !hasResult(notation) && !readGame(notation);

async function findFresh(kind: string, difficulty: Difficulty): Promise<string | undefined> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const notation = await ask('surprise', { kind, difficulty, seed: String(Math.random()) });
    if (!notation || isFresh(notation)) return notation;
  }
  return undefined;
}

export function prepareEndless(kind: string, difficulty: Difficulty): Promise<string | undefined> {
  const key = `${kind} ${difficulty}`;
  const next = ahead.get(key) ?? findFresh(kind, difficulty);
  ahead.set(key, next);
  return next;
}

/** Tells the player where it cannot. */
export async function takeEndless(kind: string, difficulty: Difficulty): Promise<Setup | undefined> {
  const prepared = await prepareEndless(kind, difficulty);
  ahead.delete(`${kind} ${difficulty}`);
  const notation = prepared && isFresh(prepared) ? prepared : await findFresh(kind, difficulty);
  if (!notation) {
    showNotice({ is: 'solver' });
    return undefined;
  }
  offered.add(notation);
  return { puzzle: puzzleOf(notation), options: { endless: difficulty } };
}
