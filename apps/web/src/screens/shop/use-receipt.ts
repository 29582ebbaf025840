import type { TrainerView } from '@tallgrass/overworld'
import { useRef } from 'preact/hooks'

export interface ReceiptLine {
  readonly name: string
  /** Negative for what was sold. */
  readonly count: number
  /** Negative for what was paid. */
  readonly money: number
}

type Pockets = Pick<TrainerView, 'items' | 'money'>

function dealBetween(before: Pockets, after: Pockets): ReceiptLine | undefined {
  const countIn = ({ items }: Pockets, id: string): number =>
    items.find((item) => item.id === id)?.count ?? 0
  const changed = [...after.items, ...before.items].find(
    ({ id }) => countIn(before, id) !== countIn(after, id),
  )
  if (!changed) return undefined
  const count = countIn(after, changed.id) - countIn(before, changed.id)
  return { name: changed.label, count, money: after.money - before.money }
}

/** The latest comes last, and takes in any earlier deal of the same kind. */
function withDeal(lines: readonly ReceiptLine[], deal: ReceiptLine): ReceiptLine[] {
  const same = lines.find(({ name, count }) => name === deal.name && count * deal.count > 0)
  const count = deal.count + (same?.count ?? 0)
  const money = deal.money + (same?.money ?? 0)
  return [...lines.filter((line) => line !== same), { name: deal.name, count, money }]
}

/** What has changed hands since the screen came up, by what the trainer's pockets show. */
export function useReceipt(pockets: Pockets): readonly ReceiptLine[] {
  const kept = useRef({ pockets, lines: [] as readonly ReceiptLine[] })
  const deal = dealBetween(kept.current.pockets, pockets)
  const { lines } = kept.current
  kept.current = { pockets, lines: deal ? withDeal(lines, deal) : lines }
  return kept.current.lines
}
