import { type Cell, isIndoors } from '@tallgrass/areas'
import { PALETTE } from '@tallgrass/art'
import { type AreaView, bearing, HIDDEN, type PlaceView } from '@tallgrass/overworld'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { App } from '../app.ts'
import { symbolIn } from '../play/find-path.ts'
import { knownSites } from '../play/surroundings.ts'
import { Button } from './button.tsx'
import { Dialog } from './widgets.tsx'

/** The palette colour of each terrain symbol. */
const INK: Readonly<Record<string, string>> = {
  '.': 'G',
  ':': 'P',
  '"': 'l',
  '*': 'H',
  ',': 'p',
  _: 'w',
  '=': 'O',
  '~': 'a',
  o: 'e',
  '%': 'm',
  '+': 'o',
  T: 'n',
  '#': 'u',
  X: 'x',
  v: 'q',
  '<': 'q',
  '>': 'q',
  '^': 'q',
  '-': 'A',
  ';': 'O',
  '&': 'r',
  '|': 'o',
  [HIDDEN]: 'f',
}
const CAVE_INK: Readonly<Record<string, string>> = { ...INK, '.': 'q' }
const PLACES_LISTED = 60

function paint(canvas: HTMLCanvasElement | null, area: AreaView): void {
  const context = canvas?.getContext('2d')
  if (!context) return
  const ink = isIndoors(area.theme) ? CAVE_INK : INK
  area.terrain.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      context.fillStyle = PALETTE[ink[row[x]] ?? 'G']
      context.fillRect(x, y, 1, 1)
    }
  })
  context.fillStyle = PALETTE.Y
  for (const { x, y, type } of area.things) if (type) context.fillRect(x, y, 1, 1)
}

function WorldMap({ places, here }: { places: readonly PlaceView[]; here: string }): JSX.Element {
  const byId = new Map(places.map((place) => [place.id, place]))
  const [left, right] = [Math.min, Math.max].map((most) => most(...places.map(({ x }) => x)))
  const [top, bottom] = [Math.min, Math.max].map((most) => most(...places.map(({ y }) => y)))
  const at = ({ x, y }: Cell): Cell => ({ x: (x - left) * 96 + 56, y: (y - top) * 48 + 16 })
  const size = { width: (right - left) * 96 + 112, height: (bottom - top) * 48 + 48 }
  return (
    <svg
      class="world-map"
      role="img"
      aria-label={`Places visited: ${places.map(({ name }) => name).join(', ')}`}
      viewBox={`0 0 ${size.width} ${size.height}`}
    >
      {places.flatMap((place) =>
        place.links
          .flatMap((id) => byId.get(id) ?? [])
          .map((other) => (
            <line
              key={`${place.id} ${other.id}`}
              x1={at(place).x}
              y1={at(place).y}
              x2={at(other).x}
              y2={at(other).y}
            />
          )),
      )}
      {places.map((place) => (
        <g
          key={place.id}
          class={place.id === here ? 'here' : place.theme}
          transform={`translate(${at(place).x} ${at(place).y})`}
        >
          <rect
            x={-6}
            y={-6}
            width={12}
            height={12}
            transform={place.id === here ? 'rotate(45)' : undefined}
          />
          <text y={20}>{place.name}</text>
        </g>
      ))}
    </svg>
  )
}

/** What has been explored, and a way to walk to anything found that needs no eyes. */
export function MapDialog({ app }: { app: App }): JSX.Element | null {
  const { session } = app
  const view = useMemo(() => session?.game.view({ x: 0, y: 0, width: 512, height: 512 }), [session])
  if (!session || !view?.area) return null
  const { area, trainer, journal } = view
  function walk(isGoal: (cell: Cell) => boolean): void {
    app.openDialog(undefined)
    if (!session?.walkTo(area, isGoal))
      session?.presenter.transcript.add({ text: 'You know of no way there.', warning: true })
  }
  const marker = {
    left: `${((trainer.x + 0.5) / area.width) * 100}%`,
    top: `${((trainer.y + 0.5) / area.height) * 100}%`,
  }
  return (
    <Dialog title={area.name} class="wide" onClose={() => app.openDialog(undefined)}>
      {journal && <p class="goal">{journal.goal}</p>}
      <div class="map-columns">
        <div
          class="area-map"
          style={{ '--ratio': area.width / area.height }}
          role="img"
          aria-label={`The explored part of ${area.name}`}
        >
          <canvas width={area.width} height={area.height} ref={(canvas) => paint(canvas, area)} />
          <span class="you" style={marker} />
        </div>
        {journal && journal.places.length > 1 && (
          <WorldMap places={journal.places} here={area.id} />
        )}
      </div>
      <fieldset class="places">
        <legend>Walk to</legend>
        <Button onClick={() => walk((cell) => symbolIn(area, cell) === HIDDEN)}>
          Somewhere unexplored
        </Button>
        {knownSites(area, trainer)
          .slice(0, PLACES_LISTED)
          .map((site) => (
            <Button key={site.key} onClick={() => walk(({ x, y }) => x === site.x && y === site.y)}>
              {site.label} <small>{bearing(trainer, site)}</small>
            </Button>
          ))}
      </fieldset>
    </Dialog>
  )
}
