import { THE_RULES } from '../define/effect.ts'
import type { Cause } from '../hooks/hooks.ts'
import type { StandardBattle } from '../state/battle.ts'
import type { Fighter } from '../state/fighter.ts'
import type { Because, StandardEvent } from './events.ts'

/** It is called as each event happens, so it can read how the battle stands at that point. */
export type EventListener = (event: StandardEvent, battle: StandardBattle) => void

function becauseOf(cause: Cause, holder: Fighter | undefined): Because {
  const { kind, name } = cause
  if (cause.kind === 'move') return { kind, name, holder: cause.user.who }
  return holder && (kind === 'ability' || kind === 'item')
    ? { kind, name, holder: holder.who }
    : { kind, name }
}

/** Gives events their causes. A battle has none while events are off, so `log?.add` builds nothing. */
export class Log {
  private readonly battle: StandardBattle
  private readonly listener: EventListener

  constructor(battle: StandardBattle, listener: EventListener) {
    this.battle = battle
    this.listener = listener
  }

  add(event: StandardEvent, cause = this.battle.cause, holder = this.battle.causeHolder): void {
    const told = cause === THE_RULES ? event : { ...event, because: becauseOf(cause, holder) }
    this.listener(told, this.battle)
  }

  /** An event that is down to the hook which has just given an answer. */
  addAnswer(event: StandardEvent): void {
    this.add(event, this.battle.answerer, this.battle.answererHolder)
  }
}
