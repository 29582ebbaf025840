import type { Area } from '@tallgrass/areas'
import type { RuleSet } from '@tallgrass/battle'
import type { Plugin, Plugins, Versioned, World } from '@tallgrass/engine'
import type { ExactPokemon } from '@tallgrass/gameplay'
import type { DifficultySettings } from '@tallgrass/gameplay/standard'
import type { Opponent, Quest } from '@tallgrass/gameplay/story'
import type { ElementName } from '@tallgrass/pokemon'
import { manifestFaults } from './manifest-faults.ts'

/** What a campaign's `game.ts` says. Its maps, story, types, art and sounds come from its folder. */
export interface CampaignDefinition extends Versioned {
  /** Lower-case words joined by hyphens. Saves know the game by it, so it must not change. */
  readonly id: string
  readonly title: string
  /** The map that it begins on, or `map#anchor`. */
  readonly start: string
  /** What the player chooses a first Pokémon from: `Eevee`, `Eevee 8`, or an exact one. Level 5 unless given. */
  readonly starters?: readonly (string | ExactPokemon)[]
  /** The species of its own Pokédex, which are numbered in this order. All 1,025 unless given. */
  readonly pokedex?: readonly string[]
  /** One line for the title screen. */
  readonly about?: string
  /** Who asks the player's name. */
  readonly host?: string
  /** The words in which the host asks it. */
  readonly greeting?: string
  /** A knot that plays as the game begins; or a scene type, in place of the whole opening. */
  readonly opening?: string | Plugin
  /** The player's sprite. */
  readonly player?: string
  /** What the player sets out with: 1,000 unless given. */
  readonly money?: number
  /** Counts by item. Five Poké Balls and three Potions unless given. */
  readonly items?: Readonly<Record<string, number>>
  /** Has a new game ask for Easy, Normal or Hard, and offer a Nuzlocke. It needs the Standard rules. */
  readonly difficulty?: DifficultySettings
  readonly quests?: Readonly<Record<string, Quest>>
  /** Those whom scenes battle, by the name that `battle("...")` gives. A team is as on a map. */
  readonly trainers?: Readonly<Record<string, Opponent<string | readonly ExactPokemon[]>>>
  /** The sprite of each speaker who is not on the map. */
  readonly cast?: Readonly<Record<string, string>>
  /** The type, and so the design, of each badge that no gym gives. */
  readonly badges?: Readonly<Record<string, ElementName>>
  /** The lines that `theEnd()` rolls. */
  readonly credits?: readonly string[]
  /** The tune of the title screen. */
  readonly music?: string
  /** Further plug-ins, besides those in `encounters/`. */
  readonly plugins?: Plugins
  /** Standard unless given. `mainline` has no abilities, held items or eggs. */
  readonly rules?: RuleSet
  /** `game` promises that its content never changes, so that a whole game can be replayed. */
  readonly replays?: 'game' | 'battles'
  /** What to do next. Unless given, it is the stage of the quest that last moved on. */
  goal?(world: World): string
  /** Makes the area of an id that no map has, or returns undefined. It may use only the seed. */
  generateArea?(id: string, seed: number): Area | undefined
}

/**
 * The default export of a campaign's `game.ts`. That and one map are a whole game.
 * @example defineCampaign({ id: 'saltwick', title: 'Saltwick', start: 'town', starters: ['Eevee'] })
 */
export function defineCampaign(definition: CampaignDefinition): CampaignDefinition {
  const faults = manifestFaults(definition).map(({ text }) => text)
  if (faults.length > 0) throw new Error(`In defineCampaign: ${faults.join(' ')}`)
  return definition
}
