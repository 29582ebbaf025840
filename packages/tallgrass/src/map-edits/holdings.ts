import { type Component, type Entity, has, setupOf } from '@tallgrass/engine'
import { Encounter, Position, propertiesOf } from '@tallgrass/overworld'
import { type Area, type Campaign, type Game, select, store, travel, type World } from 'tallgrass'
import type { Spot } from './edit-campaign.ts'

type Site = Area['objects'][number]

function rowsOf(game: Game, component: string): Record<string, unknown>[] {
  return game
    .saveData()
    .entities.map(({ components }) => components[component])
    .filter(Boolean)
}

/** The keys of the Pokémon in the party, the box and the day care. */
export function ownPokemon(game: Game): number[] {
  const { entities } = game.saveData()
  const stays = entities.filter(({ components }) => components['day-care:stay'])
  const holders = [
    rowsOf(game, 'Session')[0].player,
    rowsOf(game, 'Journey')[0].box,
    ...stays.map(({ key }) => key),
  ]
  return entities.flatMap(({ key, components }) =>
    holders.includes(components.Member?.owner) ? key : [],
  )
}

/** The areas of the campaign that the trainer has been to. */
export function visitedAreas(game: Game, campaign: Campaign): Area[] {
  const ids = rowsOf(game, 'core:Visit').map(({ id }) => id)
  return campaign.areas.filter(({ id }) => ids.includes(id))
}

/** Where the trainer stands, and where a lost battle would take them. */
export function spotsOf(game: Game): Spot[] {
  const { area, trainer } = game.view()
  const [{ respawn, respawnX = 0, respawnY = 0 }] = rowsOf(game, 'Journey')
  const refuge = game.saveData().entities.find(({ key }) => key === respawn)?.components[
    'core:Visit'
  ]
  const here = { area: area?.id ?? '', x: trainer.x, y: trainer.y }
  return refuge
    ? [here, { area: `${refuge.id}`, x: Number(respawnX), y: Number(respawnY) }]
    : [here]
}

function isBeaten(world: World, site: Entity): boolean {
  const state = setupOf(world).components.get('encounter:trainer') as Component
  return has(world, site, state) && store(world, state).beaten[site] === 1
}

/**
 * The sites of these areas that are still to be dealt with: not beaten, picked up or gone.
 * It travels there to look, so the game is of no use afterwards.
 */
export function sitesLeft(game: Game, areas: readonly Area[]): Set<Site> {
  const left = new Set<Site>()
  game.edit((world) => {
    for (const area of areas) {
      travel(world, area)
      const standing = select(world, Encounter, Position).filter((site) => !isBeaten(world, site))
      // A site is given the very object that its map holds.
      const seen = standing.map((site) => propertiesOf(world, site))
      for (const site of area.objects) if (seen.includes(site.properties ?? {})) left.add(site)
    }
  })
  return left
}
