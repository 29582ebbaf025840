// Which moments have a listener, as bits, so that a moment that has none costs one test.
import type { Effect } from '../define/effect.ts'
import type { Fighter } from '../state/fighter.ts'
import type { Hook } from './hook.ts'
import { MOMENT_WORDS, type Moment } from './moments.ts'

/** The moments about a Pokémon that anything listens to. */
const HEARD = 0
/** Those that its own effects listen to. */
const OWN = MOMENT_WORDS
/** The moments about any Pokémon that its effects listen to. */
const REACHING = 2 * MOMENT_WORDS
/** The moments about it that may have more than one listener. */
const CROWDED = 3 * MOMENT_WORDS
/** Those that two of its own effects listen to. */
const TWICE = 4 * MOMENT_WORDS

/** One Pokémon's sets of bits, which begin at the places above. */
export type Hearing = Int32Array

export function newHearing(): Hearing {
  return new Int32Array(5 * MOMENT_WORDS)
}

/** The listener of a moment that is heard, if it is sure to be the only one. */
export function soleHook(subject: Fighter, { id, word, bit }: Moment): Hook | undefined {
  return (subject.hearing[CROWDED + word] & bit) === 0 ? subject.lastHooks[id] : undefined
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

export function hear({ hearing, lastHooks }: Fighter, effect: Effect): void {
  for (let hook = effect.firstHook; hook !== undefined; hook = hook.next) {
    const { word, bit } = hook
    if (word < REACHING) hearing[word + TWICE - OWN] |= hearing[word] & bit
    hearing[word] |= bit
    lastHooks[hook.moment] = hook
  }
}

/** Once both have heard all their effects. */
export function hearEachOther(near: Hearing, far: Hearing): void {
  for (let word = 0; word < MOMENT_WORDS; word++) {
    const reaching = near[REACHING + word] | far[REACHING + word]
    near[HEARD + word] = near[OWN + word] | reaching
    far[HEARD + word] = far[OWN + word] | reaching
    near[CROWDED + word] = near[TWICE + word] | reaching
    far[CROWDED + word] = far[TWICE + word] | reaching
  }
}
