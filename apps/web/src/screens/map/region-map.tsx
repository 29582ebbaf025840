import { type Cell, DIRECTIONS } from '@tallgrass/areas'
import type { Choice } from '@tallgrass/engine'
import type { Journal } from '@tallgrass/overworld'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { onSteer } from '../../input/focus.ts'
import { Button } from '../../ui/button.tsx'
import { PixelArt } from '../../ui/pixel-art.tsx'
import { ZOOMS } from './camera.ts'
import { labelsOf } from './labels.ts'
import { knownSpots, type Land, type Spot, spotTowards } from './land.ts'
import { LandTiles } from './land-tiles.tsx'
import { FLAG, PIN } from './landmarks.ts'
import { factsOf, Legend, nameOf, PlaceCard } from './place-card.tsx'
import { useCamera } from './use-camera.ts'
import './map.css'

interface RegionProps {
  land: Land
  journal: Journal
  /** The choice that goes to each place. If given, the cursor keeps to those places. */
  choices?: ReadonlyMap<Spot, Choice>
  /** The place under the cursor was pressed. */
  onPick(spot: Spot): void
  /** Above the place's card. */
  children?: ComponentChildren
}

/** The drawn region, with a cursor that steps from place to place. */
export function RegionMap({ land, journal, choices, onPick, children }: RegionProps): JSX.Element {
  const known = useMemo(() => knownSpots(land), [land])
  const stops = choices ? [...choices.keys()] : known
  const here = known.find(({ place }) => place.id === journal.here)
  const goal = known.find(({ place }) => place.id === journal.goalPlace)
  const [cursorId, setCursorId] = useState(journal.here)
  const cursor = stops.find(({ place }) => place.id === cursorId) ?? stops[0]
  const [showsLegend, setShowsLegend] = useState(false)
  const view = useRef<HTMLDivElement>(null)
  const { camera, zoomBy, show } = useCamera(view, land.bounds, cursor, goal)
  /** A first press on a place only shows its card. */
  const wasAimed = useRef(true)

  useLayoutEffect(() => {
    const element = view.current as HTMLElement
    return onSteer(element, (direction) => {
      const next = spotTowards(stops, cursor, DIRECTIONS[direction])
      if (next)
        element.querySelectorAll('button')[stops.indexOf(next)].focus({ preventScroll: true })
      return next !== undefined
    })
  })

  const labels = useMemo(() => {
    const rank = (spot: Spot): number =>
      [goal, here, cursor].lastIndexOf(spot) * 4 + (spot.place.services?.length ?? 0)
    const em = Math.max(14, 0.7 * Number.parseFloat(getComputedStyle(document.body).fontSize))
    return labelsOf(
      known.toSorted((a, b) => rank(b) - rank(a)),
      camera.zoom,
      em,
    )
  }, [known, cursor, here, goal, camera.zoom])

  function at(point: Cell): { left: string; top: string } {
    const { x, y } = camera.toSheet(point)
    return { left: `${x}px`, top: `${y}px` }
  }

  function noteOn(spot: Spot): string {
    const choice = choices?.get(spot)
    return choice?.disabled ?? choice?.hint ?? factsOf(spot, { here, goal })
  }

  const { extent, zoom } = camera
  const sheet = { width: `${extent.width * zoom}px`, height: `${extent.height * zoom}px` }
  return (
    <div class={`region ${showsLegend ? 'with-legend' : ''}`}>
      {children}
      <div class="region-view" ref={view}>
        <fieldset
          class="region-sheet"
          aria-label="Region map"
          style={{ ...sheet, '--map-pixel': `${zoom}px` }}
        >
          {camera.size.width > 0 && <LandTiles land={land} camera={camera} />}
          {labels.map(({ spot, lines, ...point }) => (
            <bdi
              key={spot.place.id}
              class={`place-name ${spot === cursor ? 'aimed' : ''}`}
              style={at(point)}
              aria-hidden="true"
            >
              {lines.join('\n')}
            </bdi>
          ))}
          {stops.map((spot) => (
            <button
              key={spot.place.id}
              type="button"
              class={`place-stop ${spot === cursor ? 'aimed' : ''}`}
              style={at(spot)}
              tabIndex={spot === cursor ? 0 : -1}
              aria-label={choices?.get(spot)?.label ?? nameOf(spot)}
              aria-description={noteOn(spot)}
              aria-disabled={choices?.get(spot)?.disabled ? true : undefined}
              data-choice={choices?.get(spot)?.id}
              data-first={spot === cursor || undefined}
              data-off-cursor={spot !== cursor || undefined}
              onPointerDown={() => {
                wasAimed.current = spot === cursor
              }}
              onMouseDown={(event) => event.preventDefault()}
              onFocus={() => {
                setCursorId(spot.place.id)
                show(spot)
              }}
              onClick={({ currentTarget, detail }) => {
                currentTarget.focus({ preventScroll: true })
                if (detail === 0 || wasAimed.current) onPick(spot)
              }}
            />
          ))}
          {goal && (
            <span class="place-mark flag" style={at(goal)}>
              <PixelArt picture={FLAG} />
            </span>
          )}
          {here && (
            <span class="place-mark pin" style={at(here)}>
              <PixelArt picture={PIN} />
            </span>
          )}
        </fieldset>
      </div>
      <PlaceCard spot={cursor} note={noteOn(cursor)} />
      <Legend spots={known} marks={{ here, goal }} />
      <div class="region-tools">
        <Button
          class="zoom"
          aria-label="Zoom out"
          aria-disabled={zoom === ZOOMS.least}
          onClick={() => zoomBy(-1)}
        />
        <Button
          class="zoom in"
          aria-label="Zoom in"
          aria-disabled={zoom === ZOOMS.most}
          onClick={() => zoomBy(1)}
        />
        <Button
          class="legend-toggle"
          aria-pressed={showsLegend}
          onClick={() => setShowsLegend(!showsLegend)}
        >
          Legend
        </Button>
      </div>
    </div>
  )
}
