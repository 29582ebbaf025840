import { sitesOf } from '@tallgrass/areas'
import { Away, Facing, Position, Region, Session } from '../components.ts'
import { has, keyOf, selectAwake } from '../ecs/entities.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { ensure } from '../faults.ts'
import { FACINGS } from '../map/placement.ts'
import { trainerOf } from '../session.ts'

/** A dormant site takes its key from its place in the source, so nothing else may hold that key. */
function checkRegions(world: World): void {
  const { source, firstKey, woken } = store(world, Region)
  const keys = new Set(selectAwake(world).map((entity) => keyOf(world, entity)))
  for (const region of selectAwake(world, Region)) {
    const area = source[region]
    ensure(area, 'an area is missing')
    const awake = new Set((woken[region] ?? []) as readonly number[])
    for (const index of sitesOf(area).keys()) {
      if (awake.has(index)) continue
      const key = firstKey[region] + index
      ensure(key > 0 && key < world.nextKey && !keys.has(key), 'two entities have the same key')
      keys.add(key)
    }
  }
}

/** Throws unless everything that is somewhere is inside an area that the save holds. */
export function checkMap(world: World): void {
  checkRegions(world)
  const away = store(world, Away)
  for (const thing of selectAwake(world, Away)) {
    const region = away.region[thing]
    const area = has(world, region, Region) ? store(world, Region).source[region] : undefined
    const inside = area && away.x[thing] < area.width && away.y[thing] < area.height
    const elsewhere = region !== store(world, Session).region[world.session]
    ensure(inside && elsewhere && !has(world, thing, Position), 'something is outside its area')
  }
  for (const thing of selectAwake(world, Facing)) {
    ensure(FACINGS[store(world, Facing).direction[thing]], 'something faces no direction')
  }
  if (world.grid) ensure(has(world, trainerOf(world), Position), 'the trainer is nowhere')
  else ensure(selectAwake(world, Position).length === 0, 'its area is missing')
}
