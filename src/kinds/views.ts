import type { View } from '../controls/board/view';
import { hanoiView } from './hanoi/view';
import { jugsView } from './jugs/view';
import { tubesView } from './tubes/view';

const VIEWS: Readonly<Record<string, View>> = { jugs: jugsView, hanoi: hanoiView, tubes: tubesView };

export const viewFor = (kind: string): View => VIEWS[kind];
