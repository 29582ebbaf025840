import { ask, currentActivity, endActivity, pendingPrompt, takeAnswer } from '../activity.ts'
import { Away, Encounter, Member, Position } from '../components.ts'
import { despawn } from '../despawn.ts'
import type { Entity } from '../ecs/component.ts'
import { has, remove } from '../ecs/entities.ts'
import type { World } from '../ecs/world.ts'
import type { FinishOptions } from '../encounter/define-encounter.ts'
import { startScene } from '../encounter/meeting.ts'
import { siteContext, spriteOf, typeOf } from '../encounter/sites.ts'
import { say } from '../events.ts'
import { blaming, PluginError } from '../faults.ts'
import { isOver } from '../session.ts'

/** More entries than this without a question is taken for an endless loop. */
const MOST_ENTRIES = 1000

function close(world: World, site: Entity, options: FinishOptions): void {
  const { component } = typeOf(world, site)
  endActivity(world, site, options.outcome ?? 'done')
  if (has(world, site, Member)) {
    // The site was itself a Pokémon, and has been caught.
    remove(world, site, Encounter)
    remove(world, site, component)
  } else if (options.remove || !(has(world, site, Position) || has(world, site, Away))) {
    despawn(world, site)
  }
}

function enter(world: World, site: Entity): void {
  const begunBefore = world.pass.begun
  let finished: FinishOptions | undefined
  let asked = false
  const result: unknown = typeOf(world, site).system({
    ...siteContext(world, site),
    ...takeAnswer(world, site),
    ask(text, choices, options) {
      if (asked || world.pass.begun > begunBefore) {
        throw new Error(
          'Its system asked, after it had already asked or started something. Return after the first.',
        )
      }
      asked = true
      ask(world, text, choices, {
        portrait: options?.speaker ? spriteOf(world, site) : undefined,
        ...options,
      })
    },
    say: (text, speaker, portrait) =>
      say(world, text, speaker, portrait ?? (speaker ? spriteOf(world, site) : undefined)),
    start: (scene, properties) => startScene(world, scene, properties, site),
    finish(options = {}) {
      finished = options
    },
  })
  if (result instanceof Promise) {
    result.catch(() => {})
    throw new Error(
      'Its system is async. It must return at once, and is entered again with each answer.',
    )
  }
  if (asked && finished) throw new Error('Its system both asked and finished. Return after asking.')
  if (finished) close(world, site, finished)
  else if (!asked && world.pass.begun === begunBefore && !isOver(world)) {
    throw new Error(
      'Its system neither asked nor finished. Call ask, finish or startBattle on every path.',
    )
  }
}

/** Enters the top encounter until one asks, a battle takes over, or none is left. */
export function runEncounters(world: World): void {
  for (let entries = 0; !pendingPrompt(world) && !isOver(world); entries++) {
    const site = currentActivity(world)
    if (!has(world, site, Encounter)) return
    const { id } = typeOf(world, site)
    if (entries === MOST_ENTRIES) throw new PluginError(id, 'Its system loops without ever asking.')
    blaming(id, () => enter(world, site))
  }
}
