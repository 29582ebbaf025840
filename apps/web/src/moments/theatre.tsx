import type { ReadonlySignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { stage } from '../media.ts'
import type { Surface } from '../stage/surface.ts'
import { type Act, between, type Frame, isStill } from './act.ts'

/** The least that the theatre shows. It is much closer than the stage, so that one figure fills it. */
const LANDSCAPE = { width: 280, height: 160 }
const PORTRAIT = { width: 176, height: 256 }
const CURTAIN_MS = 240

function measure(t: number): { frame: Frame; dot: number } {
  const isWide = innerWidth >= innerHeight
  const least = isWide ? LANDSCAPE : PORTRAIT
  const fit = Math.min(innerWidth / least.width, innerHeight / least.height)
  const dot = Math.max(1, Math.floor(fit * devicePixelRatio)) / devicePixelRatio
  const [width, height] = [Math.ceil(innerWidth / dot), Math.ceil(innerHeight / dot)]
  const y = (height >> 1) + (isWide ? 36 : 40)
  return { frame: { t, width, height, x: width >> 1, y }, dot }
}

function Layer({ frame, paint }: { frame: Frame; paint: Act['paintBehind'] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  const { t, width, height } = frame
  useLayoutEffect(() => {
    const surface = canvas.current?.getContext('2d', { willReadFrequently: true }) as Surface
    surface.imageSmoothingEnabled = false
    surface.clearRect(0, 0, width, height)
    paint(surface, frame)
  }, [t, width, height, paint])
  return <canvas ref={canvas} width={width} height={height} />
}

interface TheatreProps {
  act: Act
  time: ReadonlySignal<number>
  onSkip(): void
}

export function Theatre({ act, time, onSkip }: TheatreProps): JSX.Element {
  // Reading the layout has the theatre drawn again when the window changes.
  void stage.layout.value
  const { frame, dot } = measure(time.value)
  const isCut = stage.timeline.reducedMotion || isStill(act, stage.timeline)
  const open = isCut ? 1 : between(Math.min(frame.t, act.ms - frame.t), 0, CURTAIN_MS)
  const style = {
    '--dot': `${dot}px`,
    '--large-zoom': dot,
    '--width': frame.width,
    clipPath: `inset(${Math.round(((1 - open) * frame.height) / 2) * dot}px 0)`,
  }
  return (
    // biome-ignore lint/a11y: Confirm does by keyboard what a click here does
    <section class={`theatre ${act.id}`} aria-label={act.label} style={style} onClick={onSkip}>
      <Layer frame={frame} paint={act.paintBehind} />
      <div class="cast">{act.cast(frame)}</div>
      {act.paintInFront && <Layer frame={frame} paint={act.paintInFront} />}
    </section>
  )
}
