import type { JsonObject } from '@tallgrass/engine'

/** What a type says of all its sites, or works out from each one's properties. */
export function holdsFor(
  trait: boolean | ((properties: JsonObject) => boolean),
  properties: JsonObject = {},
): boolean {
  return Boolean(typeof trait === 'function' ? trait(properties) : trait)
}
