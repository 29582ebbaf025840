import type { Cell } from '@tallgrass/areas'
import { useEffect, useState } from 'preact/hooks'
import { stage } from '../media.ts'

export interface PointedCell {
  readonly cell?: Cell
  readonly isPinned: boolean
}

function cellUnder({ target, clientX, clientY }: MouseEvent): Cell | undefined {
  const isOnMap = target instanceof Element && target.closest('.field') && !target.closest('button')
  return isOnMap ? stage.overworld?.cellAt(stage.toCanvas(clientX, clientY)) : undefined
}

function isSame(a: Cell | undefined, b: Cell): boolean {
  return a?.x === b.x && a.y === b.y
}

/** The cell under the pointer. A click or a tap pins it in place of walking there, and a second lets go. */
export function usePointedCell(): PointedCell {
  const [pointed, setPointed] = useState<PointedCell>({ isPinned: false })
  useEffect(() => {
    function follow(event: PointerEvent): void {
      const cell = cellUnder(event)
      if (!cell) return
      setPointed((old) =>
        old.isPinned || isSame(old.cell, cell) ? old : { cell, isPinned: false },
      )
    }
    function pin(event: MouseEvent): void {
      const cell = cellUnder(event)
      if (!cell) return
      event.stopPropagation()
      setPointed((old) => ({ cell, isPinned: !old.isPinned || !isSame(old.cell, cell) }))
    }
    const listening = new AbortController()
    addEventListener('pointermove', follow, { signal: listening.signal })
    addEventListener('click', pin, { signal: listening.signal, capture: true })
    return () => listening.abort()
  }, [])
  return pointed
}
