import type { ReadonlySignal } from '@preact/signals'
import type { Cell, Direction, Rect } from '@tallgrass/areas'
import type { Plugins, Sprite } from '@tallgrass/engine'
import type { AreaView, ThingView } from '@tallgrass/overworld'
import type { ElementName } from '@tallgrass/pokemon'
import type { Container } from 'pixi.js'

/** The canvas, in logical pixels. */
export interface Layout {
  readonly width: number
  readonly height: number
  /** The part that no panel covers. A scene fills the canvas and keeps its action in here. */
  readonly free: Rect
  /** Device pixels to a logical one. */
  readonly device?: number
}

/** Scenes only draw. What they show, and when, is the director's business. */
export interface Scene {
  readonly root: Container
  /** How many of the canvas's pixels it needs to a logical one, if not 1. */
  readonly resolution?: number
  resize(layout: Layout): void
  /** Called once a frame while the scene is showing. */
  update(): void
  /** Paints again whatever lived only on the GPU, after a lost graphics context. */
  restore(): void
}

/** Scenes walk people at a `stroll`, which is slower than the player goes. */
export type Gait = 'walk' | 'run' | 'stroll' | 'jump' | 'slide' | 'warp'

export interface OverworldScene extends Scene {
  /**
   * Brings the picture in line with a view; called after every command, so it must be cheap.
   * In the same area, cloud rolls back and removed things vanish without holding anything up.
   */
  show(area: AreaView, trainer: ThingView, time?: string): void
  /** Walks a thing, or the trainer, to a cell; the camera follows the trainer. */
  move(key: number, to: Cell, facing: Direction, how: Gait): Promise<void>
  turn(key: number, facing: Direction): void
  /** Pops a bubble over a thing's head. */
  emote(key: number, emote: 'alert' | 'heart' | 'question'): Promise<void>
  /** Flinches or sparkles. */
  react(key: number, reaction: 'hurt' | 'healed'): Promise<void>
  /** Fades a thing in (1) or out (0). */
  dissolve(key: number, to: 0 | 1): Promise<void>
  /** Covers the scene (1) or brings it back (0). */
  fade(to: 0 | 1, ms?: number, shade?: 'black' | 'white'): Promise<void>
  /** Takes the camera to a cell, or back to the trainer. */
  pan(to?: Cell): Promise<void>
  shake(ms: number): Promise<void>
  /** The camera keeps the trainer, and the thing that `speaker` is the key of, from behind these. */
  panels: readonly Rect[]
  speaker?: number
  /** Where on the canvas the trainer last stood still. */
  readonly trainerBox: ReadonlySignal<Rect>
  /** The cell under a point of the canvas, and the reverse for a cell's centre. */
  cellAt(point: Cell): Cell
  pointOf(cell: Cell): Cell
}

/** Side 0 is near, and seen from behind; side 1 is far. */
export type Side = 0 | 1

export interface Figure {
  readonly species: number
  readonly elements: readonly ElementName[]
  readonly form?: string
  readonly shiny?: boolean
  readonly gender?: 'M' | 'F' | 'N'
  /** A doll stands in its place. */
  readonly substitute?: boolean
}

export type Hideout = 'sky' | 'ground' | 'water' | 'shadow'

/** What shows on a figure for as long as it lasts. */
export interface Bearing {
  readonly teraType?: string
  readonly ailment?: string
  readonly hideout?: Hideout
}

export interface Attack {
  readonly move: string
  readonly element: ElementName
  readonly style: 'physical' | 'special' | 'status'
  /** Given if it does not land. */
  readonly outcome?: 'misses' | 'charges'
}

/** A colour over the backdrop, as `#rrggbbaa`. */
export interface Wash {
  readonly color: string
  readonly isOnFloor: boolean
}

export interface BattleScene extends Scene {
  /** Fetches the animations, and learns the moves of these plug-ins. Until then, figures only lunge. */
  prepare(plugins: Promise<Plugins>): Promise<void>
  /** Wipes in over whatever is beneath, onto a backdrop with the trainers that there are. */
  open(theme: string, trainers: readonly [Sprite | undefined, Sprite | undefined]): Promise<void>
  /** Replaces the colours of the weather and the terrain. */
  wash(washes: readonly Wash[]): void
  /** Wipes out, and lets go of the sprites. */
  close(): Promise<void>
  /** Replaces whoever stood there: a wild Pokémon slides in, any other comes from its ball. */
  sendOut(side: Side, figure: Figure, wild: boolean): Promise<void>
  /** Shows the Pokémon that stands there as another figure, in a puff of smoke. */
  reshape(side: Side, figure: Figure): Promise<void>
  /** Plays the animation of the move's family. */
  attack(side: Side, attack: Attack): Promise<void>
  dress(side: Side, bearing: Omit<Bearing, 'hideout'>): void
  /** Takes the Pokémon out of reach, or without a hideout brings it back. */
  hide(side: Side, hideout: Hideout | undefined): Promise<void>
  /** Crystals burst from the Pokémon, and stay on it. */
  terastallize(side: Side, teraType: string): Promise<void>
  /** Flinches; `effectiveness` is the type multiplier. With nobody sent out, the trainer takes it. */
  hit(side: Side, effectiveness: number): Promise<void>
  /** `effect` is heal, rise, fall, protect, burn, poison, paralysis, sleep, freeze, confusion, gather or miss. */
  aura(side: Side, effect: string): Promise<void>
  faint(side: Side): Promise<void>
  /** Runs off, or goes back to its ball, and leaves the trainer in view. */
  leave(side: Side, how: 'flee' | 'recall'): Promise<void>
  /** Arcs an item's icon at the far Pokémon. */
  toss(item: string): Promise<void>
  /** Arcs, opens, drops and shakes, then clicks shut or bursts. `onShake` is for the sound. */
  throwBall(ball: string, shakes: number, caught: boolean, onShake: () => void): Promise<void>
}
