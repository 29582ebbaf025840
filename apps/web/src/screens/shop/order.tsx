import type { JSX } from 'preact'
import type { PlaySession } from '../../play/play-session.ts'
import { Button } from '../../ui/button.tsx'
import type { ItemChoice } from '../items/item-list.tsx'

const MOST_AT_ONCE = 99
const LEAP = 10

/** As many as the trainer can pay for, or has to sell. */
export function mostOf({ means, listing, disabled }: ItemChoice, money: number): number {
  const { price, count, key } = listing
  if (disabled || key || !price) return 1
  return Math.min(MOST_AT_ONCE, means?.type === 'sell' ? count : Math.floor(money / price))
}

/** A step from either end comes round to the other. A leap stops at the end first. */
export function stepped(count: number, by: number, most: number): number {
  if (count + by < 1) return most
  return count === most && by > 0 ? 1 : Math.min(most, count + by)
}

interface OrderProps {
  session: PlaySession
  choice: ItemChoice
  count: number
  onStep(by: number): void
  onTake(): void
}

export function Order({ session, choice, count, onStep, onTake }: OrderProps): JSX.Element {
  const isGuarded = session.isGuarded(choice)
  return (
    <div class="order">
      <Button class="pointer" aria-label="One fewer" onClick={() => onStep(-1)} />
      <output aria-label="How many">x{count}</output>
      <Button class="pointer onward" aria-label="One more" onClick={() => onStep(1)} />
      <Button class="order-leap" aria-label={`${LEAP} more`} onClick={() => onStep(LEAP)}>
        +{LEAP}
      </Button>
      <Button
        class="order-deal"
        aria-disabled={choice.disabled ? true : undefined}
        irreversible={isGuarded}
        data-again={!isGuarded || undefined}
        onClick={onTake}
      >
        {choice.means?.type === 'sell' ? 'Sell' : 'Buy'}{' '}
        <span>${count * (choice.listing.price ?? 0)}</span>
      </Button>
    </div>
  )
}
