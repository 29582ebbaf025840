import { signal } from '@preact/signals'
import type { GameEvent, View } from '@tallgrass/engine'
import { audio, stage } from '../media.ts'
import type { MapDirector, Rest } from './map-director.ts'
import { placeTune } from './music.ts'

type Stagecraft = NonNullable<View['stagecraft']>

const FADE_MS = 450

/** Plays a scene's directions for the camera, the light and the music, and for who is on stage. */
export class StageDirector {
  /** As far as it has been shown. */
  readonly craft = signal<Stagecraft>({})
  /** From the start of a fade until the picture is all back. */
  readonly isFaded = signal(false)
  private readonly map: MapDirector

  constructor(map: MapDirector) {
    this.map = map
  }

  /** Sets the stage as a view has it, whatever it was before. */
  async restore({ stagecraft = {} }: Pick<View, 'stagecraft'>): Promise<void> {
    this.craft.value = stagecraft
    const { camera, shade } = stagecraft
    await Promise.all([stage.overworld?.pan(camera), this.fade(shade, 1)])
  }

  /** Puts on the scene's tune, or else the place's. */
  playTune(): void {
    audio.music(placeTune(this.map.area, this.craft.value.music, audio))
  }

  /** Any other event passes at once. */
  async play(event: GameEvent, rest: Rest): Promise<void> {
    const { craft, map } = this
    switch (event.type) {
      case 'appeared':
        return map.appear(event.thing)
      case 'vanished':
        return map.vanish(event.who)
      case 'waited':
        return stage.timeline.wait(event.ms)
      case 'shook':
        return stage.overworld?.shake(event.ms)
      case 'cameraMoved':
        craft.value = { ...craft.value, camera: event.to }
        return map.pan(event.to, rest)
      case 'faded':
        craft.value = { ...craft.value, shade: event.shade }
        return this.fade(event.shade, FADE_MS)
      case 'musicChanged':
        craft.value = { ...craft.value, music: event.music }
        return this.playTune()
      case 'entered':
        await map.enter(rest, craft.value.shade !== undefined)
        return this.playTune()
      case 'battleEnded':
        return craft.value.music ? this.playTune() : undefined
    }
  }

  private async fade(shade: Stagecraft['shade'], ms: number): Promise<void> {
    if (shade) this.isFaded.value = true
    await stage.overworld?.fade(shade ? 1 : 0, ms, shade)
    this.isFaded.value = this.craft.value.shade !== undefined
  }
}
