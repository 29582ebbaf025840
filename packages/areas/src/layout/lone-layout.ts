import { FileError } from '../reading/file-error.ts'
import { quoted } from '../reading/printable.ts'
import { finishNotices, type KnownType, type Reading } from '../reading/reading.ts'
import { type Layout, PLAIN_CLASSES } from './layout.ts'
import { settleLayout } from './settle-layout.ts'

const MOST_PROBLEMS = 10

/** What it names that only a campaign's folder can hold. */
function needsOf({ objects, ground }: Layout): string[] {
  const ofSites = objects.flatMap(({ class: kind, properties: { to, knot, after } }) => [
    ...(kind === 'door' && to ? [`the map ${quoted(`${to}`.split('#')[0])}`] : []),
    ...[knot, after].flatMap((name) => (name ? `the knot ${quoted(`${name}`)}` : [])),
  ])
  const terrains = Object.values(ground.terrains ?? {}).map((id) => `the terrain ${quoted(id)}`)
  return [...new Set([...ofSites, ...terrains])]
}

/** Makes an area of a campaign's kind of map that is opened by itself, or throws a `FileError`. */
export function readAlone(layout: Layout, types: readonly KnownType[]): Reading {
  const { file, objects } = layout
  const needs = needsOf(layout).slice(0, 3)
  if (needs.length > 0) {
    const list = new Intl.ListFormat('en-GB').format(needs)
    const advice =
      'Name the folder, as in "tallgrass serve --campaign DIR" or "tallgrass check DIR".'
    throw FileError.at({ file }, `this map needs its campaign's folder, for ${list}. ${advice}`)
  }
  const known = [...PLAIN_CLASSES, '', ...types.map(({ id }) => id)]
  const strays = objects.filter((object) => !known.includes(object.class.toLowerCase()))
  const kept = objects.filter((object) => !strays.includes(object))
  const { area, problems, notices } = settleLayout({ ...layout, objects: kept }, types)
  if (problems.length > 0) throw new FileError(problems.slice(0, MOST_PROBLEMS).join('\n'))
  const unknown = [...new Set(strays.map((object) => object.class))].map(
    (kind) =>
      `The class ${quoted(kind)} is unknown, so its objects are no encounters. Known: ${known.filter(Boolean).join(', ')}.`,
  )
  const own = notices.map((notice) => notice.replace(`${file}: `, ''))
  return { area, notices: [...own, ...unknown, ...finishNotices(area, types)] }
}
