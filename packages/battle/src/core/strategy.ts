import { defineService, type Entity, type Plugin, type Service } from '@tallgrass/engine'
import { type Action, STRUGGLE, SWITCH } from './actions.ts'
import type { Fight } from './fight.ts'

/** How a machine plays a side. It does no I/O, and never reads the other side's `action`. */
export interface Tactics {
  readonly id: string
  /**
   * A choice takes it milliseconds or more, as a search does. The browser then runs it in a worker,
   * and Hint asks it only for its next choice, where it would ask any other thousands of times.
   */
  readonly slow?: boolean
  choose(fight: Fight, side: Entity): Action
  /** The switch to make after a faint; the first Pokémon that can fight unless given. */
  replace?(fight: Fight, side: Entity): Action
}

/** How a machine chooses in battle. It is also the plug-in that installs it. */
export type Strategy<T extends Tactics = Tactics> = T & Plugin

export function strategyNamed(id: string): Service<Strategy> {
  return defineService(`the strategy "${id}" (list it under "uses")`)
}

/** Makes a strategy for `startBattle(world, { strategy })`. List it under the encounter's `uses`. */
export function defineStrategy<T extends Tactics>(tactics: T): Strategy<T> {
  const strategy: Strategy<T> = { ...tactics }
  return Object.assign(strategy, { provides: [strategyNamed(tactics.id).provide(strategy)] })
}

/** The switch to the first Pokémon that can fight. The side must have one. */
export function firstAble(fight: Fight, side: Entity): Action {
  let index = 0
  for (
    let member = fight.party.first[side];
    fight.hp.hp[member] === 0;
    member = fight.member.next[member]
  )
    index++
  return SWITCH + index
}

function anyUsable(fight: Fight, user: Entity): Action {
  let usable = 0
  let count = 0
  for (let slot = 0; slot < fight.moves.count[user]; slot++) {
    if (!fight.rules.canUse(fight, user, slot)) continue
    usable |= 1 << slot
    count++
  }
  if (count === 0) return STRUGGLE
  // Clears the lowest bits, so that the one rolled is left lowest.
  for (let skip = fight.dice.between(0, count - 1); skip > 0; skip--) usable &= usable - 1
  return 31 - Math.clz32(usable & -usable)
}

/** Any usable move, at even odds. */
export const randomStrategy: Strategy = defineStrategy({
  id: 'random',
  choose(fight, side) {
    const user = fight.side.active[side]
    const held = fight.moves.count[user]
    if (held === 0) return STRUGGLE
    // The first roll nearly always serves. A second, among the usable moves, keeps the odds even.
    const slot = fight.dice.between(0, held - 1)
    return fight.rules.canUse(fight, user, slot) ? slot : anyUsable(fight, user)
  },
})
