import { quoted } from '@tallgrass/areas'
import { SPRITE_NAMES } from '@tallgrass/art'
import { speciesByNumber } from '@tallgrass/dex'
import type { Plugins } from '@tallgrass/engine'
import { evaluate, isPlugins, registerFile } from '@tallgrass/folders/code'
import { assetsOf } from '@tallgrass/overworld'
import { ENTRIES } from '@tallgrass/tallgrass/entries'
import { closest } from 'fastest-levenshtein'
import { Failure } from '../failures.ts'
import { warn } from '../output.ts'
import { bundlePlugin } from './bundle.ts'
import { misspeltEvents } from './misspelt-events.ts'

/** The engine knows nothing of the art, so a sprite that does not exist is noticed here. */
function takeNote(plugins: Plugins, file: string, code: string): void {
  if (!('id' in plugins)) {
    for (const plugin of plugins) takeNote(plugin, file, code)
    return
  }
  registerFile(plugins.id, file)
  warn(misspeltEvents(plugins, code).map((notice) => `${file}: ${notice}`))
  const { sprite } = plugins.encounter ?? {}
  if (
    typeof sprite === 'string' &&
    !SPRITE_NAMES.includes(sprite) &&
    !assetsOf(plugins).art[sprite]
  ) {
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
  const bundle = await bundlePlugin(file, 'node')
  const exported = await evaluate(bundle, ENTRIES, file)
  if (!isPlugins(exported)) {
    const advice =
      'Write "export default defineEncounter({ ... })", defineMove, definePlugin or the like, or a list of them.'
    throw new Failure(`${file}: its default export is not a plug-in. ${advice}`)
  }
  takeNote(exported, file, bundle.code)
  return exported
}
