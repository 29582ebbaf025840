import {
  type Component,
  defineComponent,
  type Entity,
  emit,
  ensure,
  keyOf,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import { itemKind, itemKindsOf } from './items.ts'

declare module '@tallgrass/engine' {
  interface EventKinds {
    /** `change` is negative for something spent or lost. */
    itemsChanged: { who: number; item: string; change: number; count: number }
    moneyChanged: { who: number; change: number; money: number }
  }
}

/** The most money, and the most of one item, that anyone can hold. */
export const MOST_HELD = 9_999_999

type Counts = Readonly<Record<string, number>>

const POCKETS = { money: 'u32', items: 'json' } as const

/** Money, and a count for each item's id. Change it through `giveItem`, `takeMoney` and the like. */
export const Inventory: Component<typeof POCKETS> = defineComponent('Inventory', POCKETS, {
  immutable: true,
  check(world, owner) {
    const items = itemsOf(world, owner)
    ensure(moneyOf(world, owner) <= MOST_HELD, 'there is too much money')
    ensure(typeof items === 'object' && !Array.isArray(items), 'a bag is not valid')
    for (const [id, count] of Object.entries(items)) {
      ensure(itemKindsOf(setupOf(world)).has(id), 'an item is unknown')
      ensure(Number.isInteger(count) && count >= 0 && count <= MOST_HELD, 'a bag is not valid')
    }
  },
})

function checkAmount(amount: number): void {
  if (!Number.isInteger(amount) || amount < 0) {
    throw new Error(`An amount must be a whole number, 0 or more, but got ${amount}.`)
  }
}

/** Everything held, by item id. */
export function itemsOf(world: World, owner: Entity): Counts {
  return (store(world, Inventory).items[owner] ?? {}) as Counts
}

/** How many of an item someone holds. */
export function countOf(world: World, owner: Entity, item: string): number {
  return itemsOf(world, owner)[item] ?? 0
}

/** Whether someone holds an item that `grants` a field ability, or that has its name for an id. */
export function isGranted(world: World, owner: Entity, ability: string): boolean {
  return Object.entries(itemsOf(world, owner)).some(
    ([id, count]) => count > 0 && (id === ability || itemKind(world, id).grants === ability),
  )
}

/** How much money someone holds. */
export function moneyOf(world: World, owner: Entity): number {
  return store(world, Inventory).money[owner]
}

function setCount(world: World, owner: Entity, item: string, count: number): void {
  const change = count - countOf(world, owner, itemKind(world, item).id)
  store(world, Inventory).items[owner] = { ...itemsOf(world, owner), [item]: count }
  emit(world, { type: 'itemsChanged', who: keyOf(world, owner), item, change, count })
}

function setMoney(world: World, owner: Entity, money: number): void {
  const change = money - moneyOf(world, owner)
  store(world, Inventory).money[owner] = money
  emit(world, { type: 'moneyChanged', who: keyOf(world, owner), change, money })
}

/** Adds to someone's items. `item` is an id, such as `potion` or `poke-ball`. */
export function giveItem(world: World, owner: Entity, item: string, count = 1): void {
  checkAmount(count)
  setCount(world, owner, item, Math.min(countOf(world, owner, item) + count, MOST_HELD))
}

/** Takes all of `count` and returns true, or takes nothing if there are too few. */
export function takeItem(world: World, owner: Entity, item: string, count = 1): boolean {
  checkAmount(count)
  const left = countOf(world, owner, item) - count
  if (left >= 0) setCount(world, owner, item, left)
  return left >= 0
}

/** Adds to someone's money. Pass a prize through `worth` to suit any campaign. */
export function giveMoney(world: World, owner: Entity, amount: number): void {
  checkAmount(amount)
  setMoney(world, owner, Math.min(moneyOf(world, owner) + amount, MOST_HELD))
}

/** Takes all of `amount` and returns true, or takes nothing if there is too little. */
export function takeMoney(world: World, owner: Entity, amount: number): boolean {
  checkAmount(amount)
  const left = moneyOf(world, owner) - amount
  if (left >= 0) setMoney(world, owner, left)
  return left >= 0
}
