import type { Cell } from '@tallgrass/areas'
import { Easing } from '@tweenjs/tween.js'
import type { Figure, Side } from '../scene.ts'
import type { Battlefield } from './battlefield.ts'
import type { FigureSprite } from './figure-sprite.ts'

const BALL_RADIUS = 9
const DOLL_DROP = 110

function handOf({ platforms }: Battlefield, side: Side): Cell {
  const { trainer, forward } = platforms[side]
  return { x: trainer.footing.x + forward * 24, y: trainer.footing.y - (side === 0 ? 68 : 36) }
}

async function emerge({ effects, timeline }: Battlefield, target: FigureSprite): Promise<void> {
  const { pose } = target
  const ease = timeline.reducedMotion ? Easing.Cubic.Out : Easing.Back.Out
  pose.hidden = false
  pose.y = 0
  await effects.play({ picture: effects.art?.AURAS.smoke, ms: 300, target }, (progress) => {
    pose.size = ease(progress)
  })
}

/** Shrinks a Pokémon towards a ball that is `lift` pixels above the ground. */
function withdraw({ effects }: Battlefield, target: FigureSprite, lift: number): Promise<void> {
  return effects.play({ picture: effects.art?.AURAS.recall, ms: 240, target }, (progress) => {
    target.pose.size = 1 - progress
    target.pose.y = -lift * progress
  })
}

async function pitch(battlefield: Battlefield, item: string, target: Cell): Promise<void> {
  battlefield.setThrowing(true)
  await battlefield.missile.throw(item, handOf(battlefield, 0), target, 420, 48)
  battlefield.setThrowing(false)
}

export async function sendOut(
  battlefield: Battlefield,
  side: Side,
  figure: Figure,
  wild: boolean,
): Promise<void> {
  const platform = battlefield.platforms[side]
  const { pokemon, trainer } = platform
  battlefield.missile.hide()
  const ready = platform.summon(figure)
  if (wild) {
    await Promise.all([ready, platform.slideOut(trainer)])
    await platform.slideIn(pokemon)
    return
  }
  const landing = { x: pokemon.footing.x, y: pokemon.footing.y - BALL_RADIUS }
  battlefield.setThrowing(side === 0)
  await Promise.all([
    ready,
    battlefield.missile.throw('poke-ball', handOf(battlefield, side), landing, 320, 36),
    platform.slideOut(trainer),
  ])
  battlefield.setThrowing(false)
  battlefield.missile.hide()
  await emerge(battlefield, pokemon)
}

export async function reshape(battlefield: Battlefield, side: Side, figure: Figure): Promise<void> {
  const platform = battlefield.platforms[side]
  const { effects, timeline } = battlefield
  const target = platform.pokemon
  await platform.summon(figure)
  if (!figure.substitute || timeline.reducedMotion) return emerge(battlefield, target)
  target.pose.hidden = false
  await effects.play({ picture: effects.art?.AURAS.smoke, ms: 480, target }, (progress) => {
    target.pose.y = -DOLL_DROP * (1 - Easing.Bounce.Out(progress))
  })
}

export async function leave(
  battlefield: Battlefield,
  side: Side,
  how: 'flee' | 'recall',
): Promise<void> {
  const platform = battlefield.platforms[side]
  if (how === 'flee') await platform.slideOut(platform.pokemon)
  else if (platform.pokemon.present) await withdraw(battlefield, platform.pokemon, BALL_RADIUS)
  platform.dismiss()
  await platform.fillIn()
}

export async function toss(battlefield: Battlefield, item: string): Promise<void> {
  const { platforms, missile, effects } = battlefield
  const target = platforms[1].fighter
  await pitch(battlefield, item, target.centre)
  missile.hide()
  await effects.play({ picture: effects.art?.AURAS.hit, ms: 160, target, size: 0.6 })
}

export async function throwBall(
  battlefield: Battlefield,
  ball: string,
  shakes: number,
  caught: boolean,
  onShake: () => void,
): Promise<void> {
  const { platforms, missile, effects, timeline } = battlefield
  const { pokemon } = platforms[1]
  const { x, y } = pokemon.footing
  const lift = Math.min(56, pokemon.height)
  const rest = { x, y: y - BALL_RADIUS - 2 }
  await pitch(battlefield, ball, { x, y: y - lift })
  await withdraw(battlefield, pokemon, lift)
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
    platforms[1].dismiss()
    await effects.play({ picture: effects.art?.AURAS.click, ms: 420, target: pokemon })
    return
  }
  missile.hide()
  await emerge(battlefield, pokemon)
}
