import type { Rect } from '@tallgrass/areas'
import type { Command, Prompt } from '@tallgrass/engine'
import type { Sight } from './policy.ts'
import { menuOf } from './random.ts'
import { isPenned } from './trapped-trainer.ts'

/** Commands away from the map that try nothing new and bring no new turn of a battle. */
const MOST_REPEATS = 1000
/** Commands away from the map whatever they do; random battles of six take some hundreds. */
const MOST_AWAY = 20_000
/** Commands on the map without getting anywhere. */
const MOST_IN_PLACE = 500
const COMMANDS_A_SURVEY = 50
/** The smallest part of the area, for when only the trainer or the battle is wanted. */
const GLANCE: Rect = { x: 0, y: 0, width: 1, height: 1 }

export interface SoftLock {
  readonly reason: string
  /** How many commands ago it began. */
  readonly age: number
}

/** Watches one game for soft-locks. Call `inspect` at each prompt, and `note` with its answer. */
export class SoftLockWatch {
  private commands = 0
  private away = 0
  private repeats = 0
  private readonly tried = new Set<string>()
  private turn = 0
  private place = ''
  private still = 0
  private penned = 0
  private freeAt = 0

  /** Whether the trainer is on the map and getting about, so that a game may be left as sound. */
  isFree({ prompt, view }: Sight): boolean {
    if (prompt.kind !== 'map' || this.still > 0) return false
    if (this.penned === 0 && isPenned(view())) this.penned = 1
    return this.penned === 0
  }

  inspect(sight: Sight): SoftLock | undefined {
    return sight.prompt.kind === 'map' ? this.inspectMap(sight) : this.inspectMenu(sight)
  }

  note(prompt: Prompt, command: Command): void {
    this.commands++
    if (prompt.kind === 'map') return
    const attempt = `${menuOf(prompt)} ${typeof command === 'string' ? command : ''}`
    if (!this.tried.has(attempt)) this.repeats = 0
    this.tried.add(attempt)
  }

  private inspectMenu({ prompt, view }: Sight): SoftLock | undefined {
    const turn = view(GLANCE).battle?.turn ?? 0
    if (turn > this.turn) this.repeats = 0
    this.turn = turn
    if (++this.away <= MOST_AWAY && ++this.repeats <= MOST_REPEATS) return undefined
    const ids = prompt.choices.flatMap(({ id, disabled }) => (disabled ? [] : id)).join(', ')
    const question = `"${prompt.text.replaceAll('\n', ' ')}" (${ids})`
    return { reason: `No answer leads back to the map from ${question}.`, age: this.away - 1 }
  }

  private inspectMap({ prompt, view }: Sight): SoftLock | undefined {
    this.away = 0
    this.repeats = 0
    this.tried.clear()
    const { trainer, area } = view(GLANCE)
    const place = `${area?.key} ${trainer.x} ${trainer.y}`
    this.still = place === this.place ? this.still + 1 : 0
    this.place = place
    if (this.penned > 0 || this.commands % COMMANDS_A_SURVEY === 0) {
      this.penned = isPenned(view()) ? this.penned + 1 : 0
    }
    if (this.still === 0 && this.penned === 0) this.freeAt = this.commands
    const canOnlyQuit = prompt.choices.every(
      ({ means, disabled }) => disabled || means?.type === 'quit',
    )
    if (!canOnlyQuit && Math.max(this.still, this.penned) <= MOST_IN_PLACE) return undefined
    const where = `row ${trainer.y}, column ${trainer.x} of ${area?.name}`
    return { reason: `The trainer is walled in at ${where}.`, age: this.commands - this.freeAt }
  }
}
