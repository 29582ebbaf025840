import { BATTLE_STATS, NATURES, TYPE_NAMES } from '@tallgrass/dex/standard'
import { type Entity, ensure, type Fact, has, setupOf, store, type World } from '@tallgrass/engine'
import { countOf, type Markings, trainerOf } from '@tallgrass/pokemon'
import { GENDERS, Individual } from '@tallgrass/standard'
import { catalogueIn, formOf, spreadOf } from '@tallgrass/standard/game'
import { faultOf } from '../../creatures/spawn-checked.ts'
import type { Traits } from '../../menus/sheets.ts'
import { STAT_NAMES } from '../../menus/summary.ts'
import { Egg } from '../growth/eggs.ts'
import { TERA_ORB } from '../tera-orb.ts'
import { abilityOf, CLOSE_FRIENDS, genderOf, heldNameOf } from './read-individual.ts'

const GENDER_NAMES = { M: 'Male', F: 'Female', N: 'None' }
const SHORT_STATS = ['HP', 'Atk', 'Def', 'SpA', 'SpD', 'Spe']

/** A copy for an Arena battle has none. */
export function markingsOf(world: World, pokemon: Entity): Markings {
  if (has(world, pokemon, Egg)) return { egg: true }
  if (!has(world, pokemon, Individual)) return {}
  const { name, species } = formOf(world, pokemon)
  return {
    ...(name !== species && { form: name }),
    gender: genderOf(world, pokemon),
    ...(store(world, Individual).shiny[pokemon] === 1 && { shiny: true }),
  }
}

function natureOf(world: World, pokemon: Entity): NonNullable<Traits['nature']> {
  const { name, raises, lowers } = NATURES[store(world, Individual).nature[pokemon]]
  if (!raises || !lowers) return { name }
  const [up, down] = [raises, lowers].map((stat) => STAT_NAMES[BATTLE_STATS.indexOf(stat)])
  return { name, raises: up, lowers: down }
}

function spreadLine(world: World, pokemon: Entity, kind: 'ivs' | 'evs'): string {
  const values = [...spreadOf(world, pokemon, kind)]
  const shown = values.flatMap((value, at) =>
    kind === 'ivs' || value > 0 ? `${value} ${SHORT_STATS[at]}` : [],
  )
  return shown.join(', ') || 'None yet'
}

function asFacts(values: Readonly<Record<string, string>>): Fact[] {
  return Object.entries(values).map(([label, value]) => ({ label, value }))
}

export function traitsOf(world: World, pokemon: Entity): Traits {
  if (has(world, pokemon, Egg)) {
    return { others: asFacts({ 'Steps to go': `About ${store(world, Egg).steps[pokemon]}` }) }
  }
  const { ability, happiness, teraType } = store(world, Individual)
  const { name, details } = catalogueIn(setupOf(world)).effect(ability[pokemon])
  const hasOrb = countOf(world, trainerOf(world), TERA_ORB) > 0
  const others = asFacts({
    Friendship: `${happiness[pokemon]}${happiness[pokemon] >= CLOSE_FRIENDS ? ' (close)' : ''}`,
    ...(hasOrb && { 'Tera type': TYPE_NAMES[teraType[pokemon]] }),
    IVs: spreadLine(world, pokemon, 'ivs'),
    EVs: spreadLine(world, pokemon, 'evs'),
  })
  const { description } = details
  return { ability: { name, description }, nature: natureOf(world, pokemon), others }
}

export function factsOf(world: World, pokemon: Entity): Fact[] {
  const { nature, others = [] } = traitsOf(world, pokemon)
  if (!nature) return [...others]
  const { name, raises, lowers } = nature
  const facts = asFacts({
    Gender: GENDER_NAMES[genderOf(world, pokemon)],
    Nature: raises ? `${name} (+${raises}, -${lowers})` : name,
    Ability: abilityOf(world, pokemon),
    Item: heldNameOf(world, pokemon) ?? 'None',
  })
  return [...facts, ...others]
}

export function checkIndividual(world: World, pokemon: Entity): void {
  if (!has(world, pokemon, Individual)) return
  const { ability, item, nature, gender, teraType } = store(world, Individual)
  const isKnown = (id: number): boolean =>
    faultOf(() => catalogueIn(setupOf(world)).effect(id)).length === 0
  ensure(faultOf(() => formOf(world, pokemon)).length === 0, 'a Pokémon is of no known form')
  ensure(isKnown(ability[pokemon]), 'a Pokémon has an unknown ability')
  ensure(item[pokemon] === 0 || isKnown(item[pokemon]), 'a Pokémon holds an unknown item')
  const isWhole =
    NATURES[nature[pokemon]] && GENDERS[gender[pokemon]] && TYPE_NAMES[teraType[pokemon]]
  ensure(isWhole, 'a Pokémon has an unknown nature, gender or Tera type')
}
