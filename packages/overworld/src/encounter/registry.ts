import type { KnownType } from '@tallgrass/areas'
import {
  blaming,
  gather,
  type Plugin,
  PluginError,
  perSetup,
  type Setup,
  sortByRules,
} from '@tallgrass/engine'
import type { EncounterType } from './define-encounter.ts'
import { propertyReader } from './properties.ts'
import { holdsFor } from './traits.ts'

function typesOf({ encounter }: Plugin): EncounterType[] {
  return encounter ? [encounter] : []
}

/** A game's encounter types by id. It throws if two share an id or a letter. */
export const encounterTypesOf: (setup: Setup) => ReadonlyMap<string, EncounterType> = perSetup(
  ({ plugins }) => {
    const lettered = (plugin: Plugin): EncounterType[] =>
      typesOf(plugin).filter(({ letter }) => letter)
    gather(plugins, 'letter', lettered, ({ letter }) => `${letter}`)
    return gather(plugins, 'id', typesOf, ({ id }) => id)
  },
)

/** The types with an `onStep`, in the order that they take their turns. */
export const steppingTypesOf: (setup: Setup) => readonly EncounterType[] = perSetup((setup) => {
  const types = [...encounterTypesOf(setup).values()].filter(({ onStep }) => onStep)
  const earlier = ({ id }: EncounterType): EncounterType[] =>
    types.filter(({ stepsBefore }) => stepsBefore?.some((other) => other.id === id))
  return sortByRules(types, earlier, ([first]) => {
    throw new PluginError(first.id, 'Its "stepsBefore" leads back to itself.')
  })
})

/** The encounter types that an area file may use. */
export function placeableTypes(setup: Setup): KnownType[] {
  const types = [...encounterTypesOf(setup).values()].filter(({ scene }) => !scene)
  return types.map(
    ({ id, letter, leadsOut, properties, covers, solid = false, visible = true }) => {
      const read = properties && blaming(id, () => propertyReader(properties, setup))
      return {
        id,
        letter,
        leadsOut: leadsOut ?? (setup.extras.includes(id) ? 'perhaps' : false),
        covers,
        isSolid: (given) => blaming(id, () => holdsFor(solid, given)),
        isVisible: (given) => blaming(id, () => holdsFor(visible, given)),
        namesFor: read && ((given) => blaming(id, () => read(given).names)),
        problemsOf: read && ((given) => blaming(id, () => read(given).problems)),
      }
    },
  )
}
