// The data of the Standard rules. The package's index leaves it out, so it loads only when needed.
import abilities from '../generated/standard-abilities.json' with { type: 'json' }
import items from '../generated/standard-items.json' with { type: 'json' }
import type { AbilityFlag, ItemFacts } from './shapes.ts'

export { NameIndex, suggestion } from '../names.ts'
export * from './forms.ts'
export * from './moves.ts'
export * from './natures.ts'
export * from './shapes.ts'

type ByName<Facts> = Readonly<Record<string, Facts>>

export const ABILITY_FACTS = abilities as ByName<readonly AbilityFlag[]>
export const ITEM_FACTS = items as unknown as ByName<ItemFacts>
