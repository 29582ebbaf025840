import type { Journal } from '@tallgrass/overworld'
import type { ComponentChildren, JSX } from 'preact'
import type { Presenter } from '../play/presenter.ts'
import { Notices } from '../ui/notices.tsx'
import { TrainerStrip } from './trainer-strip.tsx'
import { useFresh } from './use-fresh.ts'

const SIGN_MS = 3500

function newsOf(journal: Journal | undefined): string {
  if (!journal) return ''
  const { badges, goal } = journal
  const earned = badges.filter((badge) => badge.earned).length
  return `${earned} of ${badges.length} badges. ${goal}`
}

interface HeadsUpProps {
  presenter: Presenter
  /** The map's controls. */
  children: ComponentChildren
}

/** What lies along the top of the map. The camera keeps the trainer below it. */
export function HeadsUp({ presenter, children }: HeadsUpProps): JSX.Element {
  const { area, journal } = presenter.view.value
  const { trainer, battle } = presenter.status.value
  const { camera, shade } = presenter.directions.craft.value
  const isNewPlace = useFresh(area?.name, SIGN_MS, !shade)
  return (
    <div class={`hud ${camera || shade ? 'staged' : ''}`}>
      {area && !battle && (
        <>
          <TrainerStrip
            place={area.name}
            trainer={trainer}
            hasPockets={!journal}
            news={newsOf(journal)}
          />
          <p class={`place-sign ${isNewPlace ? '' : 'gone'}`} aria-hidden="true" data-covers>
            <bdi>{area.name}</bdi>
          </p>
          {children}
        </>
      )}
      {!battle && <Notices />}
    </div>
  )
}
