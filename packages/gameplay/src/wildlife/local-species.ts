import { levelBand } from '@tallgrass/battle/dex'
import { type DexSpecies, findSpecies, MAX_LEVEL, SPECIES, speciesByNumber } from '@tallgrass/dex'
import type { Dice, Entity, World } from '@tallgrass/engine'
import { ELEMENTS } from '@tallgrass/pokemon'
import type { WildOptions } from '../creatures/creature-rules.ts'
import { spawnChecked } from '../creatures/spawn-checked.ts'
import { levelOf, strengthOf } from '../creatures/spawn-species.ts'
import { teamOf } from '../journey/journey.ts'
import type { WildEntry } from './read-wild.ts'
import { entriesNow, LAND, pickWeighted, speciesNamed, WATERS } from './wild-entries.ts'
import type { WildTable } from './wild-table.ts'
import { wildTableOf } from './wild-table.ts'

/** Levels above the area's usual ones. */
const EDGE = { common: 0, rare: 1, legendary: 4 } as const

/** Without a table, wild Pokémon keep a little behind the party's best. */
function levelsNear(world: World): readonly [number, number] {
  const best = Math.max(5, ...teamOf(world).map((pokemon) => levelOf(world, pokemon)))
  return [best - 3, best - 1]
}

function isLegend({ legendary, mythical }: DexSpecies): boolean {
  return legendary || mythical
}

/** The species that are at home at a level, whatever the place. Rare ones are the stronger half. */
function speciesAt(level: number, rarity: WildOptions['rarity']): DexSpecies[] {
  if (rarity === 'legendary')
    return SPECIES.filter((one) => one.legendary && one.evolutions.length === 0)
  const fitting = SPECIES.filter((one) => {
    const { min, max } = levelBand(one)
    return !isLegend(one) && level >= min && level <= max && strengthOf(one) <= 300 + 8 * level
  })
  if (rarity !== 'rare') return fitting
  return fitting.sort((a, b) => strengthOf(b) - strengthOf(a)).slice(0, fitting.length / 2)
}

/** The table's species, each as many times as its weight. */
function residentsOf(table: WildTable, { element }: WildOptions): DexSpecies[] {
  if (element === 'Water' && table.water) return table.water.map((name) => findSpecies(name))
  return table.species.flatMap(({ name, weight }) =>
    new Array(Math.ceil(weight)).fill(findSpecies(name)),
  )
}

function hasElement({ types }: DexSpecies, element: WildOptions['element']): boolean {
  return !element || types.includes(ELEMENTS.indexOf(element))
}

/** Those of a table in text that suit the wishes. The rare ones are those of the least weight. */
function entriesFor(world: World, { element, rarity, species }: WildOptions): WildEntry[] {
  if (species !== undefined || rarity === 'legendary') return []
  const swimmers = element === 'Water' ? entriesNow(world, WATERS) : []
  const suited = entriesNow(world, [LAND]).filter((entry) =>
    hasElement(speciesNamed(entry.species), element),
  )
  const entries = swimmers.length > 0 ? swimmers : suited
  const least = Math.min(...entries.map(({ weight }) => weight))
  return entries.filter(({ weight }) => rarity !== 'rare' || weight === least)
}

function levelsHere(world: World): readonly [number, number] {
  const levels = entriesNow(world, [LAND]).flatMap((entry) => entry.levels)
  if (levels.length > 0) return [Math.min(...levels), Math.max(...levels)]
  return wildTableOf(world.grid?.area)?.levels ?? levelsNear(world)
}

function pickSpecies(world: World, options: WildOptions, level: number, dice: Dice): string {
  const { species, element, rarity = 'common' } = options
  if (typeof species === 'string') return species
  if (species && speciesByNumber(species)) return speciesByNumber(species).name
  const table = wildTableOf(world.grid?.area)
  const suits = (one: DexSpecies): boolean => hasElement(one, element)
  const residents = table && rarity === 'common' ? residentsOf(table, options).filter(suits) : []
  const others = residents.length > 0 ? residents : speciesAt(level, rarity)
  const wished = others.filter(suits)
  return dice.pick(wished.length > 0 ? wished : others).name
}

/** A Pokémon that suits the place: from its table if that has one, or else from the whole dex. */
export function spawnLocal(world: World, options: WildOptions, dice: Dice): Entity {
  const { element: _, rarity = 'common', ...exact } = options
  const entries = entriesFor(world, options)
  const entry = entries.length > 0 ? pickWeighted(entries, dice) : undefined
  const level =
    options.level ??
    Math.min(MAX_LEVEL, dice.between(...(entry?.levels ?? levelsHere(world))) + EDGE[rarity])
  const species = entry?.species ?? pickSpecies(world, options, level, dice)
  return spawnChecked(world, { ...exact, species, level }, 'rolled')
}
