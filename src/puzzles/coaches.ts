import type { Coach } from '../core/coach';
import { hanoiCoach } from './hanoi/coach';
import { jugsCoach } from './jugs/coach';
import type { KindName, Puzzles } from './kinds';

const COACHES: { [K in KindName]: Coach<Puzzles[K]> } = {
  jugs: jugsCoach,
  hanoi: hanoiCoach,
};

export const coachFor = <K extends KindName>(kind: K): Coach<Puzzles[K]> => COACHES[kind];
