// The four ways in which the rules consult hooks. Each costs one test if nobody listens.
import { type Effect, Place } from '../define/effect.ts'
import type { Fighter } from '../state/fighter.ts'
import { soleHook } from './hearing.ts'
import type { AnyHook, Hook } from './hook.ts'
import type { HookName, Hooks } from './hooks.ts'
import type { Moment } from './moments.ts'

type Arg<Name extends HookName, Index extends number> = Parameters<Hooks[Name]>[Index]
// biome-ignore lint/suspicious/noConfusingVoidType: it is taken out here
type Answer<Name extends HookName> = Exclude<ReturnType<Hooks[Name]>, false | void> | undefined

/** Factors are kept in 4096ths, as in the games. */
const WHOLE = 4096

/** A value times a factor in 4096ths, rounded with halves going down. */
export function inParts(value: number, parts: number): number {
  return ((value * parts + WHOLE / 2 - 1) / WHOLE) | 0
}

/** A value times a factor, rounded as the games round. */
export function scaled(value: number, factor: number): number {
  return inParts(value, (factor * WHOLE) | 0)
}

/** Whether an effect of this Pokémon's is in force now. */
export function isInForce(effect: Effect, self: Fighter): boolean {
  switch (effect.place) {
    case Place.ability:
      return self.abilityWorks && !(effect.breakable && self.battle.breaks(self))
    case Place.item:
      return self.itemWorks
    case Place.ailment:
      return self.ailment === effect.name
    default:
      return !effect.isWeather || self.battle.weather !== ''
  }
}

/** Runs one hook, with its effect as the cause of whatever it does, and the one to blame. */
export function runHook(
  effect: Effect,
  hook: AnyHook,
  self: Fighter,
  a?: unknown,
  b?: unknown,
  c?: unknown,
): unknown {
  const { battle } = self
  const { cause, causeHolder } = battle
  battle.cause = effect
  battle.causeHolder = self
  battle.countWork()
  const result = hook(self, a, b, c)
  battle.cause = cause
  battle.causeHolder = causeHolder
  return result
}

function runInForce(
  { effect, run }: Hook,
  self: Fighter,
  a: unknown,
  b?: unknown,
  c?: unknown,
): unknown {
  return isInForce(effect, self) && runHook(effect, run, self, a, b, c)
}

function tellAll(
  moment: Moment,
  subject: Fighter,
  other: Fighter | undefined,
  a: unknown,
  b: unknown,
  c: unknown,
): void {
  const sole = soleHook(subject, moment)
  if (sole !== undefined) return void runInForce(sole, subject, a, b, c)
  const { listeners } = subject.battle
  const first = listeners.gather(moment, subject, other)
  for (let at = first; at < listeners.top; at++) {
    const { hook, self } = listeners.stack[at]
    runInForce(hook, self, a, b, c)
  }
  listeners.top = first
}

function answerOf(hook: Hook, self: Fighter, a: unknown, b: unknown, c: unknown): unknown {
  const answer = runInForce(hook, self, a, b, c)
  if (!answer) return undefined
  self.battle.answerer = hook.effect
  self.battle.answererHolder = self
  return answer
}

function askAll(
  moment: Moment,
  subject: Fighter,
  other: Fighter | undefined,
  a: unknown,
  b: unknown,
  c: unknown,
): unknown {
  const sole = soleHook(subject, moment)
  if (sole !== undefined) return answerOf(sole, subject, a, b, c)
  const { listeners } = subject.battle
  const first = listeners.gather(moment, subject, other)
  let answer: unknown
  for (let at = first; at < listeners.top && answer === undefined; at++) {
    const { hook, self } = listeners.stack[at]
    answer = answerOf(hook, self, a, b, c)
  }
  listeners.top = first
  return answer
}

/** Runs every hook of a moment. */
export function tell<Name extends HookName>(
  moment: Moment<Name>,
  subject: Fighter,
  other?: Fighter,
  a?: Arg<Name, 1>,
  b?: Arg<Name, 2>,
  c?: Arg<Name, 3>,
): void {
  if (subject.hears(moment)) tellAll(moment, subject, other, a, b, c)
}

/** Runs the hooks of a moment until one gives an answer. The battle notes whose it was. */
export function ask<Name extends HookName>(
  moment: Moment<Name>,
  subject: Fighter,
  other?: Fighter,
  a?: Arg<Name, 1>,
  b?: Arg<Name, 2>,
  c?: Arg<Name, 3>,
): Answer<Name> {
  if (!subject.hears(moment)) return undefined
  return askAll(moment, subject, other, a, b, c) as Answer<Name>
}

export function chain(parts: number, factor: number): number {
  return ((parts * ((factor * WHOLE) | 0) + WHOLE / 2) / WHOLE) | 0
}

function chainOne(parts: number, hook: Hook, self: Fighter, a: unknown): number {
  const factor = runInForce(hook, self, a)
  return typeof factor === 'number' ? chain(parts, factor) : parts
}

function chainAll(
  moment: Moment,
  subject: Fighter,
  other: Fighter | undefined,
  a: unknown,
): number {
  const sole = soleHook(subject, moment)
  if (sole !== undefined) return chainOne(WHOLE, sole, subject, a)
  const { listeners } = subject.battle
  const first = listeners.gather(moment, subject, other)
  let parts = WHOLE
  for (let at = first; at < listeners.top; at++) {
    const { hook, self } = listeners.stack[at]
    parts = chainOne(parts, hook, self, a)
  }
  listeners.top = first
  return parts
}

/** The product of the factors that a moment's hooks give, in 4096ths. */
export function partsAt<Name extends HookName>(
  moment: Moment<Name>,
  subject: Fighter,
  other?: Fighter,
  a?: Arg<Name, 1>,
): number {
  return subject.hears(moment) ? chainAll(moment, subject, other, a) : WHOLE
}

/** A value times the factors that a moment's hooks give. */
export function scale<Name extends HookName>(
  moment: Moment<Name>,
  value: number,
  subject: Fighter,
  other?: Fighter,
  a?: Arg<Name, 1>,
): number {
  return subject.hears(moment) ? inParts(value, chainAll(moment, subject, other, a)) : value
}

function reviseAll(
  moment: Moment,
  start: number,
  subject: Fighter,
  a: unknown,
  b: unknown,
): number {
  const sole = soleHook(subject, moment)
  if (sole !== undefined) {
    const revised = runInForce(sole, subject, start, a, b)
    return typeof revised === 'number' ? revised : start
  }
  const { listeners } = subject.battle
  const first = listeners.gather(moment, subject, undefined)
  let value = start
  for (let at = first; at < listeners.top; at++) {
    const { self, hook } = listeners.stack[at]
    const revised = runInForce(hook, self, value, a, b)
    if (typeof revised !== 'number') continue
    value = revised
    if (value === 0) break
  }
  listeners.top = first
  return value
}

/** Passes a number through a moment's hooks. One that makes it 0 has the last word. */
export function revise<Name extends HookName>(
  moment: Moment<Name>,
  value: number,
  subject: Fighter,
  a?: Arg<Name, 2>,
  b?: Arg<Name, 3>,
): number {
  return subject.hears(moment) ? reviseAll(moment, value, subject, a, b) : value
}
