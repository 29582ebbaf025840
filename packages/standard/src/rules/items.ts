import type { Effect } from '../define/effect.ts'
import type { StandardEventKinds } from '../events/events.ts'
import { ask, runHook, tell } from '../hooks/dispatch.ts'
import type { AnyHook } from '../hooks/hook.ts'
import { At } from '../hooks/moments.ts'
import type { Fighter } from '../state/fighter.ts'
import { refreshFighter } from '../state/refresh.ts'

/** Puts an item in its hands or empties them, and runs no hook. */
export function hold(fighter: Fighter, item: Effect | undefined): void {
  fighter.itemId = item?.id ?? 0
  fighter.item = item
  fighter.itemMemory = 0
  refreshFighter(fighter)
}

function report(fighter: Fighter, item: Effect, how: StandardEventKinds['itemLost']['how']): void {
  fighter.battle.log?.add({ type: 'itemLost', who: fighter.who, item: item.name, how })
}

/** Runs the `end` of an item that it holds or has just lost. */
export function endItem(fighter: Fighter, item = fighter.item): void {
  if (item?.life.end) runHook(item, item.life.end as AnyHook, fighter)
}

function useUp(fighter: Fighter, item: Effect): void {
  fighter.lastItemId = item.id
  fighter.usedItemThisTurn = true
  hold(fighter, undefined)
  tell(At.lostItem, fighter)
}

/** Its item is gone as if used, with no effect of its own. */
export function spendItem(fighter: Fighter): void {
  const { item } = fighter
  if (item === undefined || fighter.hp === 0) return
  report(fighter, item, 'used')
  useUp(fighter, item)
}

/** Its item is gone for good, whatever would keep it. */
export function destroyItem(fighter: Fighter): void {
  if (fighter.item) report(fighter, fighter.item, 'taken')
  hold(fighter, undefined)
  tell(At.lostItem, fighter)
}

export function useItem(fighter: Fighter): boolean {
  const { item } = fighter
  if (item === undefined || fighter.hp === 0 || !fighter.isOut) return false
  const { stages } = item.details
  report(fighter, item, 'used')
  if (stages) runHook(item, (self) => self.changeStages(stages), fighter)
  useUp(fighter, item)
  return true
}

/** Gives it the good of a berry, whoever's that was. */
export function digest(fighter: Fighter, berry: Effect): void {
  const { eat } = berry.details
  if (eat && fighter.itemWorks) runHook(berry, eat, fighter)
  tell(At.ateBerry, fighter, undefined, berry, fighter.battle.cause)
  fighter.hasEatenBerry = true
}

/** A berry that hurts an attacker is eaten even by a Pokémon that the attack has felled. */
export function eatItem(fighter: Fighter, forced: boolean, evenIfFelled = false): boolean {
  const { item } = fighter
  if (item === undefined || (fighter.hp === 0 && !evenIfFelled) || !fighter.isOut) return false
  if (!forced && ask(At.blocksBerry, fighter, undefined, item)) return false
  report(fighter, item, 'eaten')
  digest(fighter, item)
  useUp(fighter, item)
  return true
}

export function belongsTo(item: Effect | undefined, fighter: Fighter): boolean {
  return item?.details.belongsTo?.(fighter) ?? false
}

/** Whether it would keep its item from this taker. */
export function clingsToItem(fighter: Fighter, taker: Fighter): boolean {
  if (belongsTo(fighter.item, fighter)) return true
  return taker !== fighter && Boolean(ask(At.keepsItem, fighter))
}

export function takeItem(fighter: Fighter, taker: Fighter): Effect | undefined {
  const { item } = fighter
  if (item === undefined || clingsToItem(fighter, taker)) return undefined
  destroyItem(fighter)
  endItem(fighter, item)
  return item
}

export function giveItem(fighter: Fighter, item: Effect): boolean {
  if (fighter.hp === 0 || !fighter.isOut) return false
  const old = fighter.item
  hold(fighter, item)
  endItem(fighter, old)
  fighter.battle.log?.add({ type: 'itemGained', who: fighter.who, item: item.name })
  if (item.details.start) runHook(item, item.details.start, fighter)
  return true
}

/** Passes an item to a Pokémon that holds none, if `taker` can get it and the other can have it. */
export function passItem(from: Fighter, to: Fighter, taker: Fighter = to): boolean {
  if (to.item !== undefined || to.hp === 0 || belongsTo(from.item, to)) return false
  const item = takeItem(from, taker)
  return item !== undefined && giveItem(to, item)
}
