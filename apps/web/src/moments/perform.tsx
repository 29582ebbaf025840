import { signal } from '@preact/signals'
import { stage } from '../media.ts'
import type { Presenter } from '../play/presenter.ts'
import { type Act, playhead } from './act.ts'
import { Theatre } from './theatre.tsx'

/** So that one act after another is no flicker at the highest speed. */
const LEAST_MS = 400

/** Plays an act to its end, or until it is skipped. */
export async function perform(presenter: Presenter, act: Act): Promise<void> {
  const { timeline } = stage
  if (timeline.skipping) return
  const { overlay } = presenter.moments
  const time = signal(0)
  let cues = act.cues
  const ms = Math.max(act.ms, (act.leastMs ?? LEAST_MS) * timeline.speed)
  overlay.value = (
    <Theatre key={act.id} act={act} time={time} onSkip={() => presenter.skip(false)} />
  )
  await timeline.animate(ms, (share) => {
    if (timeline.skipping) return
    const t = share * act.ms
    time.value = playhead(act, t, timeline)
    for (const [at, sound] of cues) if (at <= t) sound()
    cues = cues.filter(([at]) => at > t)
  })
  overlay.value = undefined
}
