import type { Area, Site } from '@tallgrass/areas'
import { HP } from '../components.ts'
import { createGame } from '../create-game.ts'
import { add } from '../ecs/entities.ts'
import type { Game } from '../game.ts'
import { nextArea } from '../map/regions.ts'
import type { Campaign, Plugins } from '../plugin.ts'
import { loadGame } from '../save/load-game.ts'
import { trainerOf } from '../session.ts'

/** Open ground, 7 x 5 unless told otherwise, entered at the top left. */
export function field(objects: readonly Site[] = [], rest: Partial<Area> = {}): Area {
  const size = { width: rest.terrain?.[0].length ?? 7, height: rest.terrain?.length ?? 5 }
  const look = { style: 'tiles', theme: 'meadow' } as const
  return { id: 'field', name: 'Field', start: { x: 0, y: 0 }, ...size, ...look, objects, ...rest }
}

/** The least that a campaign can be, for the engine's own tests: a trainer on a map. */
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
