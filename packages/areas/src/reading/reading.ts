import { type Area, type JsonObject, sitesOf } from '../area/area.ts'
import { LIMITS } from '../area/limits.ts'
import { reachableFrom } from '../terrain/reachable.ts'
import { printable } from './printable.ts'

/** A loaded encounter type, as far as a reader needs to know it. */
export interface KnownType {
  readonly id: string
  readonly letter?: string
  /** Whether it takes the trainer to another area. A plug-in need not say. */
  readonly leadsOut?: boolean | 'perhaps'
  /** A large object places one on each of its cells. */
  readonly covers?: boolean
  isSolid?(properties?: JsonObject): boolean
  isVisible?(properties?: JsonObject): boolean
  /** The properties that its schema looks for in these, if it has one. */
  namesFor?(properties?: JsonObject): readonly string[]
  /** What is wrong with a site's properties, each as in `lacks the property "to"`. */
  problemsOf?(properties?: JsonObject): readonly string[]
}

export interface ReadOptions {
  /** The file's name or path, as messages should show it. */
  readonly file: string
  readonly types: readonly KnownType[]
}

/** An area, and whatever its author should know about how it was read. */
export interface Reading {
  readonly area: Area
  readonly notices: string[]
}

/** An area's id is its file's base name, and so is its name unless the file gives a title. */
export function namesOf(file: string, title?: string): Pick<Area, 'id' | 'name'> {
  const base = file.normalize().split(/[\\/]/).at(-1) ?? ''
  const id = printable(base.replace(/(?<=.)\.[^.]*$/, '')) || 'area'
  return { id, name: shortened(printable(title ?? '').trim() || id) }
}

function shortened(name: string): string {
  const characters = [...name.slice(0, LIMITS.name * 2 + 1)]
  if (characters.length <= LIMITS.name) return name
  return `${characters.slice(0, LIMITS.name - 1).join('')}…`
}

/** What is wrong with the area's way out, if anything. */
export function finishNotices(area: Area, types: readonly KnownType[]): string[] {
  const sites = sitesOf(area)
  const leads = new Map(types.map(({ id, leadsOut }) => [id, leadsOut]))
  const finishes = sites.filter(({ type }) => type === 'finish' || leads.get(type) === true)
  if (finishes.length === 0) {
    const added = sites.find(({ type }) => leads.get(type) === 'perhaps')
    if (!added) return ['There is no finish, so this area cannot be left.']
    return [`There is no finish, so only a plug-in such as "${added.type}" could lead out.`]
  }
  if (!area.terrain) return []
  const reached = new Set(reachableFrom(area, area.start).map(({ x, y }) => y * area.width + x))
  const cutOff = finishes.filter(({ x, y }) => !reached.has(y * area.width + x))
  if (cutOff.length === 0) return []
  const [{ type, x, y }] = cutOff
  const others = cutOff.length > 1 ? `, nor can ${cutOff.length - 1} more` : ''
  return [`The ${type} at row ${y}, column ${x} cannot be reached from the start${others}.`]
}
