import { signal } from '@preact/signals'
import type { GameEvent } from '@tallgrass/engine'

export interface LoggedTurn {
  /** 0 for the leads coming out. */
  readonly number: number
  readonly lines: readonly string[]
}

const TURN_STARTERS = new Set<GameEvent['type']>(['attacked', 'recalled', 'ballThrown'])

/** All that a battle has said. It takes no question and no hint, so two players may share it. */
export class BattleLog {
  readonly turns = signal<readonly LoggedTurn[]>([])

  /** `played` is the battle's count of turns before these events, unless none was on. */
  record(events: readonly GameEvent[], played: number | undefined): void {
    const start = events.findLastIndex(({ type }) => type === 'battleStarted')
    if (start >= 0) this.turns.value = []
    else if (played === undefined) return
    const own = events.slice(start + 1)
    const lines = own.flatMap((event) => {
      if (event.type !== 'said') return []
      return event.speaker ? `${event.speaker}: ${event.text}` : event.text
    })
    if (lines.length === 0) return
    const earlier = this.turns.value
    const last = earlier.at(-1)
    const startsTurn = own.some(({ type }) => TURN_STARTERS.has(type))
    const reached = start >= 0 ? 0 : (played ?? 0) + Number(startsTurn)
    this.turns.value =
      last && last.number >= reached
        ? earlier.with(-1, { ...last, lines: [...last.lines, ...lines] })
        : [...earlier, { number: reached, lines }]
  }
}
