// The host that has the sprites which no dependency does, and the player's say over it.
import * as v from 'valibot'
import { dismiss, notify } from '../notices.ts'
import { page } from '../page.ts'
import { remembered } from '../storage/remembered.ts'

const USUAL_SOURCE = 'https://raw.githubusercontent.com/PokeAPI/sprites/master/'
const TOPIC = 'sprites'

export const spriteSource: URL = new URL(page.spriteSource ?? USUAL_SOURCE)

/** By origin, so that agreeing to one host is no consent to another. */
const origins = v.fallback(v.array(v.string()), [])
const consent = remembered('tallgrass-sprite-hosts', v.object({ asked: origins, agreed: origins }))

export function mayFetchSprites(): boolean {
  return consent.value.agreed.includes(spriteSource.origin)
}

export function allowFetchingSprites(isAllowed: boolean): void {
  const { origin } = spriteSource
  const others = (all: string[]): string[] => all.filter((one) => one !== origin)
  consent.update(({ asked, agreed }) => ({
    asked: [...others(asked), origin],
    agreed: isAllowed ? [...others(agreed), origin] : others(agreed),
  }))
  dismiss(TOPIC)
}

/** Called wherever something stands in for a sprite. Only the first call, ever, shows the offer. */
export function offerToFetchSprites(): void {
  if (consent.peek().asked.includes(spriteSource.origin)) return
  allowFetchingSprites(false)
  const text = `Fetch missing Pokémon sprites from ${spriteSource.host}?`
  notify(TOPIC, text, [{ label: 'Fetch', run: () => allowFetchingSprites(true) }], 'Get sprites')
}
