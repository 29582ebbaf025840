import {
  type ActivityKind,
  type Answer,
  ask,
  despawn,
  type Entity,
  endActivity,
  has,
  isOver,
  remove,
  say,
  type World,
} from '@tallgrass/engine'
import { Lent, Member, partyOf } from '@tallgrass/pokemon'
import { Away, Position } from '../things/placement.ts'
import type { FinishOptions } from './define-encounter.ts'
import { FromMap, strikeFromMap } from './from-map.ts'
import { startScene } from './meeting.ts'
import { Encounter, siteContext, spriteOf, typeOf } from './sites.ts'

function close(world: World, site: Entity, options: FinishOptions): void {
  const { component } = typeOf(world, site)
  endActivity(world, site, options.outcome ?? 'done')
  if (has(world, site, Member)) {
    // The site was itself a Pokémon, and has been caught.
    strikeFromMap(world, site)
    remove(world, site, Encounter)
    remove(world, site, component)
  } else if (options.remove || !(has(world, site, Position) || has(world, site, Away))) {
    despawn(world, site)
  }
}

function runEncounter(world: World, site: Entity, given: Answer): void {
  const begunBefore = world.pass.begun
  let finished: FinishOptions | undefined
  let asked = false
  const result: unknown = typeOf(world, site).system({
    ...siteContext(world, site),
    ...given,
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

/** The encounter system: a site's own `system`, entered on arrival and again for each answer. */
export const ENCOUNTERS: ActivityKind = {
  component: Encounter,
  phase: 'encounter',
  pluginOf: (world, site) => typeOf(world, site).id,
  enter: runEncounter,
  abandon(world, site) {
    endActivity(world, site, 'done')
    const isScene = ![Position, Away, FromMap, Member].some((part) => has(world, site, part))
    const holdsNone = partyOf(world, site).every((pokemon) => !has(world, pokemon, Lent))
    if (isScene && holdsNone) despawn(world, site)
  },
}
