import type { Cell } from '@tallgrass/areas'
import { Easing } from '@tweenjs/tween.js'
import type { Figure, Side } from '../scene.ts'
import type { Actor } from './actor.ts'
import type { Cast } from './cast.ts'
import { CLICK, GLITTER, SMOKE, SPARKS } from './sprays.ts'

const BALL_RADIUS = 9

function handOf({ corners }: Cast, side: Side): Cell {
  const { trainer, forward } = corners[side]
  return { x: trainer.footing.x + forward * 24, y: trainer.footing.y - (side === 0 ? 68 : 36) }
}

async function emerge({ particles, timeline }: Cast, { pose, centre }: Actor): Promise<void> {
  pose.hidden = false
  pose.y = 0
  const grow = (progress: number): void => {
    pose.size = progress
  }
  await Promise.all([
    timeline.animate(240, grow, timeline.reducedMotion ? Easing.Cubic.Out : Easing.Back.Out),
    particles.emit(SMOKE, 260, centre),
    particles.emit({ ...SPARKS, count: 5 }, 300, centre),
  ])
}

/** Shrinks a Pokémon towards a ball that is `lift` pixels above the ground. */
async function withdraw(
  { particles, timeline }: Cast,
  { pose, footing }: Actor,
  lift: number,
): Promise<void> {
  await Promise.all([
    particles.emit(GLITTER, 240, { x: footing.x, y: footing.y - lift }),
    timeline.animate(240, (progress) => {
      pose.size = 1 - progress
      pose.y = -lift * progress
    }),
  ])
}

async function pitch(cast: Cast, item: string, target: Cell): Promise<void> {
  cast.setThrowing(true)
  await cast.missile.throw(item, handOf(cast, 0), target, 420, 48)
  cast.setThrowing(false)
}

export async function sendOut(
  cast: Cast,
  side: Side,
  figure: Figure,
  wild: boolean,
): Promise<void> {
  const corner = cast.corners[side]
  const { pokemon, trainer } = corner
  cast.missile.hide()
  const ready = corner.summon(figure)
  if (wild) {
    await Promise.all([ready, corner.slideOut(trainer)])
    await corner.slideIn(pokemon)
    return
  }
  const landing = { x: pokemon.footing.x, y: pokemon.footing.y - BALL_RADIUS }
  cast.setThrowing(side === 0)
  await Promise.all([
    ready,
    cast.missile.throw('poke-ball', handOf(cast, side), landing, 320, 36),
    corner.slideOut(trainer),
  ])
  cast.setThrowing(false)
  cast.missile.hide()
  await emerge(cast, pokemon)
}

export async function leave(cast: Cast, side: Side, how: 'flee' | 'recall'): Promise<void> {
  const corner = cast.corners[side]
  if (how === 'flee') await corner.slideOut(corner.pokemon)
  else if (corner.pokemon.present) await withdraw(cast, corner.pokemon, BALL_RADIUS)
  corner.dismiss()
  await corner.fillIn()
}

export async function toss(cast: Cast, item: string): Promise<void> {
  const { centre } = cast.corners[1].fighter
  await pitch(cast, item, centre)
  cast.missile.hide()
  await cast.particles.emit({ ...SPARKS, count: 4 }, 160, centre)
}

export async function throwBall(
  cast: Cast,
  ball: string,
  shakes: number,
  caught: boolean,
  onShake: () => void,
): Promise<void> {
  const { corners, missile, particles, timeline } = cast
  const { pokemon } = corners[1]
  const { x, y } = pokemon.footing
  const lift = Math.min(56, pokemon.height)
  const rest = { x, y: y - BALL_RADIUS - 2 }
  await pitch(cast, ball, { x, y: y - lift })
  await withdraw(cast, pokemon, lift)
  const fall = (progress: number): void =>
    missile.moveTo({ x, y: y - lift + (rest.y - y + lift) * progress })
  await timeline.animate(360, fall, Easing.Bounce.Out)
  for (let shake = 0; shake < shakes; shake++) {
    await timeline.wait(170)
    onShake()
    await timeline.animate(280, (progress) => {
      const lean = Math.sin(progress * Math.PI * 2)
      missile.moveTo({ x: x + lean * (timeline.reducedMotion ? 1 : 4), y: rest.y })
      missile.sprite.rotation = timeline.reducedMotion || progress === 1 ? 0 : lean * 0.5
    })
  }
  await timeline.wait(180)
  if (caught) {
    corners[1].dismiss()
    await particles.emit(CLICK, 420, rest)
    return
  }
  missile.hide()
  await emerge(cast, pokemon)
}
