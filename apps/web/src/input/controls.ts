import type { Direction } from '@tallgrass/areas'
import type { Control } from '../storage/settings.ts'

/** What the player means, whatever the device. A number picks that choice, counting from 1. */
export type Intent = Control | number

export function isDirection(intent: Intent | string): intent is Direction {
  return intent === 'north' || intent === 'south' || intent === 'east' || intent === 'west'
}

/** Where the keyboard, gamepads and the on-screen pad meet. */
class Controls {
  onIntent: (intent: Intent) => void = () => {}
  /** Directions by the key or button that holds them, oldest first. */
  private readonly holds = new Map<string, Direction>()

  /** The newest of the directions being held. */
  get held(): Direction | undefined {
    return [...this.holds.values()].at(-1)
  }

  press(source: string, intent: Intent): void {
    this.holds.delete(source)
    if (isDirection(intent)) this.holds.set(source, intent)
    this.onIntent(intent)
  }

  release(source: string): void {
    this.holds.delete(source)
  }

  /** Whatever is still down has to be pressed again. */
  releaseAll(): void {
    this.holds.clear()
  }
}

export const controls = new Controls()
