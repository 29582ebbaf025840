import { nameKey } from '@tallgrass/dex'
import { flagsOf, type World } from '@tallgrass/engine'
import { badgesOf } from '@tallgrass/gameplay'
import { itemKind, itemsOf, trainerOf } from '@tallgrass/pokemon'

/** A flag that counts visits would otherwise be news for ever. */
const MOST_VALUES = 12

type Fact = readonly [name: string, value: unknown]

/** Berries and balls come and go for ever, so how many there are counts only if some site asks. */
function factsOf(world: World, cues: ReadonlySet<string>): Fact[] {
  const flags = Object.entries(flagsOf(world)).filter(([name]) => !name.startsWith('journal:'))
  const items = Object.entries(itemsOf(world, trainerOf(world))).map(([id, count]): Fact => {
    const { label, key } = itemKind(world, id)
    return [`item:${label}`, key || cues.has(nameKey(label)) ? count : true]
  })
  return [...flags, ...items, ['badges', badgesOf(world)]]
}

/** Dates each change of the flags, quests, badges and items to something that they have never been. */
export class Changes {
  /** Goes up with each change. */
  now = 1
  private readonly values = new Map<string, Set<unknown>>()
  private readonly dates = new Map<string, number>()
  private readonly cues: ReadonlySet<string>

  constructor(cues: ReadonlySet<string>) {
    this.cues = cues
  }

  /** What is new in a game, or in a copy of it. */
  newsIn(world: World): Fact[] {
    return factsOf(world, this.cues).filter(([name, value]) => {
      const seen = this.values.get(name)
      return !seen || (!seen.has(value) && seen.size < MOST_VALUES)
    })
  }

  read(world: World): void {
    for (const [name, value] of this.newsIn(world)) this.note(name, value)
  }

  /** `name` may have a prefix, as in `quest:parcel`. */
  note(name: string, value: unknown = true): void {
    const seen = this.values.get(name) ?? new Set()
    if (seen.has(value)) return
    this.values.set(name, seen.add(value))
    this.dates.set(nameKey(name.slice(name.lastIndexOf(':') + 1)), ++this.now)
  }

  hasChanged(cues: Iterable<string>, since: number): boolean {
    for (const cue of cues) if ((this.dates.get(cue) ?? 0) > since) return true
    return false
  }
}
