import type { View } from '../controls/board/view';
import { hanoiView } from './hanoi/view';
import { jugsView } from './jugs/view';

const VIEWS: Readonly<Record<string, View>> = { jugs: jugsView, hanoi: hanoiView };

export const viewFor = (kind: string): View => VIEWS[kind];
