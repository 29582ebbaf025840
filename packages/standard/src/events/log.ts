import { STAGE_NAMES } from '@tallgrass/dex/standard'
import { THE_RULES } from '../define/effect.ts'
import type { Cause } from '../hooks/hooks.ts'
import type { StandardBattle } from '../state/battle.ts'
import type { Fighter } from '../state/fighter.ts'
import type { MoveUse } from '../state/move-use.ts'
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

/** Whether it has said why a move does no more, so that `failed` would add nothing. */
function explainsFailure(event: StandardEvent | undefined): boolean {
  if (event?.type === 'stage') return event.amount === 0
  if (event?.type === 'acted') return STAGE_NAMES.some((stat) => stat === event.detail)
  return event?.type === 'blocked' || event?.type === 'failed' || event?.type === 'charging'
}

/** Gives events their causes. A battle has none while events are off, so `log?.add` builds nothing. */
export class Log {
  private readonly battle: StandardBattle
  private readonly listener: EventListener
  private last: StandardEvent | undefined

  constructor(battle: StandardBattle, listener: EventListener) {
    this.battle = battle
    this.listener = listener
  }

  add(event: StandardEvent, cause = this.battle.cause, holder = this.battle.causeHolder): void {
    if (event.type === 'failed' && explainsFailure(this.last)) return
    this.last = event
    const told = cause === THE_RULES ? event : { ...event, because: becauseOf(cause, holder) }
    this.listener(told, this.battle)
  }

  /** A move has failed if nothing has followed its announcement, and no switch is about to. */
  endMove({ user, target }: MoveUse): void {
    if (this.last?.type !== 'used' || user.isLeaving || target.isDragged) return
    this.add({ type: 'failed', who: user.who })
  }

  /** An event that is down to the hook which has just given an answer. */
  addAnswer(event: StandardEvent): void {
    this.add(event, this.battle.answerer, this.battle.answererHolder)
  }
}
