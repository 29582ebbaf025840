import type { Direction } from '@tallgrass/areas'
import type { Choice, Command, Meaning, Prompt } from '@tallgrass/engine'

export function meaningOf({ choices }: Prompt, command: Command): Meaning | undefined {
  return choices.find(({ id }) => id === command)?.means
}

/** Which way a choice walks, if it is a step. */
export function directionOf({ means }: Choice): Direction | undefined {
  return means?.type === 'step' ? means.direction : undefined
}

export function isQuitting({ means }: Choice): boolean {
  return means?.type === 'quit'
}
