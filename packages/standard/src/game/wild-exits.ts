// Roar, Whirlwind and Teleport end a battle with a wild Pokémon.
import type { Fight, Outcome } from '@tallgrass/battle'
import { type Plugin, say } from '@tallgrass/engine'
import { nameOf } from '@tallgrass/pokemon'
import { defineBattleHooks } from '../define/define.ts'
import { ask } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import { endBattle } from '../rules/fainting.ts'

const SCARES = ['Roar', 'Whirlwind']
const TELEPORT = 'Teleport'

/** In a game that installs it, it is in force in every wild battle. */
export const wildExits: Plugin = defineBattleHooks({
  name: 'open ground',
  intercepts(self, { name, user }) {
    if (!SCARES.includes(name)) return undefined
    if (user.level < self.level || ask(At.blocksDrag, self)) return 'deflected'
    endBattle(self.battle, undefined)
    return 'absorbed'
  },
  tryMove(self, { name }) {
    if (name !== TELEPORT) return undefined
    endBattle(self.battle, undefined)
    return 'excused'
  },
})

/** For a battle that has just ended with no loser: tells who left it, if a move made one leave. */
export function settleExit({ world, near, far, side }: Fight): Outcome | undefined {
  const last = world.events?.findLast((event) => event.type === 'attacked')
  if (!last || ![...SCARES, TELEPORT].includes(last.move)) return undefined
  const isOwn = (last.side === 0) === (last.move === TELEPORT)
  const name = nameOf(world, side.active[isOwn ? near : far])
  say(world, last.move === TELEPORT ? `${name} blinks away.` : `${name} is sent running.`)
  return isOwn ? 'fled' : 'escaped'
}
