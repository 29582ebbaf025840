import type { Cell } from '@tallgrass/areas'
import { type AreaView, bearing, HIDDEN } from '@tallgrass/overworld'
import type { ComponentChildren, JSX } from 'preact'
import { useCallback, useRef, useState } from 'preact/hooks'
import { symbolIn } from '../../play/find-path.ts'
import { knownPatches, knownSites } from '../../play/surroundings.ts'
import { Button } from '../../ui/button.tsx'
import { PixelArt } from '../../ui/pixel-art.tsx'
import { PIN } from './landmarks.ts'
import { paintArea } from './paint-area.ts'
import { useSize } from './use-size.ts'

const SITES_LISTED = 60
const ALL_EXPLORED = 'You have explored all that you can reach.'
/** Room about the picture for its frame and the pin, in CSS pixels. */
const BORDER = 12

function AreaPicture({
  area,
  you,
  aimed,
}: {
  area: AreaView
  you: Cell
  aimed?: Cell
}): JSX.Element {
  const frame = useRef<HTMLDivElement>(null)
  const { width, height } = useSize(frame)
  const room = Math.min((width - BORDER) / area.width, (height - BORDER) / area.height)
  const zoom = room < 1 ? room : Math.max(1, Math.min(4, Math.floor(room / 5)))
  const side = Math.max(1, Math.min(24, Math.floor(room / zoom)))
  const paint = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      if (canvas) paintArea(area, side).showOn(canvas)
    },
    [area, side],
  )
  const at = ({ x, y }: Cell): Record<string, string> => ({
    left: `${Math.round((x + 0.5) * side * zoom)}px`,
    top: `${Math.round((y + 0.5) * side * zoom)}px`,
  })
  return (
    <div class="area-frame" ref={frame} role="img" aria-label={`The explored part of ${area.name}`}>
      {room > 0 && (
        <div class="area-picture" style={{ width: `${area.width * side * zoom}px` }}>
          <canvas key={side} ref={paint} width={area.width * side} height={area.height * side} />
          {aimed && <span class="place-stop aimed" style={at(aimed)} />}
          <span class="place-mark pin" style={at(you)}>
            <PixelArt picture={PIN} />
          </span>
        </div>
      )}
    </div>
  )
}

interface NearbyProps {
  area: AreaView
  you: Cell
  onWalk(isGoal: (cell: Cell) => boolean, refusal?: string): void
  children?: ComponentChildren
}

/** What has been explored, and a way to walk to anything found that needs no eyes. */
export function Nearby({ area, you, onWalk, children }: NearbyProps): JSX.Element {
  const [aimed, setAimed] = useState<Cell>()
  return (
    <div class="nearby">
      {children}
      <AreaPicture area={area} you={you} aimed={aimed} />
      <div class="panel walks">
        <fieldset>
          <legend>Walk to</legend>
          <Button
            data-first
            onFocus={() => setAimed(undefined)}
            onClick={() => onWalk((cell) => symbolIn(area, cell) === HIDDEN, ALL_EXPLORED)}
          >
            Somewhere unexplored
          </Button>
          {[...knownSites(area, you), ...knownPatches(area, you)]
            .slice(0, SITES_LISTED)
            .map((site) => (
              <Button
                key={`${site.x},${site.y} ${site.label}`}
                onFocus={() => setAimed(site)}
                onPointerEnter={() => setAimed(site)}
                onClick={() => onWalk(({ x, y }) => x === site.x && y === site.y)}
              >
                <bdi>{site.label}</bdi> <small>{bearing(you, site)}</small>
              </Button>
            ))}
        </fieldset>
      </div>
    </div>
  )
}
