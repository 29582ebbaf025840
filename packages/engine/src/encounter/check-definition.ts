import type { PixelSprite, Sprite } from '../view-types.ts'
import type { EncounterDefinition } from './define-encounter.ts'

const KEYS = [
  'id',
  'letter',
  'label',
  'sprite',
  'solid',
  'scene',
  'leadsOut',
  'properties',
  'appears',
  'state',
  'parts',
  'stepRange',
  'setup',
  'onStep',
  'system',
  'uses',
  'components',
  'systems',
  'items',
  'actions',
  'provides',
  'view',
  'check',
]
/** The start, and an empty cell. */
const RESERVED_LETTERS = ['s', 'n']
const LARGEST_SPRITE = 64

/** Throws unless a client could draw it. */
export function checkSprite(sprite: Sprite | undefined): void {
  if (typeof sprite === 'string') return
  const { species, pixels, colors } = (sprite ?? {}) as Partial<PixelSprite & { species: number }>
  if (Number.isInteger(species)) return
  const hasRows = Array.isArray(pixels) && pixels.every((row) => typeof row === 'string')
  if (!hasRows || !pixels[0] || !colors) {
    throw new Error('A sprite is a name, { species }, or { pixels: [...rows], colors: { ... } }.')
  }
  const ragged = pixels.findIndex((row) => row.length !== pixels[0].length)
  if (ragged >= 0) throw new Error(`Row ${ragged + 1} of its sprite is not as long as the first.`)
  if (pixels.length > LARGEST_SPRITE || pixels[0].length > LARGEST_SPRITE) {
    throw new Error(`Its sprite is larger than ${LARGEST_SPRITE} x ${LARGEST_SPRITE} pixels.`)
  }
  const odd = Object.values(colors).find((color) => !/^#([0-9a-f]{3}){1,2}$/i.test(color))
  if (odd !== undefined) throw new Error(`Its sprite's colour "${odd}" is not like #3a7bd5.`)
}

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
