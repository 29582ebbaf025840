import type { Decision, WinChance } from '@tallgrass/battle/league'
import type { Command } from '@tallgrass/engine'

/** With a command, the worker rehearses it; without one, it weighs the pending choices. */
export interface Question {
  readonly id: number
  readonly save: string
  readonly pluginUrls: readonly string[]
  readonly command?: Command
}

export interface Reply {
  readonly id: number
  readonly decisions?: readonly Decision[]
  readonly chances?: readonly WinChance[]
  readonly error?: string
}
