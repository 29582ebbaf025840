/** Fields that hold wording, which may change at any time. */
const PROSE = new Set(['text', 'label', 'hint', 'speaker', 'goal', 'facts'])
/** Lists that may gain entries, so long as the old ones keep their order. */
const GROWING = new Set(['choices', 'events', 'tags'])

type Fields = Readonly<Record<string, unknown>>

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null
}

function changed(path: string, then: unknown, now: unknown): string {
  const brief = (value: unknown): string => String(JSON.stringify(value)).slice(0, 200)
  return `${path} was ${brief(then)}, and is now ${brief(now)}`
}

function lossInGrowingList(then: unknown[], now: unknown[], path: string): string | undefined {
  let next = 0
  for (const [index, old] of then.entries()) {
    const lossIn = (entry: unknown): string | undefined => compare(old, entry, `${path}[${index}]`)
    const found = now.findIndex((entry, at) => at >= next && !lossIn(entry))
    if (found < 0) return lossIn(now[next])
    next = found + 1
  }
  return undefined
}

function lossInFields(then: Fields, now: Fields, path: string): string | undefined {
  // A choice that was open must still be open; the reason that another is closed is wording.
  if (!then.disabled !== !now.disabled) {
    return changed(`${path}.disabled`, then.disabled, now.disabled)
  }
  for (const [key, old] of Object.entries(then)) {
    // A move's label is its name, and the only sign of which move a slot holds.
    const isMoveName = key === 'label' && /^move-/.test(String(then.id))
    const isProse = key === 'disabled' || (PROSE.has(key) && !isMoveName)
    const loss = isProse ? undefined : compare(old, now[key], `${path}.${key}`, GROWING.has(key))
    if (loss) return loss
  }
  return undefined
}

function compare(then: unknown, now: unknown, path: string, mayGrow = false): string | undefined {
  if (!isObject(then) || !isObject(now)) return then === now ? undefined : changed(path, then, now)
  if (!Array.isArray(then)) return lossInFields(then, now, path)
  if (!Array.isArray(now)) return changed(path, then, now)
  if (mayGrow) return lossInGrowingList(then, now, path)
  if (then.length !== now.length) return changed(`${path}.length`, then.length, now.length)
  return then.map((old, index) => compare(old, now[index], `${path}[${index}]`)).find(Boolean)
}

/** The first thing that a release showed and today's code does not. New fields are no loss. */
export function firstLoss(then: unknown, now: unknown): string | undefined {
  return compare(then, JSON.parse(JSON.stringify(now)), '')
}
