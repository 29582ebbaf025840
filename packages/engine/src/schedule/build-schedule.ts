import { blaming, PluginError } from '../plugin/faults.ts'
import type { Plugin } from '../plugin/plugin.ts'
import { PHASES, type Phase } from './phases.ts'
import { sortByRules } from './sort-by-rules.ts'
import type { System, SystemsByPhase } from './system.ts'

/** A system, and the id of the plug-in that brought it. */
export interface ScheduledSystem {
  readonly plugin: string
  readonly system: System
}

/** Every system of a game by phase, in the order that they run. */
export type Schedule = ReadonlyMap<Phase, readonly ScheduledSystem[]>

const KEYS = ['name', 'phase', 'before', 'after', 'when', 'hears', 'run']

function checkPhase(phase: string): void {
  if (PHASES.includes(phase as Phase)) return
  throw new Error(`There is no phase "${phase}". Use ${PHASES.join(', ')}.`)
}

function checkSystem(system: System): void {
  if (typeof system?.name !== 'string' || !system.name || typeof system.run !== 'function') {
    throw new Error('A system needs a name, a phase and a run function: use defineSystem.')
  }
  checkPhase(system.phase)
  const unknown = Object.keys(system).find((key) => !KEYS.includes(key))
  if (unknown) throw new Error(`A system has no "${unknown}". It takes ${KEYS.join(', ')}.`)
  for (const key of ['before', 'after', 'hears'] as const) {
    if (system[key] === undefined || Array.isArray(system[key])) continue
    throw new Error(`"${key}" of the system "${system.name}" must be a list.`)
  }
  if (system.when !== undefined && typeof system.when !== 'function') {
    throw new Error(`"when" of the system "${system.name}" must be a function.`)
  }
}

function namedSystems({ id, systems }: Plugin): ScheduledSystem[] {
  if (!Array.isArray(systems)) return []
  for (const system of systems) blaming(id, () => checkSystem(system))
  return systems.map((system) => ({ plugin: id, system }))
}

function plainSystems({ id, systems = {} }: Plugin): ScheduledSystem[] {
  if (Array.isArray(systems)) return []
  return Object.entries(systems as SystemsByPhase).flatMap(([phase, functions]) => {
    blaming(id, () => checkPhase(phase))
    return [functions ?? []].flat().map((run) => {
      const system: System = {
        name: `${id}:${run.name}`,
        phase: phase as Phase,
        run: (world) => run(world),
      }
      return { plugin: id, system }
    })
  })
}

/** For each system, those that must run before it. */
function predecessorsOf(
  named: readonly ScheduledSystem[],
): Map<ScheduledSystem, ScheduledSystem[]> {
  const byName = new Map<string, ScheduledSystem>()
  for (const entry of named) {
    const { name } = entry.system
    const owner = byName.get(name)?.plugin
    if (owner)
      throw new PluginError(
        entry.plugin,
        `The system name "${name}" is already used by the plug-in "${owner}".`,
      )
    byName.set(name, entry)
  }
  const earlier = new Map(named.map((entry) => [entry, [] as ScheduledSystem[]]))
  for (const entry of named) {
    const { name, before = [], after = [] } = entry.system
    const fault = (what: string): Error =>
      new PluginError(entry.plugin, `The system "${name}" ${what}.`)
    for (const [index, otherName] of [...before, ...after].entries()) {
      const other = byName.get(otherName)
      if (other === entry) throw fault('is ordered against itself')
      if (!other)
        throw fault(
          `is ordered against "${otherName}", but this game has only ${[...byName.keys()].join(', ')}`,
        )
      const [first, second] = index < before.length ? [entry, other] : [other, entry]
      if (PHASES.indexOf(first.system.phase) > PHASES.indexOf(second.system.phase)) {
        throw fault(
          `cannot be ordered so against "${otherName}", whose phase is ${other.system.phase}`,
        )
      }
      earlier.get(second)?.push(first)
    }
  }
  return earlier
}

function refuseCircle(members: readonly ScheduledSystem[]): never {
  const names = members.map(({ system }) => `"${system.name}"`).join(', ')
  throw new PluginError(
    members[members.length - 1].plugin,
    `The systems ${names} each wait for another.`,
  )
}

/**
 * Orders the systems of each phase by their `before` and `after`. Where those are silent, an
 * earlier group of plug-ins goes first, and then the name decides: a list's order never does.
 */
export function buildSchedule(groups: readonly (readonly Plugin[])[]): Schedule {
  const named = groups.flatMap((plugins) =>
    plugins.flatMap(namedSystems).sort((a, b) => (a.system.name < b.system.name ? -1 : 1)),
  )
  const earlier = predecessorsOf(named)
  const plain = groups.flat().flatMap(plainSystems)
  return new Map(
    PHASES.map((phase) => {
      const inPhase = ({ system }: ScheduledSystem): boolean => system.phase === phase
      const waitsFor = (entry: ScheduledSystem): ScheduledSystem[] =>
        earlier.get(entry)?.filter(inPhase) ?? []
      return [
        phase,
        [...sortByRules(named.filter(inPhase), waitsFor, refuseCircle), ...plain.filter(inPhase)],
      ]
    }),
  )
}
