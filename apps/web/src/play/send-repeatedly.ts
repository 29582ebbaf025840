import type { Command, GameEvent, Prompt, Result } from '@tallgrass/engine'
import type { AwaitedGame } from './awaited-game.ts'

/** The choice that was just bought or sold, if the next prompt still offers it. */
export function repeatableAfter(asked: Prompt, command: Command, next: Prompt): string | undefined {
  const [before, after] = [asked, next].map(({ kind, choices }) =>
    kind === 'shop' ? choices.find(({ id }) => id === command) : undefined,
  )
  const isSame = before?.means && JSON.stringify(before.means) === JSON.stringify(after?.means)
  return isSame && before.irreversible ? before.id : undefined
}

/** A line that was said many times is told once, and only the last count of anything is shown. */
function toldOnce(events: readonly GameEvent[]): GameEvent[] {
  const keys = events.map((event) => {
    if (event.type === 'said') return event.text
    if (event.type === 'itemsChanged') return event.item
    return event.type === 'moneyChanged' ? event.type : event
  })
  const money = events.reduce((sum, one) => sum + (one.type === 'moneyChanged' ? one.change : 0), 0)
  return events.flatMap((event, index) => {
    if (keys.lastIndexOf(keys[index]) !== index) return []
    const times = keys.filter((key) => key === keys[index]).length
    const isRepeated = event.type === 'said' && times > 1
    const total = `That makes ${times}, for $${Math.abs(money)} in all.`
    return isRepeated ? { ...event, text: `${event.text} ${total}` } : event
  })
}

/** Buys or sells one at a time, for as long as the shop goes along with it. */
export async function sendRepeatedly(
  game: Pick<AwaitedGame, 'prompt' | 'send'>,
  command: Command,
  times: number,
): Promise<Result> {
  const asked = game.prompt()
  const first = await game.send(command)
  if (!first.ok) return first
  const events = [...first.events]
  for (let sent = 1; sent < times && repeatableAfter(asked, command, game.prompt()); sent++) {
    const result = await game.send(command)
    if (!result.ok) break
    events.push(...result.events)
  }
  return { ...first, events: toldOnce(events) }
}
