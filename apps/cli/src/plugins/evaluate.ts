import { quoted } from '@tallgrass/areas'
import { SPRITE_NAMES } from '@tallgrass/art'
import { speciesByNumber } from '@tallgrass/dex'
import type { Plugins } from '@tallgrass/engine'
import * as api from '@tallgrass/tallgrass/all-entries'
import { closest } from 'fastest-levenshtein'
import { Failure, messageOf } from '../failures.ts'
import { warn } from '../output.ts'
import { bundlePlugin } from './bundle.ts'
import { misspeltEvents } from './misspelt-events.ts'
import { placeOf, registerFile, registerSourceMap } from './trace.ts'

function isPlugins(value: unknown): value is Plugins {
  if (Array.isArray(value)) return value.every(isPlugins)
  return typeof value === 'object' && typeof (value as { id?: unknown } | null)?.id === 'string'
}

/** The engine knows nothing of the art, so a sprite that does not exist is noticed here. */
function takeNote(plugins: Plugins, file: string, code: string): void {
  if (!('id' in plugins)) {
    for (const plugin of plugins) takeNote(plugin, file, code)
    return
  }
  registerFile(plugins.id, file)
  warn(misspeltEvents(plugins, code).map((notice) => `${file}: ${notice}`))
  const { sprite } = plugins.encounter ?? {}
  if (typeof sprite === 'string' && !SPRITE_NAMES.includes(sprite)) {
    warn(
      `${file}: there is no built-in sprite ${quoted(sprite)}, so a question mark stands in. The nearest is ${closest(sprite, SPRITE_NAMES)}, and docs/art.md lists them all.`,
    )
  } else if (
    typeof sprite === 'object' &&
    'species' in sprite &&
    !speciesByNumber(sprite.species)
  ) {
    warn(`${file}: no Pokémon has the number ${sprite.species}, so its sprite is a drawn figure.`)
  }
}

/** Runs a plug-in's file in this process, and returns its default export. */
export async function evaluatePlugin(file: string): Promise<Plugins> {
  const { code, map = '' } = await bundlePlugin(file, 'node')
  const source = Buffer.from(`${code}\n//# sourceURL=${registerSourceMap(map)}`)
  Object.assign(globalThis, { tallgrass: api })
  const module = await import(`data:text/javascript;base64,${source.toString('base64')}`).catch(
    (error) => {
      throw new Failure(`${placeOf(error) ?? file}: ${messageOf(error)}`)
    },
  )
  if (isPlugins(module.default)) {
    takeNote(module.default, file, code)
    return module.default
  }
  const advice = 'Write "export default defineEncounter({ ... })", definePlugin, or a list of them.'
  throw new Failure(`${file}: its default export is not a plug-in. ${advice}`)
}
