import { Easing } from '@tweenjs/tween.js'
import { Container } from 'pixi.js'
import type { Bearing, Figure, Layout, Side } from '../scene.ts'
import type { Timeline } from '../timeline.ts'
import { battleBox, footings } from './battle-box.ts'
import type { Art } from './effect-player.ts'
import { FigureSprite } from './figure-sprite.ts'
import { drawnLook, loadLook, type Size, watchForSprite } from './looks.ts'

/** After this, a drawn figure stands in until the image arrives. Real time, as the network's is. */
const PATIENCE_MS = 900
const SLIDE_MS = 260
/** Wider than any figure's half. */
const CLEARANCE = 100

/** One side's platform: its trainer and its Pokémon. */
export class Platform {
  readonly root = new Container()
  readonly trainer = new FigureSprite()
  readonly pokemon = new FigureSprite()
  /** 1 if the opponent is to the right, and -1 if to the left. */
  readonly forward: number
  bearing: Bearing = {}
  private readonly side: Side
  private readonly timeline: Timeline
  /** The offset that takes a figure past this side's edge of the canvas. */
  private offstage = 0
  private box: Size = { width: 0, height: 0 }
  /** Counts dismissals, so that an image that comes late can tell it is no longer wanted. */
  private dismissals = 0
  private stopWatching: (() => void) | undefined

  constructor(side: Side, timeline: Timeline) {
    this.side = side
    this.timeline = timeline
    this.forward = side === 0 ? 1 : -1
    this.root.addChild(this.trainer.root, this.pokemon.root)
  }

  /** Whoever deals and takes the blows. */
  get fighter(): FigureSprite {
    return this.pokemon.present ? this.pokemon : this.trainer
  }

  place(layout: Layout): void {
    const footing = footings(layout)[this.side]
    this.box = battleBox(layout)
    this.trainer.footing = footing
    this.pokemon.footing = footing
    this.offstage = this.side === 0 ? -footing.x - CLEARANCE : layout.width - footing.x + CLEARANCE
  }

  draw(ms: number): void {
    this.trainer.draw(ms)
    this.pokemon.draw(ms)
  }

  dismiss(): void {
    this.dismissals++
    this.stopWatching?.()
    this.bearing = {}
    this.dress({}, undefined)
    this.pokemon.clear()
  }

  /** Changes these parts of its bearing. They show once there is `art` to paint them with. */
  dress(change: Bearing, art: Art | undefined): void {
    this.bearing = { ...this.bearing, ...change }
    this.pokemon.glaze.lasting = art?.coatFor(this.bearing)
    this.pokemon.isStill = this.bearing.ailment === 'freeze' || this.bearing.hideout !== undefined
  }

  /** Readies a Pokémon out of sight. */
  async summon(figure: Figure): Promise<void> {
    this.dismiss()
    this.pokemon.pose.hidden = true
    const turn = this.dismissals
    let isFetched = false
    this.stopWatching = watchForSprite(this.side, figure, this.box, (look) => {
      isFetched = true
      this.pokemon.wear(look)
    })
    const arrival = loadLook(this.side, figure, this.box).then((look) => {
      if (turn !== this.dismissals || isFetched) look?.release()
      else if (look) this.pokemon.wear(look)
    })
    await Promise.race([arrival, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
    if (turn === this.dismissals && !this.pokemon.present)
      this.pokemon.wear(drawnLook(this.side, figure))
  }

  async slideIn({ pose, present }: FigureSprite): Promise<void> {
    if (!present || !pose.hidden) return
    pose.hidden = false
    await this.timeline.animate(
      SLIDE_MS,
      (progress) => this.shift(pose, 1 - progress),
      Easing.Cubic.Out,
    )
  }

  async slideOut({ pose, present }: FigureSprite): Promise<void> {
    if (!present || pose.hidden) return
    await this.timeline.animate(
      SLIDE_MS,
      (progress) => this.shift(pose, progress),
      Easing.Quadratic.In,
    )
    pose.hidden = true
  }

  /** With no Pokémon out, the trainer steps back into view. */
  async fillIn(): Promise<void> {
    if (!this.pokemon.present) await this.slideIn(this.trainer)
  }

  private shift(pose: FigureSprite['pose'], share: number): void {
    pose.x = this.timeline.reducedMotion ? 0 : this.offstage * share
  }
}
