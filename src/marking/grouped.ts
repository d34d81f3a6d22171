/** Groups the items that have the same key, in the order of each group's first item. */
export function grouped<T>(items: readonly T[], keyOf: (item: T, index: number) => string | number): T[][] {
  const groups = new Map<string | number, T[]>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item, index);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
