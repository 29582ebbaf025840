import { titleOf } from '@tallgrass/battle/recording'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { App } from '../app.ts'
import { stage } from '../media.ts'
import { settings } from '../storage/settings.ts'
import { Button } from '../ui/button.tsx'
import { GameFrame } from '../ui/game-frame.tsx'
import { useFirstFocus } from '../ui/widgets.tsx'
import './recording.css'
import type { RecordingSession } from './recording-session.ts'

const SPEEDS = [1, 2, 4, 16]

function progressOf({ battle, turn, hasEnded }: RecordingSession): string {
  if (hasEnded) return battle.outcome ? 'The battle is over.' : 'The recording stops here.'
  return turn.value === 0 ? titleOf(battle) : `Turn ${turn.value} of ${battle.turns.at(-1)?.number}`
}

function Controls({ session }: { session: RecordingSession }): JSX.Element {
  const [speed, setSpeed] = useState(SPEEDS[0])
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
    <section
      class="choices recording-bar"
      aria-label="Recording"
      ref={useFirstFocus<HTMLElement>()}
    >
      <p>
        <bdi>{progressOf(session)}</bdi>
      </p>
      <Button onClick={() => session.back()}>Back</Button>
      <Button data-first onClick={() => (isPaused ? session.play() : session.pause())}>
        {isPaused ? 'Play' : 'Pause'}
      </Button>
      <Button aria-disabled={session.hasEnded} onClick={() => session.next()}>
        Next turn
      </Button>
      <Button onClick={() => session.restart()}>Restart</Button>
      <Button onClick={() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}>
        Speed {speed}x
      </Button>
      <Button aria-disabled={session.hasEnded} onClick={() => session.skipToEnd()}>
        To the end
      </Button>
    </section>
  )
}

export function RecordingScreen({
  app,
  session,
}: {
  app: App
  session: RecordingSession
}): JSX.Element {
  return (
    <GameFrame
      presenter={session.presenter}
      onStageClick={() => session.presenter.skip(false)}
      choices={<Controls session={session} />}
      corner={<Button onClick={() => app.goTo({ name: 'title' })}>Exit</Button>}
    />
  )
}
