import type { GameEvent } from '@tallgrass/engine'
import { hpLine } from '@tallgrass/pokemon'

export function spoken(text: string, speaker: string | undefined): string {
  return speaker ? `${speaker}: ${text}` : text
}

/**
 * What was said. A battle between machines has no prompts to show HP, so for the Pokémon that
 * are sent out among these events it follows each move.
 */
export function eventLines(events: readonly GameEvent[]): string[] {
  const names = new Map<number, string>()
  const changes = new Map<number, string>()
  const lines: string[] = []
  let owners: string[] = []
  for (const [index, event] of events.entries()) {
    // A move is announced just before its event.
    if (event.type === 'fainted' || events[index + 1]?.type === 'attacked') {
      lines.push(...changes.values())
      changes.clear()
    }
    if (event.type === 'said') lines.push(spoken(event.text, event.speaker))
    if (event.type === 'battleStarted')
      owners = event.battle.sides.map(({ name }) => (name ? `${name}'s ` : ''))
    if (event.type === 'sentOut')
      names.set(event.pokemon.key, `${owners[event.side] ?? ''}${event.pokemon.name}`)
    if (event.type === 'damaged' || event.type === 'healed') {
      const name = names.get(event.who)
      if (name) changes.set(event.who, `  ${hpLine({ ...event, name })}`)
    }
  }
  return lines
}
