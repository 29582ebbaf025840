import { emit, flagOf, say, setFlag, store, type World } from '@tallgrass/engine'
import { type ElementName, trainerOf } from '@tallgrass/pokemon'
import { Journey } from '../../journey/journey.ts'

declare module '@tallgrass/engine' {
  interface EventKinds {
    badgeEarned: { name: string }
  }
  interface PromptOptions {
    /** On a leader's challenge: the type whose colour the leader's entrance has. */
    readonly gymType?: ElementName
  }
}

/** Whether the trainer has been given the badge of this name. */
export function hasBadge(world: World, name: string): boolean {
  return flagOf(world, `badge:${name}`) === true
}

/** Gives a badge, once. `badgesOf` counts it. */
export function giveBadge(world: World, name: string): void {
  if (hasBadge(world, name)) return
  setFlag(world, `badge:${name}`)
  store(world, Journey).badges[trainerOf(world)]++
  emit(world, { type: 'badgeEarned', name })
  emit(world, { type: 'sounded', sound: 'badge' })
  say(world, `The ${name} is yours!`)
}
