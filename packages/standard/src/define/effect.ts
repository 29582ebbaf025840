import { ABILITY_FACTS, type AbilityFlag, ITEM_FACTS } from '@tallgrass/dex/standard'
import { hashText } from '@tallgrass/engine'
import { type AnyHook, Hook } from '../hooks/hook.ts'
import { At, HOOK_PLACES } from '../hooks/moments.ts'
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

type LifeKey = 'beforeBattle' | 'begin' | 'turns' | 'tiedToSource' | 'end'

/** How an effect starts and ends. It has every key, so that reading one is as quick as a field. */
type Life = { readonly [Key in LifeKey]: Details[Key] }

function lifeOf({ beforeBattle, begin, turns, tiedToSource, end }: Details): Life {
  return { beforeBattle, begin, turns, tiedToSource, end }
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
  declare firstHook: Hook | undefined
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
  /** @internal It stands for the counting down of its turns, among the hooks that end a turn. */
  declare readonly countdown: Hook
  /** @internal */
  declare readonly life: Life

  /** @internal */
  constructor(kind: EffectKind, definition: Details) {
    const details = { ...factsOf(kind, definition.name), ...definition }
    const { name, like, on } = details
    const place = placeOf(kind, details)
    const groups = [like, on, GROUPS[place]]
    this.kind = kind
    this.name = name
    this.id = idOf(kind, name)
    this.details = details
    this.place = place
    this.firstHook = undefined
    this.traits = (details.traits ?? []).reduce((bits, trait) => bits | Trait[trait], 0)
    this.breakable = this.is('breakable')
    this.permanent = this.is('permanent')
    this.isWeather = on === 'weather'
    this.isTerrain = on === 'terrain'
    this.binds = details.binds ?? false
    const counted = rankAt('endOfTurn', place === Place.field ? groups : [name, ...groups])
    this.countdown = new Hook(this, () => undefined, At.endOfTurn, At.endOfTurn.own, counted)
    this.life = lifeOf(details)
    for (const [key, run] of Object.entries({ enter: details.start, ...details })) {
      const found = HOOK_PLACES.get(key)
      if (!found || !run) continue
      const rank = rankAt(found.moment.name, [name, ...groups])
      this.firstHook = new Hook(this, run as AnyHook, found.moment, found.index, rank)
    }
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
