import { findMove } from '@tallgrass/dex'
import { createWorld, type Entity, spawn } from '@tallgrass/engine'
import { linesOf, withRolls } from '@tallgrass/engine/testing'
import { joinParty, Name, Party } from '@tallgrass/pokemon'
import { type Action, PASS } from '../core/actions.ts'
import { createFight } from '../core/fight.ts'
import { beginFight, playTurn } from '../core/turn.ts'
import type { DexFight } from '../effects/dex-fight.ts'
import type { DexRules } from '../effects/dex-rules.ts'
import { spawnPokemon } from '../factories/write-build.ts'

/** A battle for tests to play by hand, with events on. */
export interface Duel {
  readonly fight: DexFight
  /** The two leads. */
  readonly a: Entity
  readonly b: Entity
  /** Plays a turn, with these rolls if given, and returns what was said. */
  turn(near: Action, far?: Action, rolls?: readonly number[]): string
  hp(fighter: Entity): number
  lost(fighter: Entity): number
  tags(fighter: Entity): readonly string[]
  ailment(fighter: Entity): string | undefined
}

/** Each team reads `Species: Move, Move; Species: Move`, at level 50. */
export function testFight(rules: DexRules, nearTeam: string, farTeam: string, seed = 1): Duel {
  const world = createWorld({ seed })
  world.events = []
  const [near, far] = [nearTeam, farTeam].map((team, index) => {
    const side = spawn(world, Party.with(), Name.with({ text: index ? 'Foe' : 'Me' }))
    for (const member of team.split(';')) {
      const [species, ...names] = member.split(/[:,]/)
      const moves = names.map((name) => findMove(name).name)
      joinParty(world, side, spawnPokemon(world, rules, { species, level: 50, moves }))
    }
    return side
  })
  const fight = createFight(world, rules, near, far)
  beginFight(fight)
  return {
    fight,
    a: fight.side.active[near],
    b: fight.side.active[far],
    turn(nearAction, farAction = PASS, rolls = undefined) {
      world.events = []
      const play = (): void => playTurn(fight, nearAction, farAction)
      if (rolls) withRolls(fight.dice, rolls, play)
      else play()
      return linesOf(world.events).join(' ')
    },
    hp: (fighter) => fight.hp.hp[fighter],
    lost: (fighter) => fight.hp.max[fighter] - fight.hp.hp[fighter],
    tags: (fighter) => rules.describeCondition?.(world, fighter).tags ?? [],
    ailment: (fighter) => rules.describeCondition?.(world, fighter).ailment,
  }
}

/** The share of many tries in which something happens. */
export function frequency(tries: number, happens: () => boolean): number {
  let count = 0
  for (let i = 0; i < tries; i++) if (happens()) count++
  return count / tries
}
