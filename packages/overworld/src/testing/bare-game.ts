import type { Area, Site } from '@tallgrass/areas'
import { add, type Campaign, type Game, type Plugins } from '@tallgrass/engine'
import { HP, trainerOf } from '@tallgrass/pokemon'
import { nextArea } from '../area/travel.ts'
import { createGame, loadGame } from '../game/games.ts'

/** Open ground, 7 x 5 unless told otherwise, entered at the top left. */
export function field(objects: readonly Site[] = [], rest: Partial<Area> = {}): Area {
  const size = { width: rest.terrain?.[0].length ?? 7, height: rest.terrain?.length ?? 5 }
  const look = { style: 'tiles', theme: 'meadow' } as const
  return { id: 'field', name: 'Field', start: { x: 0, y: 0 }, ...size, ...look, objects, ...rest }
}

/** The least that a campaign can be, for this package's own tests: a trainer on a map. */
export const bareCampaign: Campaign = {
  id: 'bare',
  name: 'Bare',
  areas: [field()],
  plugins: { id: 'bare-items', items: [{ id: 'berry', label: 'Berry' }] },
  start(world) {
    add(world, trainerOf(world), HP.with({ hp: 10, max: 10 }))
    nextArea(world)
  },
}

export function bareGame(plugins: Plugins = [], ...areas: readonly Area[]): Game {
  return createGame({ campaign: bareCampaign, seed: 1, plugins, areas })
}

export function reloaded(game: Game, plugins?: Plugins): Game {
  return loadGame(game.save(), { campaigns: [bareCampaign], plugins })
}
