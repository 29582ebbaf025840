import type { Frames } from '../../packages/art/src/bitmap.ts'
import { drawBuildings } from './buildings.ts'
import { CASTS, drawCast } from './cast/index.ts'
import { drawClouds } from './clouds.ts'
import { drawFurniture } from './furniture/index.ts'
import { drawGround } from './ground.ts'
import { drawIceAndBoards } from './land/coverings.ts'
import { drawWilds } from './land/index.ts'
import { drawPeople } from './people.ts'
import { drawPlants } from './plants.ts'
import { drawRooms } from './rooms/index.ts'
import { drawStanding } from './standing/index.ts'
import { drawSiteThings } from './things/index.ts'
import { drawThings } from './things.ts'
import { drawTowns } from './towns/index.ts'

function drawFirstFrames(): Frames {
  return {
    ...drawGround(),
    ...drawPlants(),
    ...drawBuildings(),
    ...drawThings(),
    ...drawPeople(),
    ...drawStanding(),
    ...drawClouds(),
  }
}

/**
 * The frames of each atlas. The first is all that Classic and Adventure need, and the browser
 * fetches the others on demand. Themes recolour the first two.
 */
export const ATLASES = {
  atlas: drawFirstFrames,
  'atlas-land': () => ({ ...drawRooms(), ...drawWilds() }),
  'atlas-things': () => ({ ...drawIceAndBoards(), ...drawSiteThings(), ...drawFurniture() }),
  'atlas-leads': () => drawCast(CASTS.leads),
  'atlas-folk': () => drawCast(CASTS.folk),
  'atlas-towns': drawTowns,
} satisfies Record<string, () => Frames>

/** Every frame of every atlas. */
export function drawFrames(): Frames {
  return Object.assign({}, ...Object.values(ATLASES).map((draw) => draw()))
}
