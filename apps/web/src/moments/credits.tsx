import type { TrainerView } from '@tallgrass/overworld'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { audio, stage } from '../media.ts'
import { GILDED, GRASSY } from '../stage/lettering.ts'
import { inks, NO_INK, shaded } from '../stage/pixels.ts'
import { createSurface, type Surface } from '../stage/surface.ts'
import { drawGrass, SWAYS } from '../stage/title/grass.ts'
import { drawHills, drawMountains } from '../stage/title/land.ts'
import { drawSky } from '../stage/title/sky.ts'
import { Logo } from '../ui/logo.tsx'
import { type Act, between, type Frame } from './act.ts'
import { Creature, Person } from './cast.tsx'
import { box } from './light.ts'

/** The shares of the roll at which the title starts to move, and `The End` comes to rest. */
const HOLD = { until: 0.14, from: 0.84 }
const NIGHTFALL = '#6064b0'
/** The moon, the stars, the glints on the lake and the windows still shine. */
const LIGHTS = new Set(inks('#fffdf5 #c8d4fc #fff8d8 #ffe068'))
const EACH_MS = 3000

/** A name takes a glance, and a sentence as long as it takes to read. */
function readingMs(line: string): number {
  return Math.max(900, line.length * 55)
}

/** With reduced motion the roll turns a screen at a time. */
function rolled(share: number, roll: HTMLElement): number {
  const length = roll.scrollHeight - roll.clientHeight
  if (!stage.timeline.reducedMotion) return between(share, HOLD.until, HOLD.from) * length
  const pages = Math.ceil(length / (roll.clientHeight * 0.8))
  return (Math.min(pages, Math.floor(share * (pages + 1))) / pages) * length
}

interface RollProps {
  title: string
  lines: readonly string[]
}

function Roll({ title, lines, share }: RollProps & { share: number }): JSX.Element {
  const roll = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = roll.current as HTMLElement
    element.scrollTop = Math.round(rolled(share, element))
  })
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within a keyboard's reach
    <div class="roll" ref={roll} tabIndex={0}>
      <h2>
        <Logo text={title} finish={GRASSY} />
      </h2>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <footer>
        <Logo text="The End" finish={GILDED} />
      </footer>
    </div>
  )
}

/** The title's landscape, by night. */
function drawNight({ width, height }: Frame): HTMLCanvasElement {
  const sun = Math.round(width * (height > width ? 0.45 : 0.3))
  const vista = { width, height, horizon: height - 72, ground: height - 8, sun }
  const surface = createSurface(width, height)
  for (const draw of [drawSky, drawMountains, drawHills]) surface.drawImage(draw(vista), 0, 0)
  const day = new Int32Array(surface.getImageData(0, 0, width, height).data.buffer)
  const lights = shaded(width, height, (x, y) =>
    LIGHTS.has(day[y * width + x]) ? day[y * width + x] : NO_INK,
  )
  surface.globalCompositeOperation = 'multiply'
  box(surface, NIGHTFALL, 0, 0, width, height)
  surface.globalCompositeOperation = 'source-over'
  surface.drawImage(lights, 0, 0)
  return surface.canvas
}

/** `tune` is undefined for silence. */
export function credits(roll: RollProps, trainer: TrainerView, tune: string | undefined): Act {
  const ms = roll.lines.reduce((sum, line) => sum + readingMs(line), 11_000)
  const team = trainer.party.filter(({ egg }) => !egg)
  const grass = Array.from({ length: SWAYS }, (_, sway) => drawGrass('shaded', sway))
  let night: HTMLCanvasElement | undefined

  function paintGrass(surface: Surface, { width, height }: Frame): void {
    const { reducedMotion, elapsed } = stage.timeline
    const blades = grass[reducedMotion ? 0 : Math.floor(elapsed / 220) % SWAYS]
    for (let x = 0; x < width; x += blades.width) surface.drawImage(blades, x, height - 34)
  }

  return {
    id: 'credits',
    label: 'Credits',
    ms,
    leastMs: 3000,
    cues: [[0, () => audio.music(tune)]],
    paintBehind(surface, frame) {
      if (night?.width !== frame.width || night.height !== frame.height) night = drawNight(frame)
      surface.drawImage(night, 0, 0)
    },
    paintInFront: paintGrass,
    cast({ t, width, height }) {
      // Each of the team takes a turn beside the trainer, in real time.
      const turn = Math.floor(t / stage.timeline.speed / EACH_MS) % team.length
      const x = height > width ? width * 0.3 : width * 0.09
      return (
        <>
          <Roll {...roll} share={t / ms} />
          {team.map((pokemon, index) => (
            <Creature
              key={pokemon.key}
              pokemon={pokemon}
              x={x + 50}
              y={height - 8}
              look={index === turn ? 'plain' : 'unseen'}
            />
          ))}
          <Person sprite={trainer.sprite} x={x} y={height - 6} />
        </>
      )
    },
  }
}
