import { type KnownType, siteProblems, sitesOf } from '@tallgrass/areas'
import { adventure } from '@tallgrass/campaigns'
import { knownTypes } from '@tallgrass/overworld'
import { readAreaFile } from './area-file.ts'

/** For a map that was read without Adventure's types: what it would hold with them. */
export function adventureNotices(
  file: string,
  bytes: Uint8Array,
  types: readonly KnownType[],
  notices: readonly string[],
): string[] {
  const isNew = ({ id }: KnownType): boolean => !types.some((type) => type.id === id)
  const isNamed = ({ id }: KnownType): boolean =>
    notices.some((notice) => notice.toLowerCase().includes(`"${id}"`))
  const lacking = knownTypes(adventure).filter(isNew).filter(isNamed)
  if (lacking.length === 0) return []
  const { area } = readAreaFile(file, [...types, ...lacking], bytes)
  const placed = new Set(sitesOf(area).map(({ type }) => type))
  const ids = lacking.map(({ id }) => id).filter((id) => placed.has(id))
  if (ids.length === 0) return []
  return [
    `Only Adventure has ${ids.join(', ')}. To use them, add --campaign adventure.`,
    ...siteProblems(area, lacking).map((problem) => `In Adventure: ${problem}`),
  ]
}
