import type { AilmentName } from '@tallgrass/dex'
import type { MoveFacts, StageName, TypeName } from '@tallgrass/dex/standard'
import type { EffectKind } from '../define/effect.ts'

/** A Pokémon in an event: its side, 0 or 1, and its index in that side's team. */
export interface Who {
  readonly side: 0 | 1
  readonly member: number
}

/** What made an event happen. `holder` is the Pokémon whose ability, item or move it is. */
export interface Because {
  readonly kind: EffectKind | 'move'
  readonly name: string
  readonly holder?: Who
}

/** Where a condition is: on a Pokémon, on a side, or with neither on the field. */
interface Where {
  readonly condition: string
  readonly who?: Who
  readonly side?: 0 | 1
}

/** The fields of each kind of event. */
export interface StandardEventKinds {
  turn: { turn: number }
  sentOut: { who: Who; dragged: boolean }
  recalled: { who: Who }
  fainted: { who: Who }
  revived: { who: Who; hp: number; max: number }
  terastallized: { who: Who; teraType: TypeName }
  /** It could not move. */
  stopped: { who: Who; move: string }
  used: { who: Who; move: string; moveType: TypeName; category: MoveFacts['category'] }
  charging: { who: Who; move: string }
  failed: { who: Who }
  noTarget: { who: Who }
  missed: { who: Who; target: Who }
  /** Its types, or the move's own rule, keep a move from it. */
  immune: { who: Who }
  /** Something kept a move, an ailment, a condition or a fall in a stat from it. */
  blocked: { who: Who }
  /** An attack lands, and `damaged` or `absorbed` follows. `effectiveness` is a multiplier. */
  struck: { who: Who; effectiveness: number; critical: boolean }
  absorbed: { who: Who }
  hits: { who: Who; hits: number }
  damaged: { who: Who; amount: number; hp: number; max: number }
  healed: { who: Who; amount: number; hp: number; max: number }
  /** `amount` is 0 if the stat could go no further `up` or down. */
  stage: { who: Who; stat: StageName; amount: number; up: boolean }
  /** Its stages were cleared, copied or traded. */
  stagesSet: { who: Who }
  ailed: { who: Who; ailment: AilmentName }
  cured: { who: Who; ailment: AilmentName }
  began: Where
  ended: Where
  itemLost: { who: Who; item: string; how: 'used' | 'eaten' | 'taken' }
  itemGained: { who: Who; item: string }
  abilityChanged: { who: Who; ability: string }
  typesChanged: { who: Who; types: readonly TypeName[] }
  formChanged: { who: Who; form: string }
  transformed: { who: Who; into: Who }
  unmasked: { who: Who }
  /** Its cause has acted in a way that no other event shows, with a name or a number to tell. */
  acted: { who: Who; detail?: string | number }
  /** An author's own words. */
  said: { text: string }
  /** `winner` is absent in a draw. */
  over: { winner?: 0 | 1 }
}

/** Something that has happened in a battle, as plain data. */
export type StandardEvent = {
  [Type in keyof StandardEventKinds]: {
    readonly type: Type
    readonly because?: Because
  } & Readonly<StandardEventKinds[Type]>
}[keyof StandardEventKinds]
