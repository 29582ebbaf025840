// What a game hands out or lets be caught, in the places that can be reached.
import { type Cell, neighbour, terrainOf } from '@tallgrass/areas'
import { habitatsOf, property, type Team } from '@tallgrass/gameplay'
import { COMPASS, contentOf, sourceTerrainOf } from '@tallgrass/overworld'
import { findForm } from '@tallgrass/standard'
import * as v from 'valibot'
import { walksOf } from '../checks/check-reach.ts'
import { objectsOf, type PlacedSite, type Survey } from '../checks/survey.ts'
import { checkedPokemon } from '../checks/teams.ts'
import type { MapWalk } from '../checks/walk-map.ts'
import { calls, itemFindings, itemNamed, pokemonAt, wildOf } from '../guide/findings.ts'
import type { FolderMap } from '../maps/read-map.ts'
import { Supply } from './supply.ts'

const RODS = { 'old-rod': 'Old Rod', 'good-rod': 'Good Rod', 'super-rod': 'Super Rod' }

function isReached(survey: Survey, map?: FolderMap): boolean {
  return !map || !!walksOf(survey)?.has(map)
}

export function sitesReached(survey: Survey): PlacedSite[] {
  return objectsOf(survey).filter(({ map }) => isReached(survey, map))
}

/** By label. A site of the campaign's own is taken to give one of each item that it names. */
export function itemsToBeHad(survey: Survey): Supply {
  const { definition, setup, ownTypes } = survey
  const items = new Supply()
  const add = (name: unknown, count: number): void => {
    const label = typeof name === 'string' && itemNamed(survey, name)?.label
    if (label) items.add(label, count)
  }
  for (const [name, count] of Object.entries(definition.items ?? {})) add(name, count)
  for (const { map, name, amount } of itemFindings(survey))
    if (isReached(survey, map)) items.add(name, Number(amount) || 1)
  for (const { site, properties } of sitesReached(survey)) {
    if (ownTypes.has(site.type)) for (const value of Object.values(properties)) add(value, 1)
    if (site.type !== 'shop' || !properties.stock) continue
    for (const id of v.parse(property.itemsIn(contentOf(setup)), properties.stock))
      add(id, Infinity)
  }
  return items
}

function hasShore({ area }: FolderMap, walk: MapWalk): boolean {
  const isBank = (cell: Cell): boolean => !!terrainOf(area, cell) && walk.reaches(cell)
  return Array.from({ length: area.width * area.height }).some((_, index) => {
    const cell = { x: index % area.width, y: Math.floor(index / area.width) }
    if (sourceTerrainOf(area, cell) !== 'water') return false
    return COMPASS.some((way) => isBank(neighbour(cell, way)))
  })
}

function wildIn(survey: Survey, map: FolderMap, walk: MapWalk, items: Supply): string[] {
  const { time, wildCount } = map.area.properties ?? {}
  const rods = Object.entries(RODS).flatMap(([id, label]) => (items.hasHeld(label) ? id : []))
  const places = new Set(rods.length > 0 && hasShore(map, walk) ? ['rod', ...rods] : [])
  for (const [place, cells] of habitatsOf(survey.setup, map.area))
    if (`${wildCount}` !== '0' && cells.some((cell) => walk.reaches(cell))) places.add(place)
  return wildOf(map)
    .filter(({ times }) => !time || times.some((one) => one === time))
    .flatMap((entry) => (entry.places.some((place) => places.has(place)) ? entry.species : []))
}

/** By the name of the form, before any evolves or breeds. */
export function pokemonToBeHad(survey: Survey, items: Supply, starters: Team): Supply {
  const pokemon = new Supply()
  const given = ['givePokemon', 'giveEgg', 'wildBattle']
    .flatMap((name) => calls(survey, name))
    .flatMap(({ map, values }) =>
      isReached(survey, map) ? checkedPokemon(survey.setup, values[0]) : [],
    )
  const standing = sitesReached(survey).flatMap((placed) => pokemonAt(survey, placed))
  for (const { species } of [...starters, ...given, ...standing])
    pokemon.add(findForm(species).name, 1)
  for (const [map, walk] of walksOf(survey) ?? []) {
    for (const species of wildIn(survey, map, walk, items))
      pokemon.add(findForm(species).name, Infinity)
  }
  return pokemon
}
