import { type CreatureRules, randomStrategy } from '@tallgrass/battle'
import { cure, normalStrategy, restorePp, speciesOf } from '@tallgrass/battle/league'
import { diceOf, say } from '@tallgrass/engine'
import { heal, joinParty, nameOf, trainerOf } from '@tallgrass/pokemon'
import { adventureCatchOdds } from './battle/catch-odds.ts'
import { adventureMenu } from './battle/menu.ts'
import { record } from './dex-record.ts'
import { addPoints, announceLevels } from './growth/experience.ts'
import { boxOf, PARTY_SIZE, teamOf } from './journey.ts'
import { ADVENTURE_RULES } from './pokemon.ts'
import { spawnLocal } from './wild/local-species.ts'

const POINTS_A_STEP = 4
/** A Poké Ball costs $3 in Classic, and about this many times as much here. */
const EXCHANGE_RATE = 30

export const adventureCreatures: CreatureRules = {
  rules: ADVENTURE_RULES,
  menu: adventureMenu,
  wildStrategy: randomStrategy,
  trainerStrategy: normalStrategy,
  spawnWild: (world, options) => spawnLocal(world, options, diceOf(world)),
  catchOdds: adventureCatchOdds,

  keep(world, pokemon) {
    const hasRoom = teamOf(world).length < PARTY_SIZE
    record(world, 'caught', speciesOf(world, pokemon).number)
    joinParty(world, hasRoom ? trainerOf(world) : boxOf(world), pokemon)
    if (hasRoom) return
    say(world, `Your party is full, so ${nameOf(world, pokemon)} waits in the box at any hospital.`)
  },

  restore(world, pokemon) {
    heal(world, pokemon)
    cure(world, pokemon)
    restorePp(world, pokemon)
  },

  grow(world, pokemon, steps) {
    if (addPoints(world, pokemon, steps * POINTS_A_STEP)) announceLevels(world, [pokemon])
  },

  worth: (_world, amount) => amount * EXCHANGE_RATE,
}
