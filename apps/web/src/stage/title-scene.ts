import { noise } from '@tallgrass/art'
import { paintGrass, paintTerrain } from '@tallgrass/art/map'
import { Container, Sprite, type Texture } from 'pixi.js'
import type { Atlas } from './atlas.ts'
import { beatOf, TILE } from './overworld/land.ts'
import { standProp } from './overworld/props.ts'
import type { Sheet } from './overworld/sheet.ts'
import type { Layout, Scene } from './scene.ts'
import { createSurface, type Surface } from './surface.ts'
import { textureOf } from './texture-of.ts'
import type { Timeline } from './timeline.ts'

/** From the zenith down to the horizon. */
const SKY = ['#4890e4', '#54a0ec', '#68b4f4', '#80c8f8', '#a0dcfc', '#c0f0fc', '#e4f8f0']
/** How far above the bottom edge each strip of the landscape begins. */
const RISE = { mountains: 196, woods: 140, hills: 132, meadow: 96, street: 64 }
/** Each frame, how far right of the middle it stands, and how far behind the street. */
const VILLAGE: readonly (readonly [string, number, number])[] = [
  ['pine/0', -186, 26],
  ['pine-wide/0', -168, 20],
  ['tree/0', -44, 24],
  ['tree-wide/1', 122, 22],
  ['pine/1', 208, 24],
  ['tree/1', 38, 26],
  ['house-blue', -130, 6],
  ['hospital', -72, 2],
  ['lab', 0, 4],
  ['house', 78, 2],
  ['lamp', -101, 0],
  ['lamp', 47, 0],
  ['shop', -214, 2],
  ['paling', 118, 0],
  ['bush/1', 140, 0],
]
const VILLAGE_REACH = 250
const WINDMILL_OFFSET = 176
const CLOUD_SPACING = 110
/** Pixels a second. */
const CLOUD_SPEED = 3

function paintSky(surface: Surface, width: number, horizon: number): void {
  SKY.forEach((color, band) => {
    const top = Math.round(horizon * (band / SKY.length) ** 0.75)
    surface.fillStyle = color
    surface.fillRect(0, top, width, horizon + RISE.hills)
    // Thin lines of each colour lead into its band, as a handheld's gradients did.
    surface.fillRect(0, top - 3, width, 2)
    surface.fillRect(0, top - 7, width, 1)
  })
}

function repeatAcross(sheet: Sheet, surface: Surface, frame: string, top: number): void {
  const { width } = sheet.sizeOf(frame)
  for (let x = 0; x < surface.canvas.width; x += width) sheet.paint(surface, frame, x, top)
}

function paintLand(sheet: Sheet, surface: Surface, { width, height }: Layout): void {
  for (const strip of ['mountains', 'woods', 'hills'] as const) {
    repeatAcross(sheet, surface, strip, height - RISE[strip])
  }
  const brush = { sheet, surface, beat: 0 }
  const street = height - RISE.street
  for (let y = height - RISE.meadow; y < height; y += TILE) {
    for (let x = 0; x < width; x += TILE) {
      paintGrass(brush, { x, y })
      if (y === street) paintTerrain(brush, { x, y }, (_, dy) => (dy === 0 ? ':' : '.'))
      else if (noise(x, y) % 4 === 0) paintTerrain(brush, { x, y }, () => '*')
    }
  }
  const middle = Math.floor(width / 2)
  for (const behind of [22, 2]) {
    for (let out = VILLAGE_REACH + behind; out < middle + TILE; out += 34) {
      const frame = `${noise(out, behind) % 3 ? 'tree' : 'pine'}-wide/0`
      for (const x of [middle - out - 12, middle + out - 20])
        sheet.stand(surface, frame, x, street - behind)
    }
  }
  for (const [frame, x, behind] of VILLAGE) sheet.stand(surface, frame, middle + x, street - behind)
}

/** A village under mountains. The sky is left calm, because the logo and the buttons lie over it. */
class TitleScene implements Scene {
  readonly root = new Container()
  private readonly sheet: Sheet
  private readonly timeline: Timeline
  private backdrop?: Texture
  private clouds: Sprite[] = []
  private verge: Sprite[] = []
  private windmill?: Sprite

  constructor(atlas: Atlas, timeline: Timeline) {
    this.sheet = atlas.sheet
    this.timeline = timeline
  }

  resize(layout: Layout): void {
    const { width, height } = layout
    const { root, sheet } = this

    for (const child of root.removeChildren()) child.destroy()
    const surface = createSurface(Math.max(width, 1), Math.max(height, 1))
    paintSky(surface, width, height - RISE.hills)
    paintLand(sheet, surface, layout)
    this.backdrop?.destroy(true)
    this.backdrop = textureOf(surface.canvas)
    root.addChild(new Sprite(this.backdrop))
    const headroom = Math.max(height - RISE.mountains - 24, 1)
    this.clouds = Array.from({ length: Math.ceil(width / CLOUD_SPACING) + 1 }, (_, index) => {
      const y = Math.round(((index * 0.382 + 0.1) % 1) * headroom)
      return root.addChild(new Sprite({ texture: sheet.texture(`cumulus/${index % 3}`), y }))
    })
    const mill = { x: Math.floor(width / 2) + WINDMILL_OFFSET, y: height - RISE.street - 4 }
    this.windmill = standProp(root, sheet.texture('windmill'), mill)
    const blades = sheet.sizeOf('verge/0')
    this.verge = Array.from({ length: Math.ceil(width / blades.width) }, (_, index) =>
      root.addChild(new Sprite({ x: index * blades.width, y: height - blades.height })),
    )
    this.update()
  }

  update(): void {
    const beat = beatOf(this.timeline)
    const seconds = this.timeline.reducedMotion ? 0 : this.timeline.elapsed / 1000
    const loop = this.clouds.length * CLOUD_SPACING
    this.clouds.forEach((cloud, index) => {
      const travelled = index * CLOUD_SPACING + seconds * CLOUD_SPEED * (1 + (index % 3) / 2)
      cloud.x = Math.round(travelled % loop) - cloud.width
    })
    for (const blades of this.verge) blades.texture = this.sheet.texture(`verge/${beat}`)
    if (this.windmill) this.windmill.texture = this.sheet.texture(`windmill/${beat}`)
  }

  /** The backdrop is a canvas, which Pixi uploads again by itself. */
  restore(): void {
    this.update()
  }
}

export function createTitleScene(atlas: Atlas, timeline: Timeline): Scene {
  return new TitleScene(atlas, timeline)
}
