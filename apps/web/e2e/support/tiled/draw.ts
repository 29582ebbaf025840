// Runs in the page: reads a map and draws all of it, as the overworld does, without figures or fog.
import { readArea } from '@tallgrass/areas/tiled'
import { autoDetectRenderer, Container } from 'pixi.js'
import { loadArtwork } from '../../../src/stage/overworld/artwork/index.ts'
import { TILE } from '../../../src/stage/overworld/land.ts'

export interface Job {
  readonly file: string
  /** Each file's bytes, by its path. */
  readonly files: Readonly<Record<string, readonly number[]>>
  /** How long its animations have run, in milliseconds. */
  readonly time: number
}

/** The picture as a PNG in a `data:` URL, with one pixel for each of the map's. */
export async function draw({ file, files, time }: Job): Promise<string> {
  const open = (path: string): Uint8Array | undefined => files[path] && Uint8Array.from(files[path])
  const { area } = readArea(Uint8Array.from(files[file]), { file, types: [], open })
  const { artwork, width, height } = area
  if (!artwork) throw new Error(`${file} has no pictures.`)
  const { tileWidth, tileHeight } = artwork
  const cellHeight = (TILE * tileHeight) / tileWidth
  const [ground, roofs] = [new Container(), new Container()]
  const standing = new Container({ sortableChildren: true })
  const view = await loadArtwork(artwork, area, { ground, standing, roofs, cellHeight })
  // A stopped clock lets one update paint every chunk.
  performance.now = () => 0
  view.update({ x: 0, y: 0, width: width * TILE, height: height * cellHeight }, time, 1)

  const renderer = await autoDetectRenderer({
    preference: ['webgl'],
    width: width * tileWidth,
    height: height * tileHeight,
    roundPixels: true,
  })
  renderer.render(new Container({ children: [ground, standing, roofs], scale: tileWidth / TILE }))
  return renderer.canvas.toDataURL()
}
