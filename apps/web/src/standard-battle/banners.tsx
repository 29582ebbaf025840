import { signal } from '@preact/signals'
import type { SideIndex } from '@tallgrass/battle'
import type { GameEvent } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { audio, stage } from '../media.ts'
import './banners.css'

/** The battle waits this long for a banner, which then stays a while beside what follows. */
const PAUSE_MS = 280

const KINDS: Readonly<Record<string, string>> = { ability: 'Ability', item: 'Item' }

interface Banner {
  readonly id: number
  readonly text: string
  readonly style: string
}

const banners = [0, 1].map(() => signal<Banner | undefined>(undefined))
let count = 0

/** Raises a banner beside a Pokémon for its ability, its item or its Terastallization. */
export async function announce(
  event: Extract<GameEvent, { type: 'triggered' | 'terastallized' }>,
): Promise<void> {
  const banner = banners[event.side]
  if (event.type === 'triggered') {
    banner.value = { id: count++, text: event.name, style: event.kind }
    return stage.timeline.wait(PAUSE_MS)
  }
  const style = `type-${event.teraType.toLowerCase()}`
  banner.value = { id: count++, text: `Tera ${event.teraType}`, style }
  audio.effect('rise')
}

/** The dialogue says the same, so a screen reader is spared it. */
export function SideBanner({ side }: { side: SideIndex }): JSX.Element | null {
  const banner = banners[side]
  if (!banner.value) return null
  const { id, text, style } = banner.value
  return (
    <p
      key={id}
      class={`battle-banner ${style}`}
      aria-hidden="true"
      onAnimationEnd={() => {
        banner.value = undefined
      }}
    >
      {KINDS[style] && <small>{KINDS[style]}</small>}
      {text}
    </p>
  )
}
