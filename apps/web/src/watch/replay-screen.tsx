import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { App } from '../app.ts'
import { stage } from '../media.ts'
import { settings } from '../storage/settings.ts'
import { Button } from '../ui/button.tsx'
import { GameFrame } from '../ui/game-frame.tsx'
import { Options, useFirstFocus } from '../ui/widgets.tsx'
import type { ReplaySession } from './replay-session.ts'

const SPEEDS = { '1x': 1, '2x': 2, '4x': 4, '16x': 16 }

export function ReplayScreen({ app, session }: { app: App; session: ReplaySession }): JSX.Element {
  const { playback, playing, position } = session
  const [speed, setSpeed] = useState(1)
  useEffect(() => {
    stage.timeline.speed = settings.value.speed * speed
    return () => {
      stage.timeline.speed = settings.value.speed
    }
  }, [speed])
  const total = playback.replay.commands.length
  const bar = (
    <section
      class="panel choices replay-bar"
      aria-label="Replay"
      ref={useFirstFocus<HTMLElement>()}
    >
      <p>
        {position.value === total
          ? 'The replay has ended.'
          : `Command ${position.value} of ${total}`}
      </p>
      <div class="row">
        <Button onClick={() => (playing.value ? session.pause() : session.play())}>
          {playing.value ? 'Pause' : 'Play'}
        </Button>
        <Button onClick={() => session.step()}>Step</Button>
        <Button onClick={() => app.goTo({ name: 'title' })}>Exit</Button>
      </div>
      <Options label="Speed" options={SPEEDS} value={speed} onChange={setSpeed} />
    </section>
  )
  return <GameFrame presenter={session.presenter} choices={bar} />
}
