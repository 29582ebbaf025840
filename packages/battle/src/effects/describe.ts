import { type Effect, type EffectKind, type Hideout, type Move, moveById } from '@tallgrass/dex'
import type { Choice, Entity, World } from '@tallgrass/engine'
import { ELEMENTS, MOVE_SLOTS } from '@tallgrass/pokemon'
import { type Action, STRUGGLE } from '../core/actions.ts'
import type { Condition } from '../core/rule-set.ts'
import { ailmentName } from './ailments.ts'
import { Flag, fighterStores, hasFlag } from './components.ts'
import type { DexFight } from './dex-fight.ts'
import { type Mechanics, moveFor } from './mechanics.ts'
import { isResting } from './perform-move.ts'

const EFFECT_WORDS: Readonly<Partial<Record<EffectKind, string>>> = {
  reset: 'clears stat changes',
  cure: 'cures its user',
  flinch: 'flinch',
  confuse: 'confusion',
  heal: 'heals half',
  regenerate: 'heals over time',
  rest: 'sleeps to heal fully',
  protect: 'blocks the next hit',
  focus: 'more critical hits',
  seed: 'saps HP each turn',
  faint: 'user faints',
}
const TIMING_WORDS = { charge: 'two turns', recharge: 'must recharge', rampage: '2-3 turns' }
const FLAG_TAGS: readonly (readonly [flag: number, tag: string])[] = [
  [Flag.charging, 'Charging'],
  [Flag.recharging, 'Recharging'],
  [Flag.regenerating, 'Healing'],
  [Flag.seeded, 'Seeded'],
  [Flag.focused, 'Focused'],
]

function describeEffect(mechanics: Mechanics, effect: Effect): string {
  const whose = effect.onUser ? '' : "foe's "
  const shifts = effect.stages.flatMap((stages, stat) =>
    stages === 0 ? [] : `${whose}${mechanics.statNames[stat]} ${stages > 0 ? 'up' : 'down'}`,
  )
  const words = EFFECT_WORDS[effect.kind] ?? (shifts.join(', ') || effect.ailments.join(' or '))
  return effect.chance < 100 ? `${effect.chance}% ${words}` : words
}

function propertiesOf(mechanics: Mechanics, move: Move): string[] {
  const hits = [...new Set([move.minHits, move.maxHits])].join('-')
  const properties = [
    move.maxHits > 1 && `${hits} hits`,
    move.priority > 0 && move.category !== 'status' && 'strikes first',
    move.critStage > 0 && (move.critStage > 1 ? 'always critical' : 'often critical'),
    move.drain > 0 && 'drains',
    move.recoil > 0 && 'recoil',
    move.cost > 0 && `costs ${move.cost}% HP`,
    move.timing !== '' && TIMING_WORDS[move.timing],
    ...move.effects.map((effect) => describeEffect(mechanics, effect)),
  ]
  return [...new Set(properties.flatMap((property) => property || []))]
}

function effectivenessNote(effectiveness: number): string[] {
  if (effectiveness === 1) return []
  if (effectiveness === 0) return ['no effect']
  return [effectiveness > 1 ? 'super effective' : 'not very effective']
}

export function describeMove(
  fight: DexFight,
  user: Entity,
  target: Entity,
  action: Action,
): Omit<Choice, 'id'> {
  const { mechanics } = fight
  const move = moveFor(fight, user, action)
  const pp =
    mechanics.hasPp && action !== STRUGGLE ? fight.moves.pp[user * MOVE_SLOTS + action] : undefined
  const multiplier =
    target && move.category !== 'status' ? mechanics.effectiveness(fight, move, target) : 1
  const effectiveness = move.fixed !== '' && multiplier > 0 ? 1 : multiplier
  const figures = mechanics.moveFacts(fight, user, target, move)
  const properties = propertiesOf(mechanics, move)
  const facts = [
    ...figures,
    ...(pp === undefined ? [] : [`PP ${pp}/${move.pp}`]),
    ...properties,
    ...effectivenessNote(effectiveness),
  ]
  const damage = mechanics.shownDamage?.(fight, user, target, move)
  return {
    label: move.name,
    hint: facts.join(', '),
    effectiveness,
    moveFacts: {
      category: move.category,
      figures:
        move.accuracy === 100 && mechanics.followsGames ? [...figures, '100% accurate'] : figures,
      ...(pp !== undefined && { pp: [pp, move.pp] }),
      ...(properties.length > 0 && { effect: properties.join(', ') }),
    },
    means: { type: 'move', action, move: move.id, ...(damage && { damage }) },
    ...(move.type < ELEMENTS.length && { element: ELEMENTS[move.type] }),
    ...(isResting(fight, user, action) && { disabled: 'Not twice in a row' }),
    ...(pp === 0 && { disabled: 'No PP left' }),
  }
}

/** Where a Pokémon is out of reach, in the middle of a move such as Fly or Dig, if it is. */
export function hideoutIn(world: World, fighter: Entity): Hideout | undefined {
  const stores = fighterStores(world)
  if (!hasFlag(stores, fighter, Flag.charging)) return undefined
  const slot = stores.volatile.lastAction[fighter]
  return moveById(stores.moves.id[fighter * MOVE_SLOTS + slot]).hides || undefined
}

export function describeCondition(mechanics: Mechanics, world: World, fighter: Entity): Condition {
  const stores = fighterStores(world)
  const { confusion, shield } = stores.volatile
  const ailment = ailmentName(world, fighter)
  const tags = mechanics.boostTags(stores, fighter)
  if (confusion[fighter]) tags.push('Confused')
  if (shield[fighter]) tags.push('Protected')
  for (const [flag, tag] of FLAG_TAGS) if (hasFlag(stores, fighter, flag)) tags.push(tag)
  return { ...(ailment && { ailment }), tags }
}
