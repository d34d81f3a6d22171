import type { Dialect } from '../reader/dialect';
import { hanoiDialect } from './hanoi/dialect';
import { jugsDialect } from './jugs/dialect';
import type { KindName, Puzzles } from './kinds';

const DIALECTS: { [K in KindName]: Dialect<Puzzles[K]> } = { jugs: jugsDialect, hanoi: hanoiDialect };

export const dialectFor = <K extends KindName>(kind: K): Dialect<Puzzles[K]> => DIALECTS[kind];
