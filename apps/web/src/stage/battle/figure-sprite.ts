import type { Cell } from '@tallgrass/areas'
import { Container, Rectangle, Sprite, Texture } from 'pixi.js'
import { textureOf } from '../texture-of.ts'
import { Glaze } from './glaze.ts'
import type { Look } from './looks.ts'
import { PixelBrush } from './pixel-brush.ts'

/** Animations change these, and `FigureSprite.draw` turns them into whole pixels. */
interface Pose {
  x: number
  y: number
  size: number
  /** How much of the figure is below the ground, from 0 to 1. */
  sunk: number
  opacity: number
  hidden: boolean
}

const AT_REST: Readonly<Pose> = { x: 0, y: 0, size: 1, sunk: 0, opacity: 1, hidden: false }
const BOB_MS = 420
const SHADOW_RADIUS = 22

function createShadow(): Sprite {
  const brush = new PixelBrush(SHADOW_RADIUS * 2, 10)
  brush.oval('#18203838', SHADOW_RADIUS, 5, SHADOW_RADIUS, 5)
  return new Sprite({ texture: textureOf(brush.canvas), x: -SHADOW_RADIUS, y: -8 })
}

/** A place for one figure. Its display objects last as long as the scene does. */
export class FigureSprite {
  readonly root = new Container()
  readonly pose: Pose = { ...AT_REST }
  readonly glaze = new Glaze()
  /** It is frozen, or is not there to move. */
  isStill = false
  footing: Cell = { x: 0, y: 0 }
  private readonly sprite = new Sprite()
  private readonly shadow = createShadow()
  private look: Look | undefined
  private cropped: Texture | undefined

  constructor() {
    this.root.addChild(this.shadow, this.sprite)
    this.root.visible = false
  }

  get present(): boolean {
    return this.look !== undefined
  }

  get height(): number {
    return this.look ? this.look.height * this.look.zoom : 48
  }

  get centre(): Cell {
    return { x: this.footing.x, y: this.footing.y - Math.round(this.height / 2) }
  }

  /** Changes the picture and keeps the pose. */
  wear(look: Look | undefined): void {
    this.sprite.texture = Texture.EMPTY
    this.dropCrop()
    this.glaze.release()
    this.look?.release()
    this.look = look
    this.draw(0)
  }

  /** Takes the figure away, and readies the place for the next. */
  clear(): void {
    this.wear(undefined)
    Object.assign(this.pose, AT_REST)
  }

  draw(ms: number): void {
    const { look, pose, sprite } = this
    this.root.visible = look !== undefined && !pose.hidden && pose.size > 0
    if (!look) return
    const ownTime = this.isStill ? 0 : ms
    const texture = this.glaze.over(look.textureAt(ownTime), ms)
    this.show(texture)
    const scale = look.zoom * pose.size
    const direction = look.mirrored ? -1 : 1
    const bob = look.bobs ? Math.floor(ownTime / BOB_MS) % 2 : 0
    sprite.scale.set(scale * direction, scale)
    sprite.x = -Math.round((texture.width * scale) / 2) * direction
    sprite.y = Math.round(pose.y - sprite.texture.height * scale) - bob
    this.shadow.visible = pose.size >= 0.8 && pose.sunk === 0 && pose.y > -20 && pose.y < 8
    this.root.alpha = pose.opacity
    this.root.position.set(Math.round(this.footing.x + pose.x), this.footing.y)
  }

  /** Sinking crops the texture, which costs less than a mask and works on every renderer. */
  private show(texture: Texture): void {
    const { x, y, width, height } = texture.frame
    const rows = Math.max(1, Math.round(height * (1 - this.pose.sunk)))
    const cropped =
      rows < height
        ? new Texture({ source: texture.source, frame: new Rectangle(x, y, width, rows) })
        : undefined
    this.sprite.texture = cropped ?? texture
    this.dropCrop()
    this.cropped = cropped
  }

  private dropCrop(): void {
    this.cropped?.destroy()
    this.cropped = undefined
  }
}
