// Look-ups of the names that maps, scenes and the manifest use. Each throws with the nearest name.
import { adviceFor, quoted, TERRAIN_NAMES } from '@tallgrass/areas'
import { SPRITE_NAMES } from '@tallgrass/art'
import { SOUND_NAMES, TUNE_NAMES } from '@tallgrass/art/sound-names'
import { assetsOf, terrainsOf } from '@tallgrass/overworld'
import { itemKindsOf, lookUpItemId } from '@tallgrass/pokemon'
import type { Survey } from './survey.ts'

export function expectName(noun: string, name: unknown, names: Iterable<string>, more = ''): void {
  const all = [...names]
  if (all.includes(`${name}`)) return
  throw new Error(`there is no ${noun} ${quoted(`${name}`)}${more}. ${adviceFor(`${name}`, all)}`)
}

export class Names {
  private readonly survey: Survey
  private readonly art: readonly string[]
  private readonly sounds: readonly string[]
  private readonly items: readonly string[]

  constructor(survey: Survey) {
    const { art, sounds } = assetsOf(survey.setup.plugins)
    this.survey = survey
    this.art = Object.keys(art)
    this.sounds = Object.keys(sounds)
    this.items = [...itemKindsOf(survey.setup).keys()]
  }

  sprite(name: unknown): void {
    expectName(
      'sprite',
      name,
      [...SPRITE_NAMES, ...this.art],
      `, and the file art/${name}.png is missing`,
    )
  }

  tune(name: unknown): void {
    expectName(
      'tune',
      name,
      ['', 'none', ...TUNE_NAMES, ...this.sounds],
      ', and its file is missing from sounds/',
    )
  }

  sound(name: unknown): void {
    expectName(
      'sound',
      name,
      [...SOUND_NAMES, ...this.sounds],
      ', and its file is missing from sounds/',
    )
  }

  item(name: unknown): void {
    if (!lookUpItemId(this.items, `${name}`)) expectName('item', name, this.items)
  }

  terrain(name: unknown): void {
    expectName('terrain', name, [...TERRAIN_NAMES, ...terrainsOf(this.survey.setup).keys()])
  }

  knot(name: unknown): void {
    const { knots } = this.survey.story.sources
    if (!knots.has(`${name}`)) expectName('knot', name, knots.keys())
    if (knots.get(`${name}`)?.isCalled)
      throw new Error(
        `the knot "${name}" is a function or takes parameters, so only ink can call it.`,
      )
  }

  /** `house`, or `house#back`. */
  place(to: unknown): void {
    const { maps, broken, definition } = this.survey
    const [id, anchor = 'start'] = `${to}`.split('#', 2)
    if (broken.has(id)) return
    const area = maps.get(id)?.area ?? definition.generateArea?.(id, 0)
    if (!area) expectName('map', id, maps.keys())
    expectName(
      'object',
      anchor,
      ['start', ...Object.keys(area?.anchors ?? {})],
      ` in the map ${quoted(id)}`,
    )
  }
}
