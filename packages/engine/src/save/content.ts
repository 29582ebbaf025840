import type { Content } from '../ecs/component.ts'
import { hashText } from '../random/hash.ts'

/**
 * How a save points at content: by the `name` that the game's code knows it by, or at a `copy` in
 * the save itself. With both, the copy serves only if the name is unknown.
 */
export interface ContentReference {
  readonly name?: string
  readonly copy?: string
}

/** Content never changes, so a large piece is read once and not on every save. */
const hashes = new WeakMap<Content, number>()

/** A digest of an area, which any edit changes. */
export function hashOfArea(content: Content): number {
  const hash = hashes.get(content) ?? hashText(JSON.stringify(content))
  hashes.set(content, hash)
  return hash
}

export function copyKeyOf(content: Content): string {
  return `${hashOfArea(content)}:${content.id}`
}
