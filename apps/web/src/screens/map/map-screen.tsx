import { signal } from '@preact/signals'
import type { Cell } from '@tallgrass/areas'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { App } from '../../app.ts'
import { Button } from '../../ui/button.tsx'
import { PixelArt } from '../../ui/pixel-art.tsx'
import { Dialog, useFirstFocus } from '../../ui/widgets.tsx'
import { landOf } from './land.ts'
import { FLAG } from './landmarks.ts'
import { Nearby } from './nearby.tsx'
import { RegionMap } from './region-map.tsx'

const WHOLE_AREA = { x: 0, y: 0, width: 512, height: 512 }

/** It outlasts the dialog, for a player who gets about by Walk to. */
const prefersNearby = signal(false)

/** Two maps: the region, if the game has one, and the area that the trainer is in. */
export function MapScreen({ app }: { app: App }): JSX.Element | null {
  const { session } = app
  const view = useMemo(() => session?.game.view(WHOLE_AREA), [session])
  const land = useMemo(() => landOf(view?.journal), [view])
  const showsRegion = land && !prefersNearby.value
  const page = useFirstFocus<HTMLDivElement>(showsRegion)
  if (!session || !view?.area) return null
  const { area, trainer, journal } = view

  function walk(isGoal: (cell: Cell) => boolean, refusal = 'You know of no way there.'): void {
    app.openDialog(undefined)
    if (!session?.walkTo(area, isGoal))
      session?.presenter.transcript.add({ text: refusal, warning: true })
  }

  function turnPage(): void {
    prefersNearby.value = !prefersNearby.value
  }

  const goal = journal?.goal && (
    <p class="panel map-goal" data-keep-clear>
      <PixelArt picture={FLAG} />
      <bdi>{journal.goal}</bdi>
    </p>
  )
  return (
    <Dialog
      title={area.name}
      class="map-dialog"
      tools={land && <Button onClick={turnPage}>{showsRegion ? 'Nearby' : 'Region'}</Button>}
      onClose={() => app.openDialog(undefined)}
    >
      <div class="map-page" ref={page}>
        {showsRegion && journal ? (
          <RegionMap
            land={land}
            journal={journal}
            onPick={({ place }) => place.id === journal.here && turnPage()}
          >
            {goal}
          </RegionMap>
        ) : (
          <Nearby area={area} you={trainer} onWalk={walk}>
            {goal}
          </Nearby>
        )}
      </div>
    </Dialog>
  )
}
