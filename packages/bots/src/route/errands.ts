import { carriedItems, type ItemType } from '@tallgrass/gameplay'
import { hpOf, itemIdOf, itemKind, maxHpOf, moneyOf, trainerOf } from '@tallgrass/pokemon'
import { best, first, opening, withItem } from '../competent/choices.ts'
import type { Step } from '../explore/walk.ts'
import { goTo } from './go-to.ts'
import { needsBox, sortBox } from './pick-team.ts'
import type { Doing, Player } from './player.ts'
import { improves, prefers } from './tend-party.ts'

/** How far it goes to a hospital or a shop, in steps: in passing, and in need. */
export const DETOUR = { passing: 60, needed: 250 }
const STOCK = { balls: 8, potions: 5, revives: 2 }
/** With money to spare it carries enough for a league. */
const RESERVE = { money: 4000, potions: 16, revives: 8 }
/** What it keeps back when it buys a TM, a stone or something to hold. */
const NEST_EGG = 1000

/** The share of its HP that the party has left. */
export function fitnessOf({ world, party }: Player): number {
  const total = (of: typeof hpOf): number => party.reduce((sum, one) => sum + of(world, one), 0)
  return total(hpOf) / total(maxHpOf)
}

/** Heals and sorts out the team, if a hospital is within so many steps. Returns whether it was. */
export function* rest(player: Player, longest: number): Doing<boolean> {
  function* atDesk(): Doing {
    const box = opening(player.prompt, 'box')
    if (!box || !needsBox(player)) return
    yield box
    yield* sortBox(player)
    player.isUntended = true
  }
  const isGoal = ({ thing }: Step): boolean =>
    thing?.type === 'hospital' || player.healers.includes(thing?.id ?? '')
  const isRested = yield* goTo(player, { isGoal, longest, onMeeting: atDesk })
  if (isRested) player.battlesSinceRest = 0
  return isRested
}

function stockOf({ world }: Player, { thing }: Step): ItemType[] {
  const stock = thing?.properties.stock ?? 'poke-ball, potion'
  const names = Array.isArray(stock) ? stock.map(String) : `${stock}`.split(/[,;\n]/)
  return names.flatMap((name) => (name.trim() ? itemKind(world, itemIdOf(world, name.trim())) : []))
}

/** The next thing that it would buy from this stock. */
function purchaseFrom(player: Player, stock: readonly ItemType[]): ItemType | undefined {
  const { world, party } = player
  const money = moneyOf(world, trainerOf(world))
  const affordable = stock.filter(({ price }) => price && price <= money)
  const topUp = (key: 'catchMultiplier' | 'heals' | 'revives', most: number): ItemType | false => {
    const kinds = affordable.filter((item) => item[key] && (item.price ?? 0) * 3 <= money + 200)
    const item = best(kinds, (one) => one[key] ?? 0)
    const equals = carriedItems(world).filter((one) => (one[key] ?? 0) >= (item?.[key] ?? 0))
    return !!item && equals.reduce((sum, { id }) => sum + player.count(id), 0) < most && item
  }
  const isBoon = (item: ItemType): boolean =>
    player.count(item.id) === 0 &&
    money - (item.price ?? 0) >= NEST_EGG &&
    party.some((pokemon) => improves(player, item, pokemon) || prefers(player, item, pokemon))
  return (
    topUp('catchMultiplier', STOCK.balls) ||
    topUp('heals', STOCK.potions) ||
    affordable.find(isBoon) ||
    topUp('revives', STOCK.revives) ||
    (money > RESERVE.money &&
      (topUp('heals', RESERVE.potions) || topUp('revives', RESERVE.revives))) ||
    undefined
  )
}

function isTreasure({ sellsFor, price }: ItemType): boolean {
  return !!sellsFor && !price
}

/** Goes to a shop within so many steps, if one has something that it wants. */
export function* shop(player: Player, longest: number): Doing {
  const { world } = player
  const isGoal = (step: Step): boolean =>
    step.thing?.type === 'shop' &&
    (carriedItems(world).some(isTreasure) || !!purchaseFrom(player, stockOf(player, step)))

  function* atCounter(step: Step): Doing {
    if (player.prompt.kind !== 'shop') return
    for (const { id } of carriedItems(world).filter(isTreasure)) {
      yield* player.take((prompt) => opening(prompt, 'sell'))
      while (yield* player.take((prompt) => withItem(prompt, 'sell', [id])));
      yield* player.take((prompt) => first(prompt, 'back'))
    }
    for (;;) {
      const item = purchaseFrom(player, stockOf(player, step))
      if (!item || !(yield* player.take((prompt) => withItem(prompt, 'buy', [item.id])))) return
    }
  }

  if (player.isCompetent) yield* goTo(player, { isGoal, longest, onMeeting: atCounter })
}
