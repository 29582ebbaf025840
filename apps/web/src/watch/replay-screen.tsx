import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { App } from '../app.ts'
import { stage } from '../media.ts'
import { settings } from '../storage/settings.ts'
import type { ReplaySession } from './replay-session.ts'
import { Control, SpeedControl, WatchFrame } from './watch-frame.tsx'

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
  const hasEnded = position.value === total
  return (
    <WatchFrame
      app={app}
      presenter={session.presenter}
      label="Replay"
      progress={hasEnded ? 'The replay has ended.' : `Command ${position.value} of ${total}`}
      share={hasEnded ? 1 : position.value / total}
    >
      <Control label="Restart" sign="start" onClick={() => app.watch(playback.replay)} />
      <Control
        label={playing.value ? 'Pause' : 'Play'}
        sign={playing.value ? 'pause' : 'play'}
        onClick={() => (playing.value ? session.pause() : session.play())}
      />
      <Control label="Step" sign="step" onClick={() => session.step()} />
      <SpeedControl speed={speed} onChange={setSpeed} />
    </WatchFrame>
  )
}
