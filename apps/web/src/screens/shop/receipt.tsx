import type { JSX } from 'preact'
import type { ReceiptLine } from './use-receipt.ts'

const LINES_SHOWN = 3

function signed(money: number): string {
  return `${money < 0 ? '-' : money > 0 ? '+' : ''}$${Math.abs(money)}`
}

export function Receipt({ lines }: { lines: readonly ReceiptLine[] }): JSX.Element {
  const total = lines.reduce((sum, { money }) => sum + money, 0)
  return (
    <section class="receipt" aria-label="Receipt">
      {lines.slice(-LINES_SHOWN).map(({ name, count, money }) => (
        <p key={`${name} ${count > 0}`} class="receipt-line">
          <bdi>
            {count > 0 ? 'Bought' : 'Sold'} {name} x{Math.abs(count)}
          </bdi>{' '}
          <span>{signed(money)}</span>
        </p>
      ))}
      <p class="receipt-total">
        <span>This visit</span> <span>{signed(total)}</span>
      </p>
    </section>
  )
}
