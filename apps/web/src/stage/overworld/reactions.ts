import { PALETTE } from '@tallgrass/art'
import { Container, Sprite } from 'pixi.js'
import type { Actor } from './actor.ts'
import type { MapContext } from './land.ts'

/** Shows sprites above the fog for a while, keeping them over an actor's feet. */
async function overlay(
  context: MapContext,
  actor: Actor,
  sprites: Sprite[],
  ms: number,
  update: (progress: number) => void,
): Promise<void> {
  const group = context.sky.addChild(new Container({ children: sprites }))
  await context.timeline.animate(ms, (progress) => {
    group.visible = !actor.root.destroyed
    if (!group.visible) return
    group.position.copyFrom(actor.root.position)
    update(progress)
  })
  group.destroy({ children: true })
}

export function popBubble(context: MapContext, actor: Actor, emote: string): Promise<void> {
  const bubble = new Sprite({ texture: context.atlas.sheet.texture(`emote/${emote}`), x: -7 })
  return overlay(context, actor, [bubble], 600, (progress) => {
    const hop = Math.sin(Math.min(progress * 4, 1) * Math.PI) * 5
    bubble.y = Math.round(actor.body.y - bubble.height - hop)
  })
}

export function sparkle(context: MapContext, actor: Actor): Promise<void> {
  const texture = context.atlas.sheet.texture('sparkle')
  const sparks = [-12, 5, -6, 1, -10].map((x) => new Sprite({ texture, x }))
  return overlay(context, actor, sparks, 600, (progress) => {
    sparks.forEach((spark, index) => {
      const age = progress * 2 - index / 4
      spark.visible = age > 0 && age < 1
      spark.y = Math.round(-8 - age * 22)
    })
  })
}

export async function flinch({ timeline }: MapContext, { body }: Actor): Promise<void> {
  const endFlash = timeline.flashes.begin()
  await timeline.animate(360, (progress) => {
    if (body.destroyed) return
    body.tint = endFlash && progress < 1 ? PALETTE.R : 0xffffff
    const shake = timeline.reducedMotion ? 0 : Math.sin(progress * Math.PI * 6) * 2
    body.pivot.x = Math.round(shake)
  })
  endFlash?.()
}
