import { signal } from '@preact/signals'
import { attempt } from '../notices.ts'

/** The parts of the battle screen that only the Standard rules need, once they have loaded. */
export const standardScreen = signal<typeof import('../standard-battle/index.ts') | undefined>(
  undefined,
)

export async function fetchStandardScreen(): Promise<void> {
  standardScreen.value = await import('../standard-battle/index.ts')
}

/** If they do not load, the battle plays on the plain screen. */
export function loadStandardScreen(): Promise<unknown> {
  return attempt(fetchStandardScreen)
}
