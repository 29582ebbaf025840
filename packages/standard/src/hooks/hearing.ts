// Which moments have a listener, as bits, so that a moment that has none costs one test.
import type { Effect } from '../define/effect.ts'
import { MOMENT_WORDS, type Moment } from './moments.ts'

/** Where each set of bits begins. */
const HEARD = 0
const OWN = MOMENT_WORDS
const REACHING = 2 * MOMENT_WORDS

/**
 * One Pokémon's three sets: the moments about it that anything listens to, those that its own
 * effects listen to, and those about any Pokémon that its effects listen to.
 */
export type Hearing = Int32Array

export function newHearing(): Hearing {
  return new Int32Array(3 * MOMENT_WORDS)
}

export function hearsOwn(hearing: Hearing, { word, bit }: Moment): boolean {
  return (hearing[OWN + word] & bit) !== 0
}

export function reachesOut(hearing: Hearing, { word, bit }: Moment): boolean {
  return (hearing[REACHING + word] & bit) !== 0
}

/** The index of the word that holds a hook's bit. */
export function wordFor({ word, own }: Moment, index: number): number {
  return (index === own ? OWN : REACHING) + word
}

/** No bits are kept for a Pokémon on the bench, so every moment about it looks for listeners. */
export function hearAll(hearing: Hearing): void {
  for (let at = 0; at < hearing.length; at++) hearing[at] = -1
}

export function hearNothing(hearing: Hearing): void {
  for (let at = OWN; at < hearing.length; at++) hearing[at] = 0
}

export function hear(hearing: Hearing, effect: Effect): void {
  for (let hook = effect.firstHook; hook !== undefined; hook = hook.next) {
    hearing[hook.word] |= hook.bit
  }
}

/** Once both have heard all their effects. */
export function hearEachOther(near: Hearing, far: Hearing): void {
  for (let word = 0; word < MOMENT_WORDS; word++) {
    const reaching = near[REACHING + word] | far[REACHING + word]
    near[HEARD + word] = near[OWN + word] | reaching
    far[HEARD + word] = far[OWN + word] | reaching
  }
}
