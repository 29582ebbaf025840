import { useLayoutEffect, useState } from 'preact/hooks'
import type { ItemChoice } from './item-list.tsx'

/** The item whose details show. When `change` changes, it is the one where the cursor starts. */
export function useCurrent(
  items: readonly ItemChoice[],
  change: readonly unknown[],
): [current: ItemChoice | undefined, point: (id: string) => void] {
  const [id, setId] = useState<string>()
  useLayoutEffect(() => {
    const start = document.querySelector<HTMLElement>('.item-row[data-first]:not([hidden])')
    setId(start?.dataset.choice)
  }, change)
  return [items.find((item) => item.id === id) ?? items[0], setId]
}
