import type { Plugins } from '@tallgrass/engine'
import { assetsOf } from '@tallgrass/overworld'
import { audio, stage } from './media.ts'
import { offeredFolder } from './offered.ts'
import { titleTune } from './play/music.ts'

/** Has the stage and the sound use the files that a game's plug-ins bring, in place of the last game's. */
export async function takeAssets(plugins: Plugins): Promise<void> {
  const { art, sounds } = assetsOf(plugins)
  const atlas = stage.graphics?.atlas
  audio.useSounds(sounds)
  if (!atlas) return
  const hasArt = Object.keys(art).length > 0
  // Without that code the built-in art stands in, as it does for a picture that does not load.
  const code = hasArt ? await import('./stage/own-art.ts').catch(console.warn) : undefined
  atlas.own = code ? new code.OwnArt(art, stage.timeline) : undefined
}

/** It plays before the campaign, and with it the list of its sounds, has been downloaded. */
export function playTitleTune(): void {
  const { name, url } = offeredFolder()?.music ?? {}
  if (name && url) audio.useSounds({ [name]: url })
  audio.music(titleTune(audio))
}
