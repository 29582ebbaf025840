import {
  defineService,
  type FlagValue,
  type JsonObject,
  type Service,
  type World,
} from '@tallgrass/engine'
import type { ElementName } from '@tallgrass/pokemon'
import type { Team } from '../creatures/exact-pokemon.ts'
import type { Chart } from './progress/chart.ts'

/** A quest: its title, and what the journal says at each stage. The last stage ends it. */
export interface Quest {
  readonly title: string
  /** It is the goal only on the map where it last moved on, or while no other quest is open. */
  readonly side?: boolean
  readonly stages: Readonly<Record<string, string>>
}

/** Someone whom a scene can have the player battle. */
export interface Opponent<Members = Team> {
  readonly name: string
  readonly team: Members
  readonly sprite?: string
  /** `normal` unless given. */
  readonly strategy?: string
  readonly music?: string
  /** What they say on losing. */
  readonly defeat?: string
  /** What they pay; by their levels unless given. */
  readonly prize?: number
}

export interface Badge {
  readonly name: string
  readonly element: ElementName
  /** Set if badges are earned in order: how many come before it. */
  readonly after?: number
}

/** A campaign's scenes, as the ink compiler leaves them. */
export interface Script {
  readonly ink: JsonObject
  /** A digest of `ink`. */
  readonly hash: number
  /** For each knot, a digest of it and its file and line. */
  readonly knots: Readonly<Record<string, { readonly hash: number; readonly place: string }>>
}

/** All that a campaign says of its story. */
export interface Book {
  readonly title: string
  readonly starters: Team
  readonly quests: Readonly<Record<string, Quest>>
  readonly trainers: Readonly<Record<string, Opponent>>
  /** The sprite of each speaker. */
  readonly cast: Readonly<Record<string, string>>
  readonly badges: readonly Badge[]
  readonly chart: Chart
  readonly credits: readonly string[]
  /** The story's variables, as they begin. */
  readonly flags: Readonly<Record<string, FlagValue>>
  goal?(world: World): string
  readonly hasScript?: boolean
  /** It may have to be downloaded. Given a knot, it may hold only what that needs. */
  script(knot?: string): Script
}

export const StoryBook: Service<Book> = defineService('a story (a campaign from defineCampaign)')
