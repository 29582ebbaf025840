import type { Artwork, Rect, TileAnimation } from '@tallgrass/areas'
import { extentOf } from '@tallgrass/areas/placement'
import { PALETTE } from '@tallgrass/art'
import type { Surface } from '../../surface.ts'
import { overlap } from '../land.ts'
import { GROUND, type Mark, type Marker, type Size, SKY, stampMarker, tileMarker } from './marks.ts'
import { TilePictures } from './tile-pictures.ts'

/** All that lies at one depth in a rectangle. Figures go between planes. */
export interface Plane {
  readonly depth: number
  /** Nothing is painted above or below this. */
  readonly extent: Rect
  readonly animations: readonly TileAnimation[]
  paint(surface: Surface, time: number): void
}

/** The planes of a rectangle of the artwork's pixels, from back to front. */
export type Planner = (seen: Rect) => Plane[]

/** No figure is this many rows tall, so whatever stands further down shares one plane. */
const TALLEST_FIGURE = 8
/** Where more than this is piled up in one chunk, the lowest is left out. */
const MOST_MARKS = 8192

/**
 * Standing in front must not change which of two pictures Tiled shows on top. So whatever Tiled
 * draws later, and lies further back, is painted again over this plane's own pixels.
 */
function planeAt(depth: number, marks: readonly Mark[]): Plane {
  const own = marks.filter((mark) => mark.depth === depth)
  const extent = extentOf(
    own.flatMap(({ extent: { x, y, width, height } }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
  )
  const painted = marks
    .slice(marks.indexOf(own[0]))
    .filter((mark) => mark.depth === depth || (mark.depth < depth && overlap(mark.extent, extent)))
  return {
    depth,
    extent,
    animations: [...new Set(painted.flatMap(({ animation }) => animation ?? []))],
    paint(surface, time) {
      for (const mark of painted) {
        surface.save()
        surface.globalAlpha = mark.opacity
        surface.globalCompositeOperation = mark.depth === depth ? 'source-over' : 'source-atop'
        mark.paint(surface, time)
        surface.restore()
      }
    },
  }
}

function backdrop({ background, tileWidth, tileHeight }: Artwork, size: Size, seen: Rect): Mark {
  const paint = (surface: Surface): void => {
    surface.fillStyle = PALETTE.k
    surface.fillRect(seen.x, seen.y, seen.width, seen.height)
    if (!background) return
    surface.fillStyle = background
    surface.fillRect(0, 0, size.width * tileWidth, size.height * tileHeight)
  }
  return { extent: seen, depth: GROUND, opacity: 1, paint }
}

/** Loads an area's own pictures. */
export async function loadPlanner(artwork: Artwork, size: Size): Promise<Planner> {
  const { layers, stampLayers = [], animations = [], tileHeight } = artwork
  const pictures = new TilePictures()
  await pictures.load(artwork.tilesets)
  const kit = { artwork, pictures, animations: new Map(animations.map((each) => [each.id, each])) }
  const markers: Marker[] = []
  for (let level = 0; level <= layers.length; level++) {
    for (const layer of stampLayers) {
      if (layer.level === level) markers.push(stampMarker(kit, size, layer))
    }
    if (layers[level]?.visible) markers.push(tileMarker(kit, size, layers[level]))
  }

  return (seen) => {
    let piled: Mark[] = []
    for (const marker of markers.toReversed()) {
      if (piled.length < MOST_MARKS) piled = marker(seen).concat(piled)
    }
    const nearest = Math.ceil((seen.y + seen.height) / tileHeight) + TALLEST_FIGURE
    const marks = [backdrop(artwork, size, seen), ...piled.slice(-MOST_MARKS)].map((mark) =>
      mark.depth > nearest && mark.depth !== SKY ? { ...mark, depth: nearest } : mark,
    )
    const depths = [...new Set(marks.map(({ depth }) => depth))].sort((a, b) => a - b)
    return depths.map((depth) => planeAt(depth, marks))
  }
}
