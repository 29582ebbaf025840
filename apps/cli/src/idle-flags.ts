import type { Command } from 'commander'
import { warn } from './output.ts'

const OUTPUT_PATHS = ['out', 'replay']

/** Commander keeps the last of a repeated flag, and a command takes an empty path for none. */
export function warnOfLostValues(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let last: string | undefined
    command.on(`option:${option.name()}`, (value: string) => {
      const isList = Array.isArray(command.getOptionValue(option.attributeName()))
      if (last !== undefined && last !== value && !isList) {
        warn(`${option.long} is given more than once, so "${value}" replaces "${last}".`)
      }
      if (value === '' && OUTPUT_PATHS.includes(option.name())) {
        warn(`${option.long} is empty, and has no effect.`)
      }
      last = value
    })
  }
}
