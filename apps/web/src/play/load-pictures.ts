import type { Prompt, View } from '@tallgrass/engine'
import { attempt } from '../notices.ts'
import { itemIconUrl } from '../stage/sprite-urls.ts'

let isAsked = false

/** Only a Standard journey's Pokémon have a gender, and in other games only an author's item lacks an icon. */
function needsMore({ trainer }: View, { choices }: Prompt): boolean {
  return (
    trainer.party.some(({ gender }) => gender) ||
    choices.some(({ item, form }) => form || (item && !itemIconUrl(item)))
  )
}

/** Undefined unless there is something to wait for. If the lists do not load, the usual pictures do. */
export function loadPictures(view: View, prompt: Prompt): Promise<unknown> | undefined {
  if (isAsked || !needsMore(view, prompt)) return undefined
  isAsked = true
  return attempt(() => import('../further-pictures.ts'))
}
