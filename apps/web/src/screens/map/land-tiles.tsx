import type { JSX } from 'preact'
import { useCallback } from 'preact/hooks'
import type { Camera } from './camera.ts'
import type { Land } from './land.ts'
import { paintLand } from './paint-land.ts'

const SIDE = 128

function Tile({
  land,
  camera,
  x,
  y,
}: {
  land: Land
  camera: Camera
  x: number
  y: number
}): JSX.Element {
  const paint = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      if (canvas) paintLand(land, { x, y, width: SIDE, height: SIDE }).showOn(canvas)
    },
    [land, x, y],
  )
  const corner = camera.toSheet({ x, y })
  const style = { left: `${corner.x}px`, top: `${corner.y}px`, width: `${SIDE * camera.zoom}px` }
  return <canvas ref={paint} width={SIDE} height={SIDE} style={style} />
}

/** Only what the window shows is painted, so a land of any size costs the same. */
export function LandTiles({ land, camera }: { land: Land; camera: Camera }): JSX.Element {
  const first = camera.toPicture({ x: 0, y: 0 })
  const last = camera.toPicture({ x: camera.size.width, y: camera.size.height })
  const tiles: JSX.Element[] = []
  for (let y = Math.floor(first.y / SIDE) * SIDE; y < last.y; y += SIDE) {
    for (let x = Math.floor(first.x / SIDE) * SIDE; x < last.x; x += SIDE)
      tiles.push(<Tile key={`${x} ${y}`} land={land} camera={camera} x={x} y={y} />)
  }
  return <div class="land-tiles">{tiles}</div>
}
