// A sentence is text with blanks, such as `{who} flinches.`, which an event and the names fill.
import type { Because, StandardEvent, Who } from '../events/events.ts'

/** What the players know the Pokémon and the sides by, at the moment of an event. */
export interface BattleNames {
  /** Its own name, such as `Staryu`, or under Illusion that of the one that it looks like. */
  pokemon(who: Who): string
  /** Such as `Robin`, or `''` for a wild side. The far side's Pokémon become `Robin's Staryu`. */
  trainer(side: 0 | 1): string
}

export type EventOf<Type extends StandardEvent['type']> = Extract<StandardEvent, { type: Type }>

/** Sentences by the name of a move, ability, item or condition. */
export type Sentences = Readonly<Record<string, string>>

/** An author may call an effect `constructor`. */
export function lookUp<Entry>(
  table: Readonly<Record<string, Entry>>,
  name: string | undefined,
): Entry | undefined {
  return name !== undefined && Object.hasOwn(table, name) ? table[name] : undefined
}

export function sameFor<Entry>(names: readonly string[], entry: Entry): Record<string, Entry> {
  return Object.fromEntries(names.map((name) => [name, entry]))
}

export function isSame(one: Who | undefined, other: Who | undefined): boolean {
  return one !== undefined && one.side === other?.side && one.member === other.member
}

/** Whether it is an ability or an item, which a player would not know of unless told. */
export function isCarried(because: Because | undefined): boolean {
  return because?.kind === 'ability' || because?.kind === 'item'
}

const STATS: Sentences = {
  atk: 'Attack',
  def: 'Defense',
  spa: 'Sp. Atk',
  spd: 'Sp. Def',
  spe: 'Speed',
}

/** The fields that some kinds of event have. */
interface Fields {
  readonly because?: Because
  readonly who?: Who
  readonly target?: Who
  readonly into?: Who
  readonly side?: 0 | 1
  readonly winner?: 0 | 1
  readonly amount?: number
  readonly max?: number
  readonly stat?: string
  readonly detail?: string | number
  readonly types?: readonly string[]
}

function fullName(who: Who | undefined, names: BattleNames): string {
  if (!who) return 'a Pokémon'
  const name = names.pokemon(who)
  if (who.side === 0) return name
  const trainer = names.trainer(1)
  return trainer ? `${trainer}'s ${name}` : `Wild ${name}`
}

function trainerOf({ who, side, winner }: Fields, names: BattleNames): string {
  return names.trainer(who?.side ?? side ?? winner ?? 0) || 'the wild Pokémon'
}

function ownedCause({ because }: Fields, names: BattleNames): string {
  if (!because) return 'something'
  return because.holder ? `${fullName(because.holder, names)}'s ${because.name}` : because.name
}

/** Any other blank is the event's field of that name. */
const BLANKS: Readonly<Record<string, (event: Fields, names: BattleNames) => string>> = {
  who: ({ who }, names) => fullName(who, names),
  name: ({ who }, names) => (who ? names.pokemon(who) : 'a Pokémon'),
  other: ({ target, into }, names) => fullName(target ?? into, names),
  trainer: trainerOf,
  side: (event, names) => `${trainerOf(event, names)}'s side`,
  effect: ({ because }) => because?.name ?? 'something',
  /** `Robin's Gyarados's Intimidate`, or `its Moxie` once `who` has been named. */
  cause: (event, names) =>
    isSame(event.because?.holder, event.who)
      ? `its ${event.because?.name}`
      : ownedCause(event, names),
  ownedCause,
  share: ({ amount = 0, max = 1 }) => `${Math.max(1, Math.round((100 * amount) / max))}% of its HP`,
  stat: ({ stat, detail }) => lookUp(STATS, stat ?? String(detail)) ?? stat ?? String(detail),
  types: ({ types = [] }) => types.filter((type) => type !== 'Typeless').join(' and '),
}

/** What fills a blank is not searched for blanks, so a nickname may have braces. */
export function fillIn(sentence: string, event: StandardEvent, names: BattleNames): string {
  return sentence.replace(
    /\{(\w+)\}/g,
    (_, blank: string) => BLANKS[blank]?.(event, names) ?? String(Reflect.get(event, blank)),
  )
}
