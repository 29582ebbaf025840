import type { Frames } from '../../../packages/art/src/bitmap.ts'
import { drawGyms } from './gyms.ts'
import { drawLowlandHouses } from './lowland-houses.ts'
import { drawMonuments } from './monuments.ts'
import { drawServices } from './services.ts'
import { drawStreetProps } from './street-props.ts'
import { drawUplandHouses } from './upland-houses.ts'
import { drawWorks } from './works.ts'

export function drawTowns(): Frames {
  return {
    ...drawLowlandHouses(),
    ...drawUplandHouses(),
    ...drawServices(),
    ...drawGyms(),
    ...drawWorks(),
    ...drawMonuments(),
    ...drawStreetProps(),
  }
}
