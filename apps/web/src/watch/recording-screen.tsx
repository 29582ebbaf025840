import { titleOf } from '@tallgrass/battle/recording'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { App } from '../app.ts'
import { stage } from '../media.ts'
import { settings } from '../storage/settings.ts'
import type { RecordingSession } from './recording-session.ts'
import { Control, SpeedControl, WatchFrame } from './watch-frame.tsx'

function progressOf({ battle, turn, hasEnded }: RecordingSession): string {
  if (hasEnded) return battle.outcome ? 'The battle is over.' : 'The recording stops here.'
  return turn.value === 0 ? titleOf(battle) : `Turn ${turn.value} of ${battle.turns.at(-1)?.number}`
}

export function RecordingScreen({
  app,
  session,
}: {
  app: App
  session: RecordingSession
}): JSX.Element {
  const [speed, setSpeed] = useState(1)
  const { hasEnded, battle, turn } = session
  const isPaused = session.mode.value === 'paused'
  const usual = settings.value.speed
  // A pause stops the clock, so it holds in the middle of a move too.
  useLayoutEffect(() => {
    stage.timeline.speed = isPaused ? 0 : usual * speed
    return () => {
      stage.timeline.speed = usual
    }
  }, [isPaused, usual, speed])
  return (
    <WatchFrame
      app={app}
      presenter={session.presenter}
      label="Recording"
      progress={progressOf(session)}
      share={hasEnded ? 1 : turn.value / ((battle.turns.at(-1)?.number ?? 0) + 1)}
    >
      <Control label="Restart" sign="start" onClick={() => session.restart()} />
      <Control label="Back" sign="back" onClick={() => session.back()} />
      <Control
        label={isPaused ? 'Play' : 'Pause'}
        sign={isPaused ? 'play' : 'pause'}
        onClick={() => (isPaused ? session.play() : session.pause())}
      />
      <Control label="Next turn" sign="step" isSpent={hasEnded} onClick={() => session.next()} />
      <Control
        label="To the end"
        sign="end"
        isSpent={hasEnded}
        onClick={() => session.skipToEnd()}
      />
      <SpeedControl speed={speed} onChange={setSpeed} />
    </WatchFrame>
  )
}
