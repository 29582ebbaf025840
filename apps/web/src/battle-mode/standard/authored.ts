// The moves, abilities and items that a team may have: the Pokédex's, and those of the plug-ins.
import { definitionsIn } from '@tallgrass/campaigns/definitions'
import {
  ABILITY_FACTS,
  type Descriptions,
  ITEM_FACTS,
  MOVE_FACTS,
  type MoveFacts,
} from '@tallgrass/dex/standard'
import type { Entry } from '@tallgrass/standard'
import { NO_ABILITY } from '@tallgrass/standard/sets'
import { loadPlugins } from '../../load-plugins.ts'
import { pluginUrls } from '../../page.ts'

const KINDS = { moves: 'move', abilities: 'ability', items: 'item' } as const

// The page has loaded them already, so this waits for nothing.
const entries = definitionsIn(await loadPlugins(pluginUrls)).map(({ defines }) => defines)

function namesOf(kind: keyof Descriptions): string[] {
  return entries.filter((entry) => entry.kind === KINDS[kind]).map(({ name }) => name)
}

function authored(kind: keyof Descriptions, name: string): Entry | undefined {
  return entries.find((entry) => entry.kind === KINDS[kind] && entry.name === name)
}

export const AUTHORED_NAMES: Readonly<Record<keyof Descriptions, string[]>> = {
  moves: namesOf('moves'),
  abilities: namesOf('abilities'),
  items: namesOf('items'),
}

export const MOVE_NAMES: string[] = [...Object.keys(MOVE_FACTS), ...AUTHORED_NAMES.moves]
export const ITEM_NAMES: string[] = [...Object.keys(ITEM_FACTS), ...AUTHORED_NAMES.items]
export const ABILITY_NAMES: string[] = [
  NO_ABILITY,
  ...Object.keys(ABILITY_FACTS),
  ...AUTHORED_NAMES.abilities,
]

export function authoredDescription(kind: keyof Descriptions, name: string): string | undefined {
  const entry = authored(kind, name)
  return entry?.kind === 'move' ? entry.rules.description : entry?.details.description
}

type ShownFacts = Pick<MoveFacts, 'type' | 'category' | 'pp' | 'power' | 'accuracy'>

export function factsOfMove(name: string): ShownFacts & { readonly hasPpUps: boolean } {
  const own = authored('moves', name)
  if (own?.kind === 'move') return { ...own, hasPpUps: !own.flags.noPpUps }
  return { ...MOVE_FACTS[name], hasPpUps: !MOVE_FACTS[name].flags?.includes('noPpUps') }
}
