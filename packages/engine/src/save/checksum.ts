import type { Content } from '../ecs/component.ts'
import { hashText } from '../random/hash.ts'
import { hashOfArea } from './content.ts'
import type { Unchecked } from './format.ts'

/** A save's digests. Each can be kept up as the game goes on, without reading the rest again. */
export interface Digests {
  readonly makings: number
  readonly areas: readonly Content[]
  readonly history: number
  readonly recording?: number
  /** The sum of the entities' hashes. */
  readonly entities: number
  /** The counters, and `asked`. */
  readonly rest: number
}

function hex(text: string): string {
  return hashText(text).toString(16).padStart(8, '0')
}

export function checksumFrom({
  makings,
  areas,
  history,
  recording,
  entities,
  rest,
}: Digests): string {
  const texts = recording === undefined ? [history] : [history, recording]
  return hex([makings, ...areas.map(hashOfArea), ...texts, entities, rest].join())
}

/** Over the parsed data, so that a change of white space or line endings is no damage. */
export function checksumOf(save: Unchecked & { readonly areas: readonly Content[] }): string {
  const {
    areas,
    history,
    recording,
    entities,
    nextKey,
    random,
    asked,
    checksum: _,
    ...makings
  } = save
  if (save.version === 1) {
    return hex(JSON.stringify({ ...save, checksum: undefined, areas: areas.map(hashOfArea) }))
  }
  const hashes = [entities].flat().map((entity) => hashText(JSON.stringify(entity) ?? ''))
  return checksumFrom({
    makings: hashText(JSON.stringify(makings)),
    areas,
    history: hashText(typeof history === 'string' ? history : ''),
    recording: typeof recording === 'string' ? hashText(recording) : undefined,
    entities: hashes.reduce((sum, hash) => (sum + hash) >>> 0, 0),
    rest: hashText(JSON.stringify({ nextKey, random, asked })),
  })
}
