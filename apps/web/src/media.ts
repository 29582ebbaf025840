import { effect } from '@preact/signals'
import { createAudio } from './audio/index.ts'
import { Stage } from './stage/stage.ts'
import { isMotionReduced, settings } from './storage/settings.ts'

/** The page has one stage and one sound system, whichever game is showing. */
export const stage = new Stage()
export const audio = createAudio()

effect(() => {
  const { music, effects, muted, speed } = settings.value
  const reducedMotion = isMotionReduced.value
  audio.setVolumes({ music, effects, muted })
  Object.assign(stage.timeline, { speed, reducedMotion })
  document.documentElement.style.setProperty('--speed', String(speed))
  document.documentElement.classList.toggle('reduced-motion', reducedMotion)
})
