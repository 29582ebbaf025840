import { Container } from 'pixi.js'
import type { Weather } from './weather.ts'

/** Holds the weather, whose code comes only with a game that has any. */
export class Sky {
  readonly root = new Container()
  weather?: Weather
  private wanted = ''

  show(weather?: string, time?: string): void {
    const dusk = time === 'evening' || time === 'night' ? time : ''
    const wanted = `${weather ?? ''}${dusk}`
    if (wanted === this.wanted) return
    this.wanted = wanted
    this.replace()
    if (!wanted) return
    import('./weather.ts').then(
      ({ Weather }) => wanted === this.wanted && this.replace(new Weather(weather, dusk)),
      (error) => console.warn('The weather could not be drawn.', error),
    )
  }

  private replace(weather?: Weather): void {
    this.weather?.destroy()
    this.weather = weather
    if (weather) this.root.addChild(weather.root)
  }
}
