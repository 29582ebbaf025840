/**
 * The items in their given order, except that each waits for those that `earlier` lists for it.
 * `circle` must throw: it is called with items that wait for each other.
 */
export function sortByRules<T>(
  items: readonly T[],
  earlier: (item: T) => readonly T[],
  circle: (members: readonly T[]) => never,
): T[] {
  const sorted = new Set<T>()
  function place(item: T, waiting: readonly T[]): void {
    if (sorted.has(item)) return
    if (waiting.includes(item)) circle(waiting.slice(waiting.indexOf(item)))
    for (const other of earlier(item)) place(other, [...waiting, item])
    sorted.add(item)
  }
  for (const item of items) place(item, [])
  return [...sorted]
}
