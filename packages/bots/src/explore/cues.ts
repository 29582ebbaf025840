// A site's cues are the names that its properties and its knots mention. When one of those changes,
// the site is likely to have something new.
import { nameKey } from '@tallgrass/dex'
import type { Json, JsonObject, World } from '@tallgrass/engine'
import { StoryBook } from '@tallgrass/gameplay/story'

export const TIMES = ['morning', 'day', 'evening', 'night']

/** Reads compiled ink: `^text` after `str` is a text value, and these keys name a variable or a call. */
const NAMING = ['VAR?', 'x()']
const LEADING = ['->', '->t->', 'f()', '^->']

/** What a scene gives, it does not ask for. */
function isGiven(code: readonly Json[], at: number): boolean {
  const call = code.slice(at).find((one) => (one as JsonObject | null)?.['x()'])
  return (call as JsonObject | undefined)?.['x()'] === 'give'
}

function scan(node: Json | undefined, names: Set<string>, knots: Set<string>): void {
  if (typeof node !== 'object' || node === null) return
  for (const [key, value] of Object.entries(node)) {
    if (typeof value !== 'string') scan(value, names, knots)
    else if (NAMING.includes(key)) names.add(nameKey(value))
    else if (key === 'CNT?') names.add(nameKey(value.split('.')[0]))
    else if (LEADING.includes(key)) knots.add(value.split('.')[0])
    else if (Array.isArray(node) && node[Number(key) - 1] === 'str' && !isGiven(node, Number(key)))
      names.add(nameKey(value))
  }
}

function namesInKnot(world: World, knot: string): Set<string> {
  const root = StoryBook.of(world).script().ink.root as readonly Json[]
  const all = root.at(-1) as JsonObject
  const [names, knots] = [new Set<string>(), new Set([knot.split('.')[0]])]
  for (const name of knots) scan(all[name], names, knots)
  return names
}

export function cuesOf(world: World, type: string, properties: JsonObject = {}): string[] {
  const { when = '', needs = '', badges, badgeName, knot } = properties
  const words = `${when} ${needs}`.match(/"[^"]*"|\w+/g) ?? []
  const inKnot = type === 'scene' ? namesInKnot(world, `${knot}`) : []
  const counted = badges || badgeName ? ['badges'] : []
  return [...words.map(nameKey), ...inKnot, ...counted].filter(Boolean)
}
