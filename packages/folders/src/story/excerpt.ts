import type { Json, JsonObject } from '@tallgrass/engine'
import type { Script } from '@tallgrass/gameplay/story'

/** Where ink sets its variables going. */
const DECLARATIONS = 'global decl'

/** Every part of every path in compiled ink. What is said begins with a caret, and is none. */
function namesIn(ink: Json | undefined): string[] {
  if (typeof ink === 'string') return ink.startsWith('^') ? [] : ink.split('.')
  return ink && typeof ink === 'object' ? Object.values(ink).flatMap(namesIn) : []
}

/**
 * The script with only one knot, and all that it can reach. Ink finds its place by names, so a scene
 * that begins in this goes on in the whole, whose hash it keeps.
 */
export function excerptOf(script: Script, knot: string): Script {
  const root = script.ink.root as readonly Json[]
  const [flow, containers] = [root.slice(0, -1), (root.at(-1) ?? {}) as JsonObject]
  const reached = new Set([DECLARATIONS, knot.split('.')[0], ...namesIn(flow)])
  for (const name of reached) {
    if (Object.hasOwn(containers, name))
      for (const next of namesIn(containers[name])) reached.add(next)
  }
  function kept<T>(byName: Readonly<Record<string, T>>): Record<string, T> {
    // Those with a hash sign are the root's own settings.
    const entries = Object.entries(byName).filter(([name]) => reached.has(name) || name[0] === '#')
    return Object.fromEntries(entries)
  }
  const ink = { ...script.ink, root: [...flow, kept(containers)] }
  return { ink, hash: script.hash, knots: kept(script.knots) }
}
