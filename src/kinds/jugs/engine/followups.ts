// A breadth-first search reaches each position by the first of its shortest paths, in the order of the move codes.
// Many pairs of moves can never lie on such a path, so the second of the pair need not be tried.
import { codeOf, MOST_JUGS, sourceOf, targetOf, type JugPuzzle } from '../rules';

/** Where the moves worth trying after a move begin in the table. They end with a zero. */
export const rowAfter = (code: number, emptiedSource: boolean): number =>
  (code << 8) | (emptiedSource ? 128 : 0);

type Rules = Pick<JugPuzzle, 'capacities' | 'hasTap' | 'hasDrain'>;

const tables = new Map<number, Uint8Array>();

function isWorthTrying(
  { hasTap, hasDrain }: Rules,
  last: number,
  emptiedSource: boolean,
  next: number,
): boolean {
  const from = sourceOf(next);
  const to = targetOf(next);
  const source = sourceOf(last);
  const target = targetOf(last);

  // Every move ends with its source empty or its target full.
  const changesNothing = emptiedSource ? from === source : to === target;
  // Reversing a move reaches nothing that the reverse alone would not.
  const reverses = from === target && to === source;
  // Where the jug that a pour left part full is then filled or emptied, the drain or the tap could replace the pour.
  const [partFull, isReplaceable] = emptiedSource ? [target, hasDrain] : [source, hasTap];
  const wastesPour =
    isReplaceable && partFull > 0 && (next === codeOf(0, partFull) || next === codeOf(partFull, 0));
  // Moves that share no jug give the same in either order.
  const isOutOfOrder =
    next < last && [from, to].every((jug) => jug === 0 || (jug !== source && jug !== target));

  return !(changesNothing || reverses || wastesPour || isOutOfOrder);
}

function buildTable(rules: Rules): Uint8Array {
  const places = Array.from({ length: rules.capacities.length + 1 }, (_, place) => place);
  const [sources, targets] = [rules.hasTap, rules.hasDrain].map((isThere) => places.slice(isThere ? 0 : 1));
  const codes = sources.flatMap((from) => targets.filter((to) => to !== from).map((to) => codeOf(from, to)));
  const table = new Uint8Array(rowAfter(codeOf(MOST_JUGS, MOST_JUGS), false));
  table.set(codes);
  for (const last of codes) {
    for (const emptied of [false, true]) {
      table.set(
        codes.filter((next) => isWorthTrying(rules, last, emptied, next)),
        rowAfter(last, emptied),
      );
    }
  }
  return table;
}

/** The first row, for the start, has every move. */
export function followUpsFor(rules: Rules): Uint8Array {
  const key = 4 * rules.capacities.length + 2 * Number(rules.hasTap) + Number(rules.hasDrain);
  let table = tables.get(key);
  if (!table) tables.set(key, (table = buildTable(rules)));
  return table;
}
