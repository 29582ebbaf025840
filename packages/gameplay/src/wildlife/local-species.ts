import { levelBand } from '@tallgrass/battle/dex'
import { type DexSpecies, findSpecies, MAX_LEVEL, SPECIES, speciesByNumber } from '@tallgrass/dex'
import type { Dice, Entity, World } from '@tallgrass/engine'
import { ELEMENTS } from '@tallgrass/pokemon'
import type { WildOptions } from '../creatures/creature-rules.ts'
import { levelOf, spawnSpecies, strengthOf } from '../creatures/spawn-species.ts'
import { teamOf } from '../journey/journey.ts'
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

/** A Pokémon that suits the place: a common one from its table, any other from the whole dex. */
export function spawnLocal(world: World, options: WildOptions, dice: Dice): Entity {
  const { element, rarity = 'common' } = options
  const table = wildTableOf(world.grid?.area)
  const [low, high] = table?.levels ?? levelsNear(world)
  const level = Math.min(MAX_LEVEL, dice.between(low, high) + EDGE[rarity])
  if (options.species && speciesByNumber(options.species))
    return spawnSpecies(world, options.species, level)
  const suits = ({ types }: DexSpecies): boolean =>
    !element || types.includes(ELEMENTS.indexOf(element))
  const residents = table && rarity === 'common' ? residentsOf(table, options).filter(suits) : []
  const others = residents.length > 0 ? residents : speciesAt(level, rarity)
  const wished = others.filter(suits)
  return spawnSpecies(world, dice.pick(wished.length > 0 ? wished : others).number, level)
}
