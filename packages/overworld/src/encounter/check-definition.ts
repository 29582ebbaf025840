import { checkSprite } from '@tallgrass/pokemon'
import type { EncounterDefinition } from './define-encounter.ts'

/** What a type passes on to its plug-in as it is. */
export const FEATURE_KEYS = [
  'uses',
  'systems',
  'items',
  'areas',
  'actions',
  'provides',
  'art',
  'sounds',
  'sceneFunctions',
  'view',
  'check',
  'version',
  'migrate',
]
const KEYS = [
  'id',
  'letter',
  'label',
  'sprite',
  'solid',
  'visible',
  'covers',
  'about',
  'scene',
  'leadsOut',
  'properties',
  'appears',
  'state',
  'defaults',
  'parts',
  'stepRange',
  'stepsBefore',
  'setup',
  'onStep',
  'system',
  'components',
  ...FEATURE_KEYS,
]
/** The start, and an empty cell. */
const RESERVED_LETTERS = ['s', 'n']

/** Plug-ins may be plain JavaScript, so what the types promise is checked here too. */
export function checkDefinition(definition: EncounterDefinition): void {
  const { id, letter, appears, system } = definition
  if (typeof id !== 'string' || !/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id) || id === 'start') {
    throw new Error(
      'Its id must be lower-case words joined by hyphens, such as "hot-spring", and not "start".',
    )
  }
  const unknown = Object.keys(definition).find((key) => !KEYS.includes(key))
  if (unknown)
    throw new Error(`An encounter type has no "${unknown}". It takes ${KEYS.join(', ')}.`)
  if (typeof system !== 'function') throw new Error('It needs a system function.')
  if (
    letter !== undefined &&
    (!/^[a-z]$/i.test(letter) || RESERVED_LETTERS.includes(letter.toLowerCase()))
  ) {
    throw new Error(
      `Its letter must be one of a to z except ${RESERVED_LETTERS.join(' and ')}, and is "${letter}".`,
    )
  }
  if (appears !== undefined && !(Number.isInteger(appears?.perArea) && appears.perArea >= 0)) {
    throw new Error('"appears" needs a whole number, as in { perArea: 1 }.')
  }
  const { properties } = definition
  if (properties !== undefined && typeof properties !== 'function' && !properties?.['~standard']) {
    throw new Error('"properties" must be a Standard Schema, such as v.object({ ... }) of valibot.')
  }
  const { setup, onStep } = definition
  for (const [key, value] of Object.entries({ setup, onStep, 'appears.where': appears?.where })) {
    if (value !== undefined && typeof value !== 'function')
      throw new Error(`"${key}" must be a function.`)
  }
  if (definition.sprite !== undefined) checkSprite(definition.sprite)
}
