import type { Frames } from '../../packages/art/src/bitmap.ts'
import { drawBuildings } from './buildings.ts'
import { drawClouds } from './clouds.ts'
import { drawGround } from './ground.ts'
import { drawPeople } from './people.ts'
import { drawPlants } from './plants.ts'
import { drawStanding } from './standing/index.ts'
import { drawThings } from './things.ts'
import { drawVista } from './vista.ts'

/** Every frame of the atlas. */
export function drawFrames(): Frames {
  return {
    ...drawGround(),
    ...drawPlants(),
    ...drawBuildings(),
    ...drawThings(),
    ...drawPeople(),
    ...drawStanding(),
    ...drawClouds(),
    ...drawVista(),
  }
}
