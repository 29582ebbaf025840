import type { Sprite } from '@tallgrass/engine'
import type { ElementName, PokemonView } from '@tallgrass/pokemon'
import type { Condition } from './rule-set.ts'

/** 0 is the near side, which is the player's; 1 is the far one. */
export type SideIndex = 0 | 1

export type MoveStyle = 'physical' | 'special' | 'status'

export type Aura =
  | 'heal'
  | 'rise'
  | 'fall'
  | 'protect'
  | 'burn'
  | 'poison'
  | 'paralysis'
  | 'sleep'
  | 'freeze'
  | 'confusion'

/** How a battle ended for the player: `fled` is their own flight, `escaped` the wild Pokémon's. */
export type Outcome = 'won' | 'lost' | 'draw' | 'caught' | 'fled' | 'escaped'

/** A Pokémon on the field, as both sides see it. One in disguise is shown as whom it looks like. */
export interface FighterView extends PokemonView, Condition {
  /** Those that are not 0, by short names such as `Atk`. */
  readonly stages?: Readonly<Record<string, number>>
  /** Its Tera type, once it has terastallized. */
  readonly terastallized?: string
  /** Each is there once the battle has shown it. */
  readonly ability?: string
  readonly item?: string
  /** It stands behind a substitute. */
  readonly substitute?: boolean
}

/** Something that lasts on one side or on the whole field, such as Spikes or rain. */
export interface FieldEffect {
  readonly name: string
  readonly kind: 'weather' | 'terrain' | 'other'
  /** How many more it lasts for, if it runs out. */
  readonly turns?: number
  /** Given from the second on. */
  readonly layers?: number
}

export interface SideView {
  /** Both are absent for a wild Pokémon's side. */
  readonly name?: string
  readonly sprite?: Sprite
  readonly active?: FighterView
  /** The id of the strategy that plays it; absent for a person. */
  readonly strategy?: string
  readonly size: number
  /** How many of its Pokémon can still fight. */
  readonly able: number
  /** Hazards, screens and the like, under rules that have them. */
  readonly effects?: readonly FieldEffect[]
}

/** A battle as `game.view().battle` shows it. */
export interface BattleView {
  readonly rules: string
  /** Picks the backdrop. */
  readonly theme: string
  readonly music: string
  readonly turn: number
  readonly sides: readonly [SideView, SideView]
  /** The weather, terrain and the like, under rules that have them. */
  readonly effects?: readonly FieldEffect[]
}

declare module '@tallgrass/engine' {
  interface View {
    readonly battle?: BattleView
    /** A slow strategy is playing, so the next command may take a while. */
    readonly slow?: boolean
  }

  interface EventKinds {
    battleStarted: { battle: BattleView }
    sentOut: { side: SideIndex; pokemon: FighterView; wild: boolean }
    recalled: { side: SideIndex }
    attacked: { side: SideIndex; move: string; element: ElementName; style: MoveStyle }
    missed: { side: SideIndex }
    /** A hit lands on this side, and `damaged` follows. `force` is the type multiplier. */
    struck: { side: SideIndex; force: number }
    /** `pokemon` is how it stands afterwards. */
    affected: { side: SideIndex; aura: Aura; pokemon: FighterView }
    /** It stands otherwise now, and there is nothing to watch. */
    changed: { side: SideIndex; pokemon: FighterView }
    /** It looks otherwise now: it has another form, has lost a disguise, or has a substitute. */
    reshaped: { side: SideIndex; pokemon: FighterView }
    terastallized: { side: SideIndex; teraType: string }
    /** The ability or item of this side's Pokémon acts. */
    triggered: { side: SideIndex; kind: 'ability' | 'item'; name: string }
    /** All that now lasts on a side or, without one, on the whole field. */
    fieldChanged: { side?: SideIndex; effects: readonly FieldEffect[] }
    fainted: { side: SideIndex; who: number }
    /** One of its bench can fight again. */
    revived: { side: SideIndex }
    tossed: { item: string }
    ballThrown: { ball: string; shakes: number; caught: boolean }
    caught: { pokemon: PokemonView }
    battleEnded: { outcome: Outcome }
  }
}
