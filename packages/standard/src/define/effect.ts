import { ABILITY_FACTS, type AbilityFlag, ITEM_FACTS } from '@tallgrass/dex/standard'
import { hashText } from '@tallgrass/engine'
import type { AnyHook } from '../hooks/listeners.ts'
import { HOOK_PLACES, MOMENT_WORDS } from '../hooks/moments.ts'
import { rankAt } from '../hooks/order.ts'
import { Trait } from '../hooks/traits.ts'
import type { AbilityDefinition, ConditionDefinition, HeldItemDefinition } from './definitions.ts'

/** Where an effect sits. Of one Pokémon's hooks of one rank, the lower runs first. */
export const Place = {
  ailment: 0,
  pokemon: 1,
  spot: 2,
  side: 3,
  field: 4,
  ability: 5,
  item: 6,
} as const

const GROUPS = [
  'any ailment',
  'any condition',
  'any side condition',
  'any side condition',
  'any field condition',
  'any ability',
  'any item',
]

/** A `rule` is a cause that no Pokémon has, such as recoil. */
export type EffectKind = 'ability' | 'item' | 'condition' | 'ailment' | 'rule'

/** Any kind's keys. */
export type Details = Omit<AbilityDefinition & HeldItemDefinition, 'end'> & ConditionDefinition

/** The number that state and saves know a form or an effect by. It follows from the name alone. */
export function idOf(kind: EffectKind | 'form', name: string): number {
  return hashText(`${kind}:${name}`) >>> 2 || 1
}

function placeOf(kind: EffectKind, { on = 'pokemon' }: Details): number {
  if (kind !== 'condition') return kind === 'rule' ? Place.pokemon : Place[kind]
  return on === 'weather' || on === 'terrain' ? Place.field : Place[on]
}

function factsOf(kind: EffectKind, name: string): Partial<Details> | undefined {
  if (kind === 'ability') return { flags: ABILITY_FACTS[name] }
  return kind === 'item' ? ITEM_FACTS[name] : undefined
}

/** An ability, a held item or a condition, ready for battle. */
export class Effect {
  declare readonly kind: EffectKind
  declare readonly name: string
  declare readonly id: number
  /** Its definition, with the Pokédex's facts. */
  declare readonly details: Details
  /** @internal What follows is what the rules read most, laid out alike for every effect. */
  declare readonly place: number
  /** @internal */
  declare readonly hooks: readonly (AnyHook | undefined)[]
  /** @internal */
  declare readonly ranks: Uint8Array
  /** @internal The bits of the moments that it has hooks for. */
  declare readonly moments: readonly number[]
  /** @internal */
  declare readonly traits: number
  /** @internal */
  declare readonly breakable: boolean
  /** @internal */
  declare readonly permanent: boolean
  /** @internal */
  declare readonly isWeather: boolean
  /** @internal */
  declare readonly isTerrain: boolean
  /** @internal */
  declare readonly binds: boolean
  /** @internal The rank at which its turns count down. */
  declare readonly countdownRank: number

  /** @internal */
  constructor(kind: EffectKind, definition: Details) {
    const details = { ...factsOf(kind, definition.name), ...definition }
    const { name, like, on } = details
    const place = placeOf(kind, details)
    const groups = [like, on, GROUPS[place]]
    const hooks = Array.from<AnyHook | undefined>({ length: HOOK_PLACES.size })
    const ranks = new Uint8Array(HOOK_PLACES.size)
    const moments = Array.from({ length: MOMENT_WORDS }, () => 0)
    for (const [key, hook] of Object.entries({ enter: details.start, ...details })) {
      const found = HOOK_PLACES.get(key)
      if (!found || !hook) continue
      hooks[found.index] = hook as AnyHook
      ranks[found.index] = rankAt(found.moment.name, [name, ...groups])
      moments[found.moment.word] |= found.moment.bit
    }
    this.kind = kind
    this.name = name
    this.id = idOf(kind, name)
    this.details = details
    this.place = place
    this.hooks = hooks
    this.ranks = ranks
    this.moments = moments
    this.traits = (details.traits ?? []).reduce((bits, trait) => bits | Trait[trait], 0)
    this.breakable = this.is('breakable')
    this.permanent = this.is('permanent')
    this.isWeather = on === 'weather'
    this.isTerrain = on === 'terrain'
    this.binds = details.binds ?? false
    this.countdownRank = rankAt('endOfTurn', place === Place.field ? groups : [name, ...groups])
  }

  /** Whether an ability has this flag. */
  is(flag: AbilityFlag): boolean {
    return this.details.flags?.includes(flag) ?? false
  }
}

/** Causes that are the rules' own. */
export const RECOIL = new Effect('rule', { name: 'recoil' })
export const DRAIN = new Effect('rule', { name: 'drain' })
export const CRASH = new Effect('rule', { name: 'crash' })
export const THE_RULES = new Effect('rule', { name: 'rules' })
