import type { ReadonlySignal } from '@preact/signals'
import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { stage } from '../media.ts'
import { PokemonPicture } from '../ui/pictures.tsx'

interface CreditsProps {
  title: string
  lines: readonly string[]
  party: readonly PokemonView[]
  /** From 0 to 1. */
  progress: ReadonlySignal<number>
}

/** The shares of the roll at which the title starts to move, and `The End` comes to rest. */
const HOLD = { until: 0.14, from: 0.86 }

export function rollTime(lines: readonly string[]): number {
  return 11_000 + lines.length * 900
}

/** With reduced motion the roll turns a screen at a time. */
function rolled(progress: number, roll: HTMLElement): number {
  const length = roll.scrollHeight - innerHeight
  if (stage.timeline.reducedMotion) {
    const pages = Math.ceil(length / (innerHeight * 0.8))
    return (Math.min(pages, Math.floor(progress * (pages + 1))) / pages) * length
  }
  return Math.max(0, Math.min(1, (progress - HOLD.until) / (HOLD.from - HOLD.until))) * length
}

export function Credits({ title, lines, party, progress }: CreditsProps): JSX.Element {
  const roll = useRef<HTMLDivElement>(null)
  useLayoutEffect(
    () =>
      progress.subscribe((share) => {
        const element = roll.current as HTMLElement
        element.style.translate = `0 ${-Math.round(rolled(share, element))}px`
      }),
    [progress],
  )
  return (
    <section class="credits" aria-label="Credits">
      <div ref={roll}>
        <header>
          <h2 class="logo">{title}</h2>
          <div class="cast">
            {party.map(({ key, species, form, egg }) => (
              <PokemonPicture key={key} species={species} form={form} egg={egg} large />
            ))}
          </div>
        </header>
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        <footer>The End</footer>
      </div>
    </section>
  )
}
