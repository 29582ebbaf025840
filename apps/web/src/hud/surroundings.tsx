import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { stage } from '../media.ts'
import type { Presenter } from '../play/presenter.ts'
import { describeSurroundings } from '../play/surroundings.ts'

/** The map in words. It lies on the trainer, where a finger that explores the screen finds it. */
export function Surroundings({ presenter }: { presenter: Presenter }): JSX.Element {
  const { area, trainer, over } = presenter.view.value
  const isOnMap = area !== undefined && !presenter.status.value.battle
  const spot = useRef<HTMLParagraphElement>(null)
  const words = useRef('')
  // While a scene plays, the view is already that of its end.
  if (!isOnMap) words.current = ''
  else if (presenter.prompt.value) words.current = describeSurroundings(area, trainer)
  useLayoutEffect(
    () =>
      stage.overworld?.trainerBox.subscribe(({ x, y, width, height }) => {
        const { css } = stage.scale
        const style = spot.current?.style
        if (!style) return
        style.translate = `${x * css}px ${y * css}px`
        style.width = `${width * css}px`
        style.height = `${height * css}px`
      }),
    [],
  )
  const isFollowed = isOnMap && !over && !presenter.directions.craft.value.camera
  return (
    <p
      class="surroundings"
      role="status"
      aria-label="Surroundings"
      data-keep-clear={isFollowed || undefined}
      ref={spot}
    >
      <span class="sr-only">{words.current}</span>
    </p>
  )
}
