import { type Entity, has, keyOf } from '@tallgrass/engine'
import { carriedItems, isBeaten, wildPokemon } from '@tallgrass/gameplay'
import { areaOf } from '@tallgrass/overworld'
import type { Thing } from '../explore/chart.ts'
import type { Step } from '../explore/walk.ts'
import { goTo } from './go-to.ts'
import { isWanted } from './pick-team.ts'
import type { Doing, Player } from './player.ts'

/** More than this, and it would be grinding. */
export const HUNTS_A_MAP = 3

function isWorthAVisit({ world }: Player, { type, properties }: Thing): boolean {
  if (type === 'trainer') return !isBeaten(world, `${properties.name}`)
  if (type === 'item') return properties.sprite !== 'door'
  return type === 'villager' && properties.gift !== undefined
}

/** The wild Pokémon of this map that would win a place in the team, if it has a ball. */
export function wantedKeys(player: Player): number[] {
  const { world } = player
  if (!carriedItems(world).some(({ catchMultiplier }) => catchMultiplier)) return []
  const isQuarry = (one: Entity): boolean =>
    has(world, one, wildPokemon.component) && isWanted(player, one)
  return [...(world.grid?.occupants ?? [])].filter(isQuarry).map((one) => keyOf(world, one))
}

/** What has been done on the maps that it clears, so that coming back repeats nothing. */
export class Clearing {
  private readonly visited = new Set<string>()
  private readonly hunts = new Map<string, number>()

  /** Catches what it wants, battles every trainer, and takes each item and gift that is in plain sight. */
  public *clear(player: Player, watch: () => Doing): Doing {
    const { id } = areaOf(player.world)
    while (areaOf(player.world).id === id) {
      const hunts = this.hunts.get(id) ?? 0
      const quarry = hunts < HUNTS_A_MAP ? wantedKeys(player) : []
      const isGoal = ({ thing }: Step): boolean =>
        !!thing &&
        (quarry.includes(thing.key) ||
          (!this.visited.has(thing.id) && isWorthAVisit(player, thing)))
      const onMeeting = ({ thing }: Step): [] => {
        if (thing?.type === wildPokemon.id) this.hunts.set(id, hunts + 1)
        else if (thing && thing.type !== 'trainer') this.visited.add(thing.id)
        return []
      }
      if (!(yield* goTo(player, { isGoal, isLocal: true, watch, onMeeting }))) return
    }
  }
}
