import type { Cell } from '@tallgrass/areas'
import { ELEMENT_RAMPS } from '../figures/element-ramps.ts'
import type { Layout } from '../scene.ts'
import type { Timeline } from '../timeline.ts'
import { battleBox } from './battle-box.ts'
import { EffectLayers } from './effect-layers.ts'
import type { Cast, Picture, Spot } from './effects/picture.ts'
import type { FigureSprite } from './figure-sprite.ts'
import { TELLING } from './pace.ts'

export type Art = typeof import('./effects/index.ts')

/** A picture to play, and on whom. */
export interface Cue extends Partial<Pick<Cast, 'element' | 'size' | 'forward'>> {
  /** Without one, only the time passes. */
  readonly picture: Picture | undefined
  readonly ms: number
  readonly target: FigureSprite
  readonly user?: FigureSprite
  /** A move tints the backdrop, and is the last thing to be left out at speed. */
  readonly isMove?: boolean
}

interface Showing {
  readonly cue: Cue
  readonly picture: Picture
  t: number
}

/** In real time. Anything shorter would be a flicker. */
const SHORTEST_MS = 80
const DEEPEST_TINT = 0.56
const FADE = 0.16

function spotOf({ centre, footing, height }: FigureSprite): Spot {
  return { ...centre, ground: footing.y, radius: height / 2 }
}

/** Plays pictures. Each is one flash, and one that the gate refuses is left out. */
export class EffectPlayer {
  readonly layers = new EffectLayers()
  /** Undefined until it has loaded. No battle waits for it. */
  art: Art | undefined
  /** How far the field is shaken from its place. */
  tremor: Cell = { x: 0, y: 0 }
  private readonly showing = new Set<Showing>()
  private readonly timeline: Timeline
  private layout: Layout

  constructor(timeline: Timeline, layout: Layout) {
    this.timeline = timeline
    this.layout = layout
  }

  async load(): Promise<void> {
    this.art ??= await import('./effects/index.ts')
  }

  reset(layout: Layout): void {
    this.layout = layout
    this.layers.release()
  }

  castOf({ target, user = target, element = 'Normal', size = 1, forward = 1 }: Cue): Cast {
    const box = battleBox(this.layout)
    return { user: spotOf(user), target: spotOf(target), element, size, forward, box }
  }

  /** `move` is called for every frame, whether or not the picture is shown. */
  async play(cue: Cue, move?: (t: number) => void): Promise<void> {
    const { timeline } = this
    const { picture, target, ms } = cue
    const endFlash = picture && this.beginFlash(cue)
    if (!endFlash) return timeline.animate(ms, (t) => move?.(t))
    const showing = { cue, picture, t: 0 }
    const { coat } = picture
    this.showing.add(showing)
    await timeline.animate(ms, (t) => {
      showing.t = t
      move?.(t)
      if (coat && !timeline.reducedMotion)
        target.glaze.passing = (raster, body) => coat(raster, body, t)
    })
    this.showing.delete(showing)
    target.glaze.passing = undefined
    endFlash()
  }

  draw(): void {
    const { art, layers, showing, timeline } = this
    const { reducedMotion, elapsed } = timeline
    this.tremor = { x: 0, y: 0 }
    layers.hide()
    if (!art || showing.size === 0) return
    layers.repaint(this.layout, (rasters) => {
      for (const { cue, picture, t } of showing) {
        const cast = this.castOf(cue)
        const [coming, going] = [Math.min(1, t / FADE), Math.min(1, (1 - t) / FADE)]
        if (reducedMotion) {
          art.paintPicture(picture, cast, rasters, TELLING, Math.min(coming, going))
          continue
        }
        art.paintPicture(picture, cast, rasters, t, going)
        if (cue.isMove)
          layers.tint(
            ELEMENT_RAMPS[cast.element][3],
            DEEPEST_TINT * cast.size * Math.min(coming, going),
          )
        const force = t > 0.45 ? ((picture.shake ?? 0) * cast.size * (1 - t)) / 0.55 : 0
        this.tremor = {
          x: Math.round(Math.sin(elapsed / 19) * force),
          y: Math.round(Math.sin(elapsed / 27) * force * 0.5),
        }
      }
    })
  }

  private beginFlash({ ms, isMove }: Cue): (() => void) | undefined {
    const { skipping, speed, flashes } = this.timeline
    if (skipping || ms / speed < SHORTEST_MS) return undefined
    return flashes.begin(isMove || speed <= 1 ? 0 : 1)
  }
}
