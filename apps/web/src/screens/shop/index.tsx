import type { Choice } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Button } from '../../ui/button.tsx'
import { Portrait } from '../../ui/pictures.tsx'
import { type ItemChoice, ItemList, isListed } from '../items/item-list.tsx'
import { ItemDetails, Pager, Purse, turnsOf } from '../items/item-parts.tsx'
import { useCurrent } from '../items/use-current.ts'
import { Screen } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import { mostOf, Order, stepped } from './order.tsx'
import { Receipt } from './receipt.tsx'
import { useReceipt } from './use-receipt.ts'
import './shop.css'

export { listsItems as accepts } from '../items/item-list.tsx'

function opensSelling({ means }: Choice): boolean {
  return means?.type === 'open' && means.menu === 'sell'
}

/** While selling, Back leads to buying. */
function Counters({ prompt, session, sell }: ScreenProps & { sell?: Choice }): JSX.Element {
  const { back } = prompt
  return (
    <>
      <Button aria-pressed={!!sell} onClick={() => !sell && back && session.send(back)}>
        Buy
      </Button>
      <Button
        aria-pressed={!sell}
        aria-disabled={sell?.disabled ? true : undefined}
        onClick={() => sell && session.send(sell.id)}
      >
        Sell
      </Button>
    </>
  )
}

export function View({ prompt, session }: ScreenProps): JSX.Element {
  const { trainer } = session.presenter.view.value
  const items = prompt.choices.filter(isListed)
  const turns = turnsOf(prompt)
  const sell = prompt.choices.find(opensSelling)
  const isSelling = !sell && items.every(({ means }) => means?.type === 'sell')
  const hasCounters = isSelling || sell !== undefined
  const [current, point] = useCurrent(items, [prompt])
  const receipt = useReceipt(trainer)
  // An order is for one choice of one prompt, so each deal and each move of the cursor ends it.
  const [order, setOrder] = useState<{ choice: Choice; count: number }>()
  const countOf = (choice: Choice): number => (order?.choice === choice ? order.count : 1)

  function step(by: number): void {
    if (!current) return
    const count = stepped(countOf(current), by, mostOf(current, trainer.money))
    setOrder({ choice: current, count })
  }

  function take(choice: ItemChoice): void {
    setOrder(undefined)
    void session.send(choice.id, countOf(choice))
  }

  function pointAt(id: string): void {
    if (id !== current?.id) setOrder(undefined)
    point(id)
  }

  return (
    <Screen
      prompt={prompt}
      session={session}
      name="shop"
      place={isSelling ? 'selling' : 'buying'}
      title={<>{prompt.portrait && <Portrait sprite={prompt.portrait} standing={false} />} Shop</>}
      idle={prompt.text}
      placed={[...items, ...turns, ...(sell ? [sell] : [])]}
      tools={<Purse session={session} />}
    >
      <div class="item-main">
        {(hasCounters || turns.length > 0) && (
          <div class="item-tools">
            {hasCounters && <Counters prompt={prompt} session={session} sell={sell} />}
            {turns.length > 0 && <Pager prompt={prompt} session={session} />}
          </div>
        )}
        <ItemList
          session={session}
          items={items}
          current={current}
          offersCurrent={!isSelling}
          figures={({ listing: { count, price } }) => (
            <span class="shop-figures">
              <small>You have {count}</small> <span class="item-figure">${price}</span>
            </span>
          )}
          empty={isSelling ? 'You have nothing more to sell.' : 'The shelves are bare.'}
          onPoint={pointAt}
          onTake={take}
          onStep={step}
        />
      </div>
      <div class="item-side">
        <div class="panel item-card">
          {current && <ItemDetails shown={current} note={current.disabled} />}
          {current && (
            <Order
              session={session}
              choice={current}
              count={countOf(current)}
              onStep={step}
              onTake={() => take(current)}
            />
          )}
        </div>
        <Receipt lines={receipt} />
      </div>
    </Screen>
  )
}
