import type { Cell, Direction } from '@tallgrass/areas'
import { FLAT } from '@tallgrass/art'
import type { Sprite as Look } from '@tallgrass/engine'
import { Container, Sprite, type Texture } from 'pixi.js'
import { type SmallSprite, smallSpriteOf } from '../pokemon-sprites.ts'
import type { Gait } from '../scene.ts'
import { FLOAT, RIPPLE, SEAT } from './afloat.ts'
import { beatOf, type Land, type MapContext, swayAt, TILE } from './land.ts'

/** Pixels walked for each frame of the walk cycle. */
const STRIDE = 8
const JUMP_HEIGHT = 10
/** How long each takes, in steps. */
const PACE: Readonly<Record<Gait, number>> = {
  walk: 1,
  run: 0.6,
  stroll: 1.45,
  jump: 2,
  slide: 0.66,
  warp: 0,
}
/** A Pokémon less tall than this stands `PEEK` pixels higher in tall grass, so as not to be lost in it. */
const SMALL = 26
const PEEK = 4
/** A Pokémon wider than this casts the wide shadow. */
const WIDE = 26
const FEET = 6
/** How far a Pokémon reaches ahead of its feet. */
const LONGEST_NOSE = 12

/** A figure on the map: its picture, its shadow and the grass around its feet. */
export class Actor {
  readonly root = new Container()
  readonly body = new Sprite()
  /** The grass or the float in front of its legs. */
  readonly grass = new Sprite({ visible: false })
  cell: Cell
  facing: Direction
  /** It is a site that is met by standing on it. */
  isUnderfoot = false
  private readonly shadow: Sprite
  private readonly context: MapContext
  private readonly land: Land
  private readonly theme: string
  private readonly role: 'trainer' | 'thing'
  private look: Look = 'door'
  private species?: SmallSprite
  private walked = 0
  private lift = 0
  private flip = 1
  private isGliding = false
  private wasAfloat = false
  /** The latest walk. An earlier one that is still running leaves the figure alone. */
  private journey?: object

  constructor(context: MapContext, land: Land, theme: string, role: 'trainer' | 'thing', at: Cell) {
    this.context = context
    this.land = land
    this.theme = theme
    this.role = role
    this.cell = at
    this.facing = 'south'
    this.shadow = new Sprite({ texture: context.atlas.sheet.texture('shadow'), x: -7, y: -4 })
    this.root.addChild(this.shadow, this.body, this.grass)
    context.standing.addChild(this.root)
    this.place(at)
  }

  get walking(): boolean {
    return this.journey !== undefined
  }

  /** A current or a slide carries it where the fog has not lifted. */
  get isSweptIntoFog(): boolean {
    return this.walking && this.isGliding && this.land.isOverhung?.(this.cell) === true
  }

  private get isPokemon(): boolean {
    return typeof this.look !== 'string' && 'species' in this.look
  }

  dress(look: Look): void {
    this.look = look
    if (typeof look !== 'string' && 'species' in look) this.species = smallSpriteOf(look)
  }

  place(cell: Cell): void {
    this.cell = { x: cell.x, y: cell.y }
    this.journey = undefined
    this.lift = 0
    this.root.position.copyFrom(this.land.footing(cell, this.role))
  }

  async walk(to: Cell, gait: Gait): Promise<void> {
    const from = { x: this.root.x, y: this.root.y }
    const end = this.land.footing(to, this.role)
    const distance = Math.min(Math.hypot(end.x - from.x, end.y - from.y), 2 * TILE)
    // Starting on a whole step keeps the feet alternating, whatever was cut short before.
    const start = Math.ceil(this.walked / TILE) * TILE
    const journey = {}
    this.journey = journey
    this.cell = to
    this.isGliding = gait === 'slide'
    await this.context.timeline.animate(this.land.stepMs * PACE[gait], (progress) => {
      if (this.journey !== journey || this.root.destroyed) return
      this.root.x = Math.round(from.x + (end.x - from.x) * progress)
      this.root.y = Math.round(from.y + (end.y - from.y) * progress)
      this.walked = start + distance * progress
      this.lift = gait === 'jump' ? Math.round(Math.sin(progress * Math.PI) * JUMP_HEIGHT) : 0
    })
    if (this.journey === journey) this.journey = undefined
  }

  update(): void {
    const { look, body, root, isPokemon } = this
    const beat = beatOf(this.context.timeline)
    const alive = isPokemon || (typeof look === 'string' && this.context.atlas.isPerson(look))
    const isAfloat = (alive || this.role === 'trainer') && this.isOnWater()
    this.wasAfloat = isAfloat
    const texture = this.picture(beat, isAfloat && this.role === 'trainer')
    root.visible = texture !== undefined
    if (!texture) return
    body.texture = texture
    body.scale.x = 1
    body.x = -Math.floor(texture.width / 2)
    body.y = -texture.height - this.lift + (alive ? 0 : 1)
    const grass = alive && this.lift === 0 ? this.land.grassAt(root) : undefined
    if (isPokemon) this.posePokemon(texture, beat, grass !== undefined)
    this.shadow.visible = alive && !isAfloat
    const flat = typeof look === 'string' && FLAT.includes(look)
    // A site underfoot is still in front of the building whose doorway it is in.
    const sunk = flat ? TILE : this.isUnderfoot && !alive ? TILE - 1 : 0
    // On one cell, the trainer is in front of anybody, and anybody in front of a thing.
    root.zIndex = root.y - sunk + (this.role === 'trainer' ? 1.5 : alive ? 1.3 : 1.25)
    if (isAfloat) this.float(beat)
    else this.wade(grass, beat)
  }

  /** A Pokémon that would hide more than somebody's feet is drawn behind them. */
  keepBehind({ root: person }: Actor): void {
    const { root, body } = this
    if (!this.isPokemon || root === person || root.zIndex < person.zIndex) return
    const hides =
      body.height - (root.y - person.y) > FEET &&
      Math.abs(root.x - person.x) < body.width / 2 + TILE / 2
    if (hides) root.zIndex = person.zIndex - 0.1
  }

  destroy(): void {
    this.root.destroy({ children: true })
  }

  /** The fog does not tell what lies under it, so whoever floated in floats on. */
  private isOnWater(): boolean {
    return this.land.isWater?.(this.root) === true || (this.wasAfloat && this.isSweptIntoFog)
  }

  private posePokemon({ width, height }: Texture, beat: number, inGrass: boolean): void {
    const { body, shadow, facing } = this
    // Pokémon are drawn facing west. Going north or south, they stay turned as they were.
    const isSideways = facing === 'east' || facing === 'west'
    if (isSideways) this.flip = facing === 'east' ? -1 : 1
    // A long one keeps its head on its own cell, and trails the rest behind.
    const nose = Math.min(Math.floor(width / 2), isSideways ? LONGEST_NOSE : width)
    const hop = this.walking
      ? Math.round(Math.abs(Math.sin((this.walked / TILE) * Math.PI)) * 2)
      : beat % 2
    const peeks = inGrass && height < SMALL
    body.scale.x = this.flip
    body.x = -nose * this.flip
    body.y -= hop + (peeks ? PEEK : 0)
    const { atlas } = this.context
    // Flattened grass sets off a small one, even if it is green.
    shadow.texture = peeks
      ? atlas.inTheme(this.theme, 'land').texture('trampled')
      : atlas.sheet.texture(width > WIDE ? 'shadow-wide' : 'shadow')
    shadow.y = 1 - shadow.height
    shadow.x = Math.round((width / 2 - nose) * this.flip - shadow.width / 2)
  }

  private float(beat: number): void {
    const { body, grass: front } = this
    const rides = this.role === 'trainer'
    const bob = beat >> 1
    front.visible = true
    front.texture = this.context.atlas.figure(rides ? FLOAT : RIPPLE, 'south')
    front.position.set(-front.width / 2, 2 - front.height + (rides ? bob : 0))
    body.y += rides ? bob - SEAT : 1
  }

  private wade(tile: Cell | undefined, beat: number): void {
    this.grass.visible = tile !== undefined
    if (!tile) return
    const sheet = this.context.atlas.inTheme(this.theme, 'land')
    this.grass.texture = sheet.texture(`tall-front/${swayAt(tile.x, beat)}`)
    this.grass.position.set(tile.x - this.root.x, tile.y - this.root.y)
  }

  private picture(beat: number, isSeated: boolean): Texture | undefined {
    const { look, facing } = this
    const { atlas } = this.context
    if (typeof look !== 'string')
      return 'species' in look ? this.species?.texture : atlas.figure(look, facing)
    if (look === 'grass')
      return atlas.inTheme(this.theme, 'land').texture(`tall/${swayAt(this.root.x, beat)}`)
    if (look === 'exit') return atlas.sheet.texture(`exit/${facing}`)
    if (!atlas.isPerson(look)) return atlas.scenery(look, this.theme, beat)
    if (!this.walking || isSeated) return atlas.figure(look, facing)
    return atlas.figure(look, facing, this.isGliding ? 1 : Math.floor(this.walked / STRIDE) + 1)
  }
}
