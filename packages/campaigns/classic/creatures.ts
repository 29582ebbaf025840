import {
  CLASSIC_HP,
  CLASSIC_MOVES,
  CLASSIC_SPECIES,
  classicRules,
  randomStrategy,
  spawnClassic,
} from 'tallgrass/battle'
import {
  type CreatureRules,
  ensure,
  HP,
  heal,
  hpOf,
  joinParty,
  MOVE_SLOTS,
  Moves,
  maxHpOf,
  nameOf,
  pick,
  say,
  selectAwake,
  store,
  trainerOf,
  type World,
} from 'tallgrass/campaign'
import { classicMenu } from './battle-menu.ts'

/** Classic has no levels, so care adds to a Pokémon's maximum HP. */
const STEPS_A_POINT = 10
const MOST_HP = 40

export const classicCreatures: CreatureRules = {
  rules: classicRules,
  menu: classicMenu,
  wildStrategy: randomStrategy,
  trainerStrategy: randomStrategy,

  spawnWild(world, { species: number, element, rarity }) {
    const wished = CLASSIC_SPECIES.filter((species) => species.element === element)
    const species =
      CLASSIC_SPECIES.find((one) => one.number === number) ??
      pick(world, wished.length > 0 ? wished : CLASSIC_SPECIES)
    return spawnClassic(world, species, rarity === 'legendary' ? CLASSIC_HP.max : undefined)
  },

  catchOdds(world, pokemon) {
    const max = maxHpOf(world, pokemon)
    return { times: max - hpOf(world, pokemon), outOf: max }
  },

  keep: (world, pokemon) => joinParty(world, trainerOf(world), pokemon),
  restore: (world, pokemon) => heal(world, pokemon),

  grow(world, pokemon, steps) {
    const gain = Math.min(Math.floor(steps / STEPS_A_POINT), MOST_HP - maxHpOf(world, pokemon))
    if (gain <= 0) return
    store(world, HP).max[pokemon] += gain
    heal(world, pokemon, gain)
    say(world, `${nameOf(world, pokemon)} grew sturdier: its maximum HP rose by ${gain}!`)
  },

  worth: (_world, amount) => amount,
}

/** Throws unless every Pokémon of a save is one that Classic's rules can play. */
export function checkPokemon(world: World): void {
  const { count, id } = store(world, Moves)
  for (const pokemon of selectAwake(world, Moves)) {
    const moves = id.subarray(pokemon * MOVE_SLOTS, (pokemon + 1) * MOVE_SLOTS)
    const known = count[pokemon] === MOVE_SLOTS && moves.every((move) => CLASSIC_MOVES[move])
    ensure(known, 'a Pokémon holds an unknown move')
    ensure(maxHpOf(world, pokemon) > 0, 'a Pokémon has no maximum HP')
  }
}
