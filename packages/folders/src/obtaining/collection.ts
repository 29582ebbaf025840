import {
  type EvolutionRule,
  eggGroupsOf,
  evolutionRulesOf,
  lessonsOfForm,
  lineOf,
  teachableTo,
} from '@tallgrass/dex/standard/journey'
import type { Setup } from '@tallgrass/engine'
import { findForm } from '@tallgrass/standard'
import { catalogueIn } from '@tallgrass/standard/game'
import type { Supply } from './supply.ts'

export interface Means {
  readonly setup: Setup
  readonly pokemon: Supply
  readonly items: Supply
  readonly hasNursery: boolean
}

type Evolution = EvolutionRule & { readonly from: string }

function itemsFor({ use, holds }: EvolutionRule): string[] {
  return [use ?? [], holds ?? []].flat()
}

/** A lone Pokémon may be of either gender, so it takes a Ditto to be sure of an egg. */
function canBreed({ pokemon, hasNursery }: Means, name: string): boolean {
  const form = findForm(name)
  if (!hasNursery || eggGroupsOf(form).length === 0 || pokemon.count(name) === 0) return false
  return pokemon.hasHeld('Ditto') || (pokemon.isEndless(name) && !form.gender)
}

function canLearn({ setup, items }: Means, { from, move, moveType }: Evolution): boolean {
  const form = findForm(from)
  const byLevel = lineOf(form).flatMap((one) => lessonsOfForm(one).map((lesson) => lesson.move))
  return teachableTo(form).some((id) => {
    const { name, type } = catalogueIn(setup).move(id)
    const isTaught = byLevel.includes(id) || items.hasHeld(`TM ${name}`)
    return isTaught && (name === move || type === moveType)
  })
}

function canEvolve(means: Means, evolution: Evolution): boolean {
  const { pokemon, items } = means
  const { from, gender, higher, beside, move, moveType } = evolution
  return (
    pokemon.count(from) > 0 &&
    itemsFor(evolution).every((item) => items.count(item) > 0) &&
    (!(gender || higher) || pokemon.isEndless(from)) &&
    (!beside || pokemon.hasHeld(beside)) &&
    (!(move || moveType) || canLearn(means, evolution))
  )
}

/** Takes the step that costs least: eggs, free evolutions, or one that uses something up. */
function grow(means: Means, isWanted: (name: string) => boolean): boolean {
  const { pokemon, items } = means
  const babies = pokemon.names
    .flatMap((name) => (canBreed(means, name) ? lineOf(findForm(name)).slice(-1) : []))
    .filter(({ name }) => !pokemon.isEndless(name))
  for (const { name } of babies) pokemon.add(name, Infinity)
  if (babies.length > 0) return true
  const open = pokemon.names
    .flatMap((from) => evolutionRulesOf(findForm(from)).map((rule) => ({ ...rule, from })))
    .filter((one) => !pokemon.isEndless(one.into) && canEvolve(means, one))
  const free = open.filter(
    (one) => pokemon.isEndless(one.from) && itemsFor(one).every((item) => items.isEndless(item)),
  )
  for (const { into } of free) pokemon.add(into, Infinity)
  if (free.length > 0) return true
  const dear = open.find(({ into }) => isWanted(into))
  if (!dear) return false
  for (const item of itemsFor(dear)) items.add(item, -1)
  if (!dear.isShed) pokemon.add(dear.from, -1)
  pokemon.add(dear.into, 1)
  return true
}

/** Breeds and evolves until `pokemon` has held all that it can of the species with these numbers. */
export function collect(means: Means, listed: ReadonlySet<number>): void {
  const isWanted = (name: string): boolean => {
    const form = findForm(name)
    const isNew = listed.has(form.number) && !means.pokemon.hasHeld(name)
    return isNew || evolutionRulesOf(form).some(({ into }) => isWanted(into))
  }
  while (grow(means, isWanted));
}
