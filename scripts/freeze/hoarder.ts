import { competent } from 'release/packages/bots/src/competent/index.ts'
import type { Bot, Sight } from 'release/packages/bots/src/index.ts'
import type { GameEvent, View } from 'tallgrass'

const NO_MAP = { x: 0, y: 0, width: 0, height: 0 }
const FULL_PARTY = 6
/** Enough for a second page of the box. */
const BOXED = 10
const SPARE_BALLS = 20

/** The competent bot, but it fills the box, and passes by every third item and trainer. */
export function createHoarder(seed: number): Bot {
  const bot = competent.createBot(seed)
  const passedBy = new Set<number>()
  const pretended: GameEvent[] = []
  let caught = 0

  /** The bot leaves alone whatever it believes that it has met. */
  function passBy(view: View): View {
    for (const thing of view.area?.things ?? []) {
      const skips = thing.key % 3 === 0 && (thing.type === 'item' || thing.type === 'trainer')
      if (skips && !passedBy.has(thing.key)) pretended.push({ type: 'met', encounter: '', thing })
      passedBy.add(thing.key)
    }
    return view
  }

  function collect({ prompt, view }: Sight): string | undefined {
    const { party, items } = view(NO_MAP).trainer
    if (party.length < FULL_PARTY || caught >= FULL_PARTY + BOXED) return undefined
    const balls = items.reduce((sum, { id, count }) => sum + (id.endsWith('-ball') ? count : 0), 0)
    if (prompt.kind === 'shop' && balls >= SPARE_BALLS) return undefined
    return prompt.choices.find(({ id, disabled }) => /^(\w+-)?ball$/.test(id) && !disabled)?.id
  }

  return (sight) => {
    caught += sight.events.filter(({ type }) => type === 'caught').length
    const events = [...pretended.splice(0), ...sight.events]
    const usual = bot({ ...sight, events, view: (rect) => passBy(sight.view(rect)) })
    return collect(sight) ?? usual
  }
}
