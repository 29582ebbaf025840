import { randomStrategy } from '@tallgrass/battle'
import { cure, speciesOf } from '@tallgrass/battle/dex'
import { normalStrategy } from '@tallgrass/battle-ai'
import { diceOf, say } from '@tallgrass/engine'
import { heal, joinParty, nameOf, trainerOf } from '@tallgrass/pokemon'
import { journeyMenu } from '../battle/journey-menu.ts'
import { record } from '../catching/dex-record.ts'
import { journeyCatchOdds } from '../catching/journey-catch-odds.ts'
import { addPoints, announceLevels } from '../growth/experience.ts'
import { boxOf, isEgg, PARTY_SIZE, teamOf } from '../journey/journey.ts'
import { spawnLocal } from '../wildlife/local-species.ts'
import type { CreatureRules } from './creature-rules.ts'
import { spawnChecked } from './spawn-checked.ts'
import { restorePp } from './spawn-species.ts'

const POINTS_A_STEP = 4
/** A Poké Ball costs $3 in Classic, and about this many times as much here. */
const EXCHANGE_RATE = 30

/** A journey's Pokémon, under whichever rule set it is played by. */
export const journeyCreatures: Omit<CreatureRules, 'rules'> = {
  menu: journeyMenu,
  wildStrategy: randomStrategy,
  trainerStrategy: normalStrategy,
  spawnWild: (world, options) => spawnLocal(world, options, diceOf(world)),
  spawnExact: (world, pokemon) => spawnChecked(world, pokemon, 'rolled'),
  catchOdds: journeyCatchOdds,

  keep(world, pokemon) {
    const hasRoom = teamOf(world).length < PARTY_SIZE
    if (!isEgg(world, pokemon)) record(world, 'caught', speciesOf(world, pokemon).number)
    joinParty(world, hasRoom ? trainerOf(world) : boxOf(world), pokemon)
    if (hasRoom) return
    const name = isEgg(world, pokemon) ? 'the egg' : nameOf(world, pokemon)
    say(world, `Your party is full, so ${name} waits in the box at any hospital.`)
  },

  restore(world, pokemon) {
    if (isEgg(world, pokemon)) return
    heal(world, pokemon)
    cure(world, pokemon)
    restorePp(world, pokemon)
  },

  grow(world, pokemon, steps) {
    if (addPoints(world, pokemon, steps * POINTS_A_STEP)) announceLevels(world, [pokemon])
  },

  worth: (_world, amount) => amount * EXCHANGE_RATE,
}
