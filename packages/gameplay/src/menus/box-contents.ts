import { nameKey, speciesByNumber } from '@tallgrass/dex'
import { type Entity, store, type World } from '@tallgrass/engine'
import { ELEMENTS, Element, type ElementName, nameOf, partyOf, Species } from '@tallgrass/pokemon'
import { dexListings } from '../catching/regional-dex.ts'
import { boxOf, isEgg } from '../journey/journey.ts'
import { type Collection, type Order, sortedByText } from './browsing.ts'

/** Added to the national number of a species from outside the region, and so puts it last. */
const OUTSIDE = 10_000

function ordersOf(world: World, numberOf: (pokemon: Entity) => number): Order<Entity>[] {
  const levelOf = (pokemon: Entity): number =>
    isEgg(world, pokemon) ? 0 : store(world, Species).level[pokemon]
  const name = (pokemon: Entity): string => nameOf(world, pokemon)
  const sortedBy = (entries: readonly Entity[], rankOf: (pokemon: Entity) => number): Entity[] => {
    const ranks = new Map(entries.map((pokemon) => [pokemon, rankOf(pokemon)]))
    return entries.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0))
  }
  return [
    { id: 'newest', label: 'Newest', arrange: (entries) => entries, markOf: name },
    {
      id: 'number',
      label: 'Number',
      arrange: (entries) => sortedBy(entries, numberOf),
      markOf: (pokemon) => (numberOf(pokemon) < OUTSIDE ? `#${numberOf(pokemon)}` : name(pokemon)),
    },
    {
      id: 'name',
      label: 'Name',
      arrange: (entries) => sortedByText(entries, (pokemon) => nameKey(name(pokemon))),
      markOf: name,
    },
    {
      id: 'level',
      label: 'Level',
      arrange: (entries) => sortedBy(entries, (pokemon) => -levelOf(pokemon)),
      markOf: (pokemon) => (levelOf(pokemon) ? `Lv ${levelOf(pokemon)}` : name(pokemon)),
    },
  ]
}

/** The box, newest first. No search, type or order gives away what is in an egg. */
export function boxContents(world: World): Collection<Entity> {
  const { primary, secondary } = store(world, Element)
  const species = store(world, Species).number
  let numbers: Map<number, number | undefined> | undefined

  function numberOf(pokemon: Entity): number {
    if (isEgg(world, pokemon)) return OUTSIDE * 2
    numbers ??= new Map(dexListings(world).map((one) => [one.species.number, one.number]))
    return numbers.get(species[pokemon]) ?? OUTSIDE + species[pokemon]
  }

  function elementsOf(pokemon: Entity): ElementName[] {
    if (isEgg(world, pokemon)) return []
    return [primary[pokemon], secondary[pokemon]].flatMap((index) => ELEMENTS[index] ?? [])
  }

  function search(entries: readonly Entity[], query: string): Entity[] {
    const wanted = nameKey(query)
    if (wanted === '') return entries.filter((pokemon) => nameOf(world, pokemon).includes(query))
    const number = /^\d+$/.test(wanted) ? Number(wanted) : undefined
    const isType = ELEMENTS.map((type) => wanted.length >= 3 && nameKey(type).startsWith(wanted))
    return entries.filter((pokemon) => {
      const name = nameOf(world, pokemon)
      if (nameKey(name).includes(wanted)) return true
      if (number !== undefined) return number < OUTSIDE && numberOf(pokemon) === number
      const kind = speciesByNumber(species[pokemon]).name
      const isKind = kind !== name && nameKey(kind).includes(wanted)
      const fits = isKind || isType[primary[pokemon]] || isType[secondary[pokemon]]
      return fits && !isEgg(world, pokemon)
    })
  }

  const entries = partyOf(world, boxOf(world)).reverse()
  return { entries, orders: ordersOf(world, numberOf), search, elementsOf }
}
