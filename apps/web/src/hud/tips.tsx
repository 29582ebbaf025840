import type { JSX } from 'preact'
import { keyName } from '../input/keys.ts'
import type { PlaySession } from '../play/play-session.ts'
import { READING_MS_A_CHARACTER } from '../play/transcript.ts'
import { settings } from '../storage/settings.ts'
import { useFresh } from './use-fresh.ts'

const GOAL_MS = 4000

function FirstKeys(): JSX.Element {
  const { keys } = settings.value
  const walk = (['north', 'west', 'south', 'east'] as const)
    .map((control) => keyName(keys[control][0]))
    .join(' ')
    .replace('Up Left Down Right', 'Arrows')
  const rows = [
    [walk, 'or a click to walk and talk'],
    [keyName(keys.confirm[0]), 'to skip'],
    [keyName(keys.back[0]), 'for the menu'],
  ]
  return (
    <section class="chip first-keys" aria-label="Controls" data-covers>
      {rows.map(([key, use]) => (
        <span key={use}>
          <kbd>{key}</kbd> {use}
        </span>
      ))}
    </section>
  )
}

/** The goal whenever it has changed, once nobody is speaking; and the keys until the first step. */
export function Tips({ session }: { session: PlaySession }): JSX.Element | null {
  const { view, prompt, transcript, moments } = session.presenter
  const goal = view.value.journal?.goal ?? ''
  const isOnMap = prompt.value?.kind === 'map'
  const isQuiet = isOnMap && transcript.shownLength === 0 && !moments.banner.value
  const isNew = useFresh(goal, GOAL_MS + goal.length * READING_MS_A_CHARACTER, isQuiet)
  const showsGoal = goal && isNew && isQuiet
  const showsKeys = isOnMap && !session.hasWalked.value
  if (!showsGoal && !showsKeys) return null
  return (
    <div class="tips">
      {showsGoal && (
        <p class="chip goal" aria-hidden="true" data-covers>
          <span class="tag">Next</span>
          {goal}
        </p>
      )}
      {showsKeys && <FirstKeys />}
    </div>
  )
}
