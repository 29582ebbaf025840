import { quote } from '@tallgrass/dex'
import { type Form, NATURES, NameIndex, suggestion } from '@tallgrass/dex/standard'
import { femalesInEight } from '@tallgrass/dex/standard/journey'
import {
  type Dice,
  diceOf,
  type Entity,
  type Setup,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import { BEST_IV, buildStandard, findForm, Individual, type StandardSet } from '@tallgrass/standard'
import { catalogueIn, SIX_STATS, spawnStandardPokemon } from '@tallgrass/standard/game'
import type { ExactPokemon, Team } from '../../creatures/exact-pokemon.ts'
import { faultOf } from '../../creatures/spawn-checked.ts'
import { restorePp } from '../../creatures/spawn-species.ts'
import type { Filling } from '../../journey/journey-rules.ts'
import { layInEgg } from '../growth/eggs.ts'
import { movesByLevel } from '../growth/moves.ts'

/** It has its own stream, so that meeting a Pokémon never shifts a battle's rolls. */
export const INDIVIDUAL_STREAM = 'individuals'
const SHINY_ONE_IN = 512
const HIDDEN_ABILITY_ONE_IN = 16
const FIRST_FRIENDSHIP = 70

const natures = new NameIndex(NATURES)

function natureFault(name: string): string[] {
  if (natures.get(name)) return []
  return [`No nature is called ${quote(name)}. ${suggestion(natures.nearest(name))}`]
}

export function faultsOf(setup: Setup, pokemon: ExactPokemon): string[] {
  const catalogue = catalogueIn(setup)
  const { species, moves = [], ability, item, nature, ...figures } = pokemon
  return [
    ...faultOf(() => findForm(species)),
    ...moves.flatMap((move) => faultOf(() => catalogue.moves.find(move))),
    ...faultOf(() => ability === undefined || catalogue.abilities.find(ability)),
    ...faultOf(() => item === undefined || catalogue.items.find(item)),
    ...(nature === undefined ? [] : natureFault(nature)),
    // With names that are sound, so that a fault in the figures shows as well.
    ...faultOf(() =>
      buildStandard({ ...figures, species: 'Ditto', moves: ['Transform'] }, catalogue),
    ),
  ]
}

/** Of several, the last is its hidden one. */
export function usualAbilities({ abilities }: Form): readonly string[] {
  return abilities.length > 1 ? abilities.slice(0, -1) : abilities
}

function rolled(form: Form, dice: Dice): Partial<StandardSet> {
  const isHidden = dice.chance(1, HIDDEN_ABILITY_ONE_IN)
  return {
    nature: dice.pick(NATURES).name,
    ivs: Object.fromEntries(SIX_STATS.map((stat) => [stat, dice.between(0, BEST_IV)])),
    ability: isHidden ? form.abilities.at(-1) : dice.pick(usualAbilities(form)),
    gender: form.gender ?? (dice.chance(femalesInEight(form), 8) ? 'F' : 'M'),
    shiny: dice.chance(1, SHINY_ONE_IN),
    happiness: FIRST_FRIENDSHIP,
  }
}

/** Whatever else is left out has Showdown's default. */
function fixed(form: Form): Partial<StandardSet> {
  return { gender: form.gender ?? (femalesInEight(form) > 4 ? 'F' : 'M') }
}

export function spawnIndividual(world: World, pokemon: Team[number], filling: Filling): Entity {
  const { species, level, moves = [], ivs, nickname, egg } = pokemon
  const form = findForm(species)
  const usual = filling === 'rolled' ? rolled(form, diceOf(world, INDIVIDUAL_STREAM)) : fixed(form)
  const given = Object.entries(pokemon).filter(([, value]) => value !== undefined)
  const entity = spawnStandardPokemon(world, {
    ...usual,
    ...Object.fromEntries(given),
    species,
    nickname: nickname || undefined,
    ivs: { ...usual.ivs, ...ivs },
    moves: moves.length > 0 ? moves : movesByLevel(catalogueIn(setupOf(world)), form, level),
  })
  store(world, Individual).ppUps[entity] = 0
  restorePp(world, entity)
  if (egg) layInEgg(world, entity)
  return entity
}
