import { isIndoors, type Rect } from '@tallgrass/areas'
import type { AreaView } from '@tallgrass/overworld'
import { Container } from 'pixi.js'
import type { Timeline } from '../timeline.ts'
import type { Daylight } from './daylight.ts'
import type { Weather } from './weather.ts'

function warn(error: unknown): void {
  console.warn('The sky could not be drawn.', error)
}

/** Holds the weather and the light of the hour, whose code comes only with a game that has any. */
export class Sky {
  readonly root = new Container()
  private weather?: Weather
  private daylight?: Daylight
  private wanted: { readonly area?: AreaView; readonly time?: string } = {}

  show(area: AreaView, time?: string): void {
    const before = this.wanted
    this.wanted = { area, time: isIndoors(area.theme) ? undefined : time }
    if (area.weather !== before.area?.weather) this.changeWeather(area.weather).catch(warn)
    if (this.daylight) this.daylight.show(area, this.wanted.time)
    else if (this.wanted.time && this.wanted.time !== before.time) this.lightUp().catch(warn)
  }

  /** `seen` is the part of the world that is on the screen. */
  update(seen: Rect, timeline: Timeline): void {
    this.weather?.update(seen, timeline)
    this.daylight?.update(seen, timeline)
  }

  private async changeWeather(name?: string): Promise<void> {
    this.weather?.destroy()
    this.weather = undefined
    if (!name) return
    const { Weather } = await import('./weather.ts')
    if (name !== this.wanted.area?.weather || this.weather) return
    this.weather = new Weather(name)
    this.root.addChild(this.weather.root)
  }

  private async lightUp(): Promise<void> {
    const { Daylight } = await import('./daylight.ts')
    const { area, time } = this.wanted
    this.daylight ??= new Daylight()
    this.root.addChildAt(this.daylight.root, 0)
    if (area) this.daylight.show(area, time)
  }
}
