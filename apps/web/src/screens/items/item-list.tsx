// The list that the bag and the shop share.
import type { Choice, Prompt } from '@tallgrass/engine'
import type { Listing } from '@tallgrass/pokemon'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { onSideways } from '../../input/focus.ts'
import { presses } from '../../input/stray-presses.ts'
import type { PlaySession } from '../../play/play-session.ts'
import { ItemIcon } from '../../ui/pictures.tsx'
import { Pick } from '../screen.tsx'
import './items.css'

export type ItemChoice = Choice & { readonly item: string; readonly listing: Listing }

export function isListed(choice: Choice): choice is ItemChoice {
  return choice.item !== undefined && choice.listing !== undefined
}

/** False for a prompt from an older save, and for an author's own that lists no items this way. */
export function listsItems({ kind, choices, back, input, facts }: Prompt): boolean {
  if (facts || (input && kind !== 'bag')) return false
  const items = choices.filter(({ item }) => item)
  if (items.length > 0) return items.every(isListed)
  return choices.every(({ id, pocket }) => id === back || pocket)
}

interface ListProps {
  session: PlaySession
  items: readonly ItemChoice[]
  /** Those of the open pocket, if not all. */
  shown?: readonly ItemChoice[]
  current: ItemChoice | undefined
  /** Whether a mouse picks the current item by pointing. If not, its first click does, as a tap's does. */
  followsMouse?: boolean
  /** Whether Confirm takes the current item before the cursor has been moved. */
  offersCurrent?: boolean
  /** What stands in a row after the item's name. */
  figures(choice: ItemChoice): ComponentChildren
  empty: string
  onPoint(id: string): void
  onTake(choice: ItemChoice): void
  /** Left or right was pressed on a row. */
  onStep(by: number): void
}

export function ItemList(props: ListProps): JSX.Element {
  const { session, items, shown = items, current, followsMouse, onPoint, onTake, onStep } = props
  const list = useRef<HTMLDivElement>(null)
  /** What was current as a finger or button went down, which itself moves the focus. */
  const pressedOn = useRef<string | undefined>(undefined)
  useLayoutEffect(() => onSideways(list.current as HTMLElement, onStep), [onStep])
  // Another page or pocket starts at its top, before the cursor is put back.
  useLayoutEffect(() => void list.current?.scrollTo(0, 0), [shown[0]?.id])

  function click(choice: ItemChoice, { detail }: MouseEvent): void {
    const isFirstLook = detail > 0 && pressedOn.current !== choice.id
    onPoint(choice.id)
    if (isFirstLook) presses.forgetLast()
    else onTake(choice)
  }

  function press(choice: ItemChoice, { pointerType }: PointerEvent): void {
    pressedOn.current = followsMouse && pointerType === 'mouse' ? choice.id : current?.id
  }

  return (
    <div class="panel item-shelf">
      <div class="item-rows" ref={list}>
        {items.map((choice) => (
          <Pick
            key={choice.id}
            session={session}
            choice={choice}
            class="item-row"
            hidden={!shown.includes(choice)}
            aria-current={choice === current}
            aria-description={[choice.hint ?? choice.listing.about, choice.disabled].join(' ')}
            data-first={choice === shown[0] || undefined}
            data-offered={(props.offersCurrent && choice === current) || undefined}
            onFocus={() => onPoint(choice.id)}
            onMouseMove={() => followsMouse && onPoint(choice.id)}
            onPointerDown={(event) => press(choice, event)}
            onClick={(event) => click(choice, event)}
          >
            <span class="pointer onward" />
            <ItemIcon {...choice} />
            <bdi>{choice.listing.name}</bdi>
            {props.figures(choice)}
          </Pick>
        ))}
        {shown.length === 0 && <p class="item-none">{props.empty}</p>}
      </div>
    </div>
  )
}
