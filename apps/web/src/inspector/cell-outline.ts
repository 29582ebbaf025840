import type { Cell } from '@tallgrass/areas'
import { stage } from '../media.ts'

/** Draws a frame round a cell, following the camera, until the function that it returns is called. */
export function outlineCell(cell: Cell): () => void {
  const frame = document.body.appendChild(document.createElement('div'))
  frame.className = 'inspector-outline'
  let request = 0
  function draw(): void {
    request = requestAnimationFrame(draw)
    const { overworld } = stage
    if (!overworld) return
    const scale = stage.scale.css
    const from = overworld.pointOf({ x: cell.x - 0.5, y: cell.y - 0.5 })
    const to = overworld.pointOf({ x: cell.x + 0.5, y: cell.y + 0.5 })
    Object.assign(frame.style, {
      left: `${from.x * scale}px`,
      top: `${from.y * scale}px`,
      width: `${(to.x - from.x) * scale}px`,
      height: `${(to.y - from.y) * scale}px`,
    })
  }
  draw()
  return () => {
    cancelAnimationFrame(request)
    frame.remove()
  }
}
