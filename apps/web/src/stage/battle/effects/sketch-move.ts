import type { MoveFacts, MoveFlag } from '@tallgrass/dex/standard'
import { MOVE_FACTS } from '@tallgrass/dex/standard/moves'
import { listPlugins, type Plugins } from '@tallgrass/engine'
import type { Definition, Entry } from '@tallgrass/standard'
import type { Attack } from '../../scene.ts'
import type { MoveSketch } from './choose-family.ts'

export type AuthoredMoves = ReadonlyMap<string, Partial<MoveFacts>>

function factsOf(move: Extract<Entry, { kind: 'move' }>): Partial<MoveFacts> {
  const { category, power, priority, target, hits, drain, recoil, heal, sacrifice, impact } = move
  const flags = (Object.keys(move.flags) as MoveFlag[]).filter((flag) => move.flags[flag])
  return {
    ...{ category, power, priority, target, hits, drain, recoil, heal, sacrifice, flags },
    fieldCondition: move.fieldCondition,
    stages: impact?.stages,
    condition: impact?.condition,
  }
}

export function authoredMovesIn(plugins: Plugins): AuthoredMoves {
  const entries = listPlugins(plugins).map((plugin) => (plugin as Partial<Definition>).defines)
  return new Map(
    entries.flatMap((entry) => (entry?.kind === 'move' ? [[entry.name, factsOf(entry)]] : [])),
  )
}

/** An event names a move and no more, since replays depend on its every field. */
export function sketchMove(
  { move: name, element, style }: Attack,
  authored?: AuthoredMoves,
): MoveSketch {
  const facts = authored?.get(name) ?? (Object.hasOwn(MOVE_FACTS, name) ? MOVE_FACTS[name] : {})
  // A rule set may have an attack of its own with the name of a status move.
  const isSame = (facts.category === 'status') === (style === 'status')
  return { category: style, ...(isSame && facts), name, type: element }
}
