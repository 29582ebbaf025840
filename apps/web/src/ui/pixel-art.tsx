import { PALETTE } from '@tallgrass/art'
import { type Bitmap, CLEAR } from '@tallgrass/art/bitmap'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'

function pathsOf(picture: Bitmap): [ink: string, path: string][] {
  const paths = new Map<string, string>()
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const ink = picture.at(x, y)
      if (ink !== CLEAR) paths.set(ink, `${paths.get(ink) ?? ''}M${x} ${y}h1v1h-1z`)
    }
  }
  return [...paths]
}

/** A small picture among text. `--art-pixel` is the size of one of its pixels. */
export function PixelArt({
  picture,
  class: extra = '',
}: {
  picture: Bitmap
  class?: string
}): JSX.Element {
  const paths = useMemo(() => pathsOf(picture), [picture])
  return (
    <svg
      class={`pixel-art ${extra}`}
      style={{ '--art-width': picture.width }}
      viewBox={`0 0 ${picture.width} ${picture.height}`}
      shape-rendering="crispEdges"
      aria-hidden="true"
    >
      {paths.map(([ink, path]) => (
        <path key={ink} d={path} fill={PALETTE[ink]} />
      ))}
    </svg>
  )
}
