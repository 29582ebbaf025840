import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { PokemonPicture } from '../../ui/pictures.tsx'
import { typeClassOf } from './marks.tsx'

/** In the page's own pixels, beyond which a small Pokémon would look coarse. */
const MOST_ZOOM = 2
const SHARE_FILLED = 0.88
/** An animation's frame is wider than most of its poses, so a little of it may be cropped. */
const OVERHANG = 1.08

function fit(frame: HTMLElement): void {
  const image = frame.querySelector('img')
  if (!image?.naturalWidth) return
  const room = Math.min(
    (frame.clientWidth * OVERHANG) / image.naturalWidth,
    (frame.clientHeight * SHARE_FILLED) / image.naturalHeight,
  )
  const most = MOST_ZOOM * Number.parseFloat(getComputedStyle(frame).getPropertyValue('--line'))
  frame.style.setProperty('--large-zoom', `${Math.max(1, Math.floor(Math.min(room, most)))}`)
}

export type OnShow = Pick<PokemonView, 'species' | 'form' | 'shiny' | 'gender' | 'egg' | 'elements'>

/** A Pokémon on its patch of ground, at the largest whole scale that fits. */
export function Showcase({ pokemon }: { pokemon: OnShow }): JSX.Element {
  const ref = useRef<HTMLSpanElement>(null)
  useLayoutEffect(() => {
    const frame = ref.current as HTMLElement
    const sizes = new ResizeObserver(() => fit(frame))
    sizes.observe(frame)
    frame.addEventListener('load', () => fit(frame), true)
    return () => sizes.disconnect()
  }, [])
  return (
    <span class={`showcase ${typeClassOf(pokemon)}`} ref={ref}>
      <PokemonPicture {...pokemon} large />
    </span>
  )
}
