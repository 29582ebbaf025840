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

export interface FighterView extends PokemonView, Condition {}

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
}

/** A battle as `game.view().battle` shows it. */
export interface BattleView {
  readonly rules: string
  /** Picks the backdrop. */
  readonly theme: string
  readonly music: string
  readonly turn: number
  readonly sides: readonly [SideView, SideView]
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
    fainted: { side: SideIndex; who: number }
    tossed: { item: string }
    ballThrown: { ball: string; shakes: number; caught: boolean }
    caught: { pokemon: PokemonView }
    battleEnded: { outcome: Outcome }
  }
}
