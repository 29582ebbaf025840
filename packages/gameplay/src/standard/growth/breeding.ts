import { type Form, NATURES } from '@tallgrass/dex/standard'
import { eggGroupsOf, lineOf } from '@tallgrass/dex/standard/journey'
import { diceOf, type Entity, has, store, type World } from '@tallgrass/engine'
import { Individual } from '@tallgrass/standard'
import { formOf, SIX_STATS, spreadOf } from '@tallgrass/standard/game'
import type { ExactPokemon } from '../../creatures/exact-pokemon.ts'
import { genderOf, heldNameOf } from '../individuals/read-individual.ts'
import { INDIVIDUAL_STREAM } from '../individuals/spawn-individual.ts'
import { Egg } from './eggs.ts'

const INHERITED_IVS = { usual: 3, knotted: 5 }

function isDitto(world: World, pokemon: Entity): boolean {
  return formOf(world, pokemon).species === 'Ditto'
}

export function canBreed(world: World, one: Entity, other: Entity): boolean {
  const pair = [one, other]
  const [first, second] = pair.map((pokemon) =>
    has(world, pokemon, Egg) ? [] : eggGroupsOf(formOf(world, pokemon)),
  )
  if (first.length === 0 || second.length === 0) return false
  if (pair.some((pokemon) => isDitto(world, pokemon)))
    return isDitto(world, one) !== isDitto(world, other)
  const genders = pair.map((pokemon) => genderOf(world, pokemon))
  return (
    genders.includes('M') && genders.includes('F') && first.some((group) => second.includes(group))
  )
}

/** It is of the first form of its mother's line, or with a Ditto of the other's. */
export function eggOf(world: World, one: Entity, other: Entity): ExactPokemon {
  const dice = diceOf(world, INDIVIDUAL_STREAM)
  const pair = [one, other]
  const holderOf = (item: string): Entity | undefined =>
    pair.find((parent) => heldNameOf(world, parent) === item)
  const mother = isDitto(world, one) || genderOf(world, other) === 'F' ? other : one
  const first = lineOf(formOf(world, mother)).at(-1) as Form
  const stats = [...SIX_STATS]
  const ivs = Array.from(
    { length: INHERITED_IVS[holderOf('Destiny Knot') ? 'knotted' : 'usual'] },
    () => {
      const [stat] = stats.splice(dice.between(0, stats.length - 1), 1)
      return [stat, spreadOf(world, dice.pick(pair), 'ivs')[SIX_STATS.indexOf(stat)]]
    },
  )
  const steady = holderOf('Everstone')
  return {
    species: first.outOfBattle ?? first.name,
    egg: true,
    ivs: Object.fromEntries(ivs),
    nature: steady ? NATURES[store(world, Individual).nature[steady]].name : undefined,
  }
}
