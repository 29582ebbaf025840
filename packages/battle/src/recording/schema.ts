// What a client may draw of a recording. No rules have looked at it, so all of it is checked here.
import type { Sprite } from '@tallgrass/engine'
import { checkSprite, ELEMENTS } from '@tallgrass/pokemon'
import * as v from 'valibot'

/** In characters. What is longer is cut short and not refused, since an author's words have no limit. */
const LONGEST_NAME = 100
const LONGEST_LINE = 2000
/** Of the tags on a Pokémon, or the effects in one place. */
const LONGEST_LIST = 100
const MOST_EVENTS = 20_000

function textUpTo(length: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform((text) => (text.length > length ? `${text.slice(0, length)}...` : text)),
  )
}

function upTo(most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most))
}

function isSprite(value: unknown): boolean {
  try {
    checkSprite(value as Sprite)
    return true
  } catch {
    return false
  }
}

const name = textUpTo(LONGEST_NAME)
const count = upTo(2 ** 32)
const side = v.picklist([0, 1])
const element = v.picklist(ELEMENTS)
const sprite = v.custom<Sprite>(isSprite)

const pokemon = v.object({
  key: count,
  name,
  species: count,
  form: v.optional(name),
  elements: v.pipe(v.array(element), v.maxLength(ELEMENTS.length)),
  hp: count,
  max: count,
  level: v.optional(count),
  gender: v.optional(v.picklist(['M', 'F', 'N'])),
  shiny: v.optional(v.boolean()),
  ailment: v.optional(name),
  tags: v.optional(v.pipe(v.array(name), v.maxLength(LONGEST_LIST))),
  stages: v.optional(v.pipe(v.record(name, v.number()), v.maxEntries(LONGEST_LIST))),
  terastallized: v.optional(v.picklist([...ELEMENTS, 'Stellar'])),
  ability: v.optional(name),
  item: v.optional(name),
  substitute: v.optional(v.boolean()),
})

const effect = v.object({
  name,
  kind: v.picklist(['weather', 'terrain', 'other']),
  turns: v.optional(count),
  layers: v.optional(upTo(9)),
})
const effects = v.pipe(v.array(effect), v.maxLength(LONGEST_LIST))

const sideView = v.object({
  name: v.optional(name),
  sprite: v.optional(sprite),
  active: v.optional(pokemon),
  size: count,
  able: count,
  effects: v.optional(effects),
})

const battle = v.object({
  rules: name,
  theme: name,
  music: name,
  turn: count,
  sides: v.strictTuple([sideView, sideView]),
  effects: v.optional(effects),
})

const health = { who: count, amount: count, hp: count, max: count }
const AURAS = ['heal', 'rise', 'fall', 'protect', 'confusion'] as const
const AILMENTS = ['burn', 'poison', 'paralysis', 'sleep', 'freeze'] as const

const FIELDS: Readonly<Record<string, v.ObjectEntries>> = {
  battleStarted: { battle },
  said: { text: textUpTo(LONGEST_LINE), speaker: v.optional(name), portrait: v.optional(sprite) },
  sentOut: { side, pokemon, wild: v.boolean() },
  recalled: { side },
  attacked: { side, move: name, element, style: v.picklist(['physical', 'special', 'status']) },
  missed: { side },
  struck: { side, force: v.pipe(v.number(), v.minValue(0)) },
  damaged: health,
  healed: health,
  affected: { side, aura: v.picklist([...AURAS, ...AILMENTS]), pokemon },
  changed: { side, pokemon },
  reshaped: { side, pokemon },
  terastallized: { side, teraType: v.picklist([...ELEMENTS, 'Stellar']) },
  triggered: { side, kind: v.picklist(['ability', 'item']), name },
  fieldChanged: { side: v.optional(side), effects },
  fainted: { side, who: count },
  revived: { side },
  tossed: { item: name },
  ballThrown: { ball: name, shakes: upTo(9), caught: v.boolean() },
  caught: { pokemon },
  battleEnded: { outcome: v.picklist(['won', 'lost', 'draw', 'caught', 'fled', 'escaped']) },
}

const EVENTS = new Map<unknown, v.GenericSchema>(
  Object.entries(FIELDS).map(([type, fields]) => [type, v.object({ type: v.string(), ...fields })]),
)
const passedOver = v.pipe(
  v.unknown(),
  v.transform(() => undefined),
)

/** An event of any other kind, such as a plug-in's own, has nothing to draw and is left out. */
const events = v.pipe(
  v.array(v.lazy((event) => EVENTS.get((event as { type: string }).type) ?? passedOver)),
  v.maxLength(MOST_EVENTS),
  v.filterItems((event) => event !== undefined),
)

export const framesSchema: v.GenericSchema = v.array(
  v.object({ label: v.optional(name), events, view: v.object({ battle: v.optional(battle) }) }),
)
