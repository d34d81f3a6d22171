import type { View } from '../controls/board/view';
import { hanoiView } from './hanoi/view/view';
import { jugsView } from './jugs/view/view';
import type { KindName, Puzzles } from './kinds';

const VIEWS: { [K in KindName]: View<Puzzles[K]> } = {
  jugs: jugsView,
  hanoi: hanoiView,
};

export const viewFor = <K extends KindName>(kind: K): View<Puzzles[K]> => VIEWS[kind];
