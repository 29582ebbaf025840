import { PluginError } from '@tallgrass/engine'
import { BUILT_IN } from '../built-in.ts'
import { idOfDefinition } from '../define/define.ts'
import type { StandardBattle } from '../state/battle.ts'

/** What went wrong in a move, ability, item or condition, with the hook's name if that is known. */
export class HookError extends PluginError {
  constructor(culprit: { kind: string; name: string }, cause: unknown, hook?: string) {
    const message = cause instanceof Error ? cause.message : String(cause)
    const failure = `The ${culprit.kind} "${culprit.name}" failed${hook ? ` in "${hook}"` : ''}.`
    super(idOfDefinition(culprit), `${failure} ${message}`, { cause })
  }
}

/** Plays a part of a battle. What a hook throws gets the name of its move, ability or item. */
export function blamingHooks(battle: StandardBattle, play: () => void): void {
  try {
    play()
  } catch (cause) {
    if (cause instanceof HookError) throw cause
    // A hook that throws is still the cause, since nothing has put the one before it back.
    const running = battle.cause.kind === 'move' ? battle.cause.facts : battle.cause
    const pending = battle.listeners.stack
      .slice(0, battle.listeners.top)
      .map(({ effect }) => effect)
    // A built-in effect that fails has most likely been set off by an author's.
    const isAuthors = (entry: typeof running): boolean =>
      entry.kind !== 'rule' && !BUILT_IN.entries.includes(entry)
    const culprit = [running, ...pending.reverse()].find(isAuthors) ?? running
    throw new HookError(culprit, cause)
  }
}
