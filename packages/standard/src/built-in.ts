import { ITEM_FACTS, MOVE_FACTS } from '@tallgrass/dex/standard'
import { CHANGING_MOVES } from './abilities/changing-moves.ts'
import { DEFENCE } from './abilities/defence.ts'
import { FORM_ABILITIES } from './abilities/forms.ts'
import { IMMUNITIES } from './abilities/immunities.ts'
import { ITEM_ABILITIES } from './abilities/items.ts'
import { OFFENCE } from './abilities/offence.ts'
import { ON_ENTRY } from './abilities/on-entry.ts'
import { PRESENCE } from './abilities/presence.ts'
import { STAGE_ABILITIES } from './abilities/stages.ts'
import { WEATHER_AND_TERRAIN } from './abilities/weather-and-terrain.ts'
import { WHEN_HIT } from './abilities/when-hit.ts'
import { AILMENTS } from './conditions/ailments.ts'
import { LINGERING } from './conditions/lingering.ts'
import { RESTRAINTS } from './conditions/restraints.ts'
import { SIDES } from './conditions/sides.ts'
import { TERRAIN_AND_ROOMS } from './conditions/terrain-and-rooms.ts'
import { TWO_TURN_MOVES } from './conditions/two-turn-moves.ts'
import { WEATHER } from './conditions/weather.ts'
import { Catalogue, type Entry } from './define/catalogue.ts'
import { checkConditionsOf } from './define/check-conditions.ts'
import { BERRIES } from './items/berries.ts'
import { BOOSTERS } from './items/boosters.ts'
import { LASTING } from './items/lasting.ts'
import { SIGNATURE } from './items/signature.ts'
import { SINGLE_USE } from './items/single-use.ts'
import { type Definition, defineHeldItem, defineMove } from './kit.ts'
import { AFTERMATH } from './moves/aftermath.ts'
import { CALLING } from './moves/calling.ts'
import { CHARGING } from './moves/charging.ts'
import { DELAYED } from './moves/delayed.ts'
import { FIELD } from './moves/field.ts'
import { IDENTITY } from './moves/identity.ts'
import { ITEM_MOVES } from './moves/items.ts'
import { POWER } from './moves/power.ts'
import { PROTECTION } from './moves/protection.ts'
import { RECOVERY } from './moves/recovery.ts'
import { REQUIREMENTS } from './moves/requirements.ts'
import { STAGES } from './moves/stages.ts'
import { TYPE_AND_AIM } from './moves/type-and-aim.ts'

const WRITTEN: readonly Entry[] = [
  [AILMENTS, LINGERING, RESTRAINTS, SIDES, TERRAIN_AND_ROOMS, TWO_TURN_MOVES, WEATHER],
  [AFTERMATH, CALLING, CHARGING, DELAYED, FIELD, IDENTITY, ITEM_MOVES, POWER, PROTECTION],
  [RECOVERY, REQUIREMENTS, STAGES, TYPE_AND_AIM],
  [CHANGING_MOVES, DEFENCE, FORM_ABILITIES, IMMUNITIES, ITEM_ABILITIES, OFFENCE, ON_ENTRY],
  [PRESENCE, STAGE_ABILITIES, WEATHER_AND_TERRAIN, WHEN_HIT],
  [BERRIES, BOOSTERS, LASTING, SIGNATURE, SINGLE_USE],
]
  .flat(2)
  .map(({ defines }) => defines)

/** Each in the Pokédex's order. One that has no rules written for it is all data. */
function withPlain(
  kind: string,
  facts: object,
  define: (of: { name: string }) => Definition,
): Entry[] {
  const written = new Map(
    WRITTEN.flatMap((entry) => (entry.kind === kind ? [[entry.name, entry]] : [])),
  )
  const all = Object.keys(facts).map((name) => written.get(name) ?? define({ name }).defines)
  return [...new Set([...all, ...written.values()])]
}

/** All that the Standard rules have before an author adds anything. */
export const BUILT_IN: Catalogue = new Catalogue([
  ...withPlain('move', MOVE_FACTS, defineMove),
  ...withPlain('item', ITEM_FACTS, defineHeldItem),
  ...WRITTEN,
])

/** The built-in catalogue, with these as well. */
export function catalogueWith(definitions: readonly Definition[]): Catalogue {
  if (definitions.length === 0) return BUILT_IN
  const added = definitions.map(({ defines }) => defines)
  const catalogue = new Catalogue([...BUILT_IN.entries, ...added])
  for (const entry of added) if (entry.kind === 'move') checkConditionsOf(entry, catalogue)
  return catalogue
}
