import { strip } from '@tallgrass/art/bitmap'
import type { ComponentChildren, JSX } from 'preact'
import type { App } from '../app.ts'
import type { Presenter } from '../play/presenter.ts'
import { Button } from '../ui/button.tsx'
import { GameFrame } from '../ui/game-frame.tsx'
import { PixelArt } from '../ui/pixel-art.tsx'
import { useFirstFocus } from '../ui/widgets.tsx'
import './watch.css'

const SPEEDS = [1, 2, 4, 16]

const [play, pause, step, end] = strip(`
  ..k...... .kkk.kkk. .k....kk. k...k...k
  ..kk..... .kkk.kkk. .kk...kk. kk..kk..k
  ..kkk.... .kkk.kkk. .kkk..kk. kkk.kkk.k
  ..kkkk... .kkk.kkk. .kkkk.kk. kkkkkkkkk
  ..kkk.... .kkk.kkk. .kkk..kk. kkk.kkk.k
  ..kk..... .kkk.kkk. .kk...kk. kk..kk..k
  ..k...... .kkk.kkk. .k....kk. k...k...k
`)
const SIGNS = { play, pause, step, end, back: step.mirrored(), start: end.mirrored() }

interface ControlProps {
  label: string
  sign: keyof typeof SIGNS
  isSpent?: boolean
  onClick(): unknown
}

export function Control({ label, sign, isSpent, onClick }: ControlProps): JSX.Element {
  return (
    <Button
      aria-label={label}
      aria-disabled={isSpent}
      data-first={sign === 'play' || sign === 'pause' || undefined}
      onClick={onClick}
    >
      <PixelArt picture={SIGNS[sign]} />
      <small>{label}</small>
    </Button>
  )
}

export function SpeedControl({
  speed,
  onChange,
}: {
  speed: number
  onChange(speed: number): void
}): JSX.Element {
  const next = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]
  return (
    <Button aria-label={`Speed ${speed}x`} onClick={() => onChange(next)}>
      <span>{speed}x</span>
      <small>Speed</small>
    </Button>
  )
}

interface WatchProps {
  app: App
  presenter: Presenter
  /** Names the bar. */
  label: string
  progress: string
  /** How much has been shown, from 0 to 1. */
  share: number
  children: ComponentChildren
}

/** A game that is watched. Its controls have a strip of their own, which no scene moves. */
export function WatchFrame({
  app,
  presenter,
  label,
  progress,
  share,
  children,
}: WatchProps): JSX.Element {
  return (
    <div class="watching">
      <div class="watched">
        <GameFrame
          presenter={presenter}
          onStageClick={() => presenter.skip(false)}
          corner={<Button onClick={() => app.goTo({ name: 'title' })}>Exit</Button>}
        />
      </div>
      <section
        class="watch-bar"
        aria-label={label}
        data-keep-clear
        ref={useFirstFocus<HTMLElement>()}
      >
        <p style={{ '--share': share }}>
          <bdi>{progress}</bdi>
        </p>
        {children}
      </section>
    </div>
  )
}
