import { type Effect, type EffectKind, hasTrait, type Move, Trait } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { ELEMENTS, heal } from '@tallgrass/pokemon'
import type { Aura } from '../core/events.ts'
import { harm } from '../core/fight.ts'
import { Ailing, ailmentOf, inflict, recover, setAilment } from './ailments.ts'
import { clearBoosts, Flag, hasFlag, setFighterFlag } from './components.ts'
import type { DexFight } from './dex-fight.ts'
import { wound } from './hits.ts'
import { hasType } from './mechanics.ts'
import { Result, resultOf } from './result.ts'

/** Does one effect to the Pokémon that it is for. One that fails has changed and said nothing. */
type Handler = (fight: DexFight, fighter: Entity, effect: Effect, move: Move) => Result

const GRASS = ELEMENTS.indexOf('Grass')
const REST_TURNS = 2
/** Each Protect in a row is a third as likely to work, down to one in 3 to this power. */
const LONGEST_SHIELD_STREAK = 6

function show(fight: DexFight, fighter: Entity, aura: Aura, line: string): Result {
  fight.narrator?.affected(fighter, aura)
  fight.narrator?.tell(fighter, line)
  return Result.worked
}

function begin(fight: DexFight, fighter: Entity, flag: number, aura: Aura, line: string): Result {
  if (hasFlag(fight, fighter, flag)) return Result.failed
  setFighterFlag(fight, fighter, flag, true)
  return show(fight, fighter, aura, line)
}

export function confuse(fight: DexFight, fighter: Entity, shortest = 2): Result {
  const { confusion } = fight.volatile
  if (confusion[fighter]) return Result.failed
  confusion[fighter] = fight.dice.between(shortest, 5)
  return show(fight, fighter, 'confusion', 'became confused!')
}

const shiftStats: Handler = (fight, fighter, { stages, kind }) => {
  const { narrator } = fight
  let result: Result = Result.idle
  for (let stat = 0; stat < stages.length; stat++) {
    if (stages[stat] === 0) continue
    const moved = fight.mechanics.shift(fight, fighter, stat, stages[stat], kind === 'maximise')
    if (moved) result = Result.worked
    if (!narrator) continue
    const up = stages[stat] > 0
    const subject = `${narrator.name(fighter)}'s ${fight.mechanics.statNames[stat]}`
    if (moved) narrator.affected(fighter, up ? 'rise' : 'fall')
    if (moved) narrator.say(`${subject} ${up ? 'rose' : 'fell'}!`)
    else narrator.say(`${subject} can go no ${up ? 'higher' : 'lower'}!`)
  }
  return result
}

const HANDLERS: Readonly<Record<EffectKind, Handler>> = {
  stages: shiftStats,
  maximise: shiftStats,
  reset(fight, fighter) {
    clearBoosts(fight, fighter)
    return show(fight, fighter, 'fall', 'lost its stat changes!')
  },
  ailment(fight, fighter, { ailments }) {
    const name = ailments.length === 1 ? ailments[0] : fight.dice.pick(ailments)
    return resultOf(inflict(fight.mechanics.ailments, fight, fighter, Ailing[name]))
  },
  cure: (fight, fighter) => resultOf(recover(fight, fighter)),
  flinch(fight, fighter) {
    setFighterFlag(fight, fighter, Flag.flinching, true)
    return Result.worked
  },
  confuse: (fight, fighter, _, move) =>
    confuse(fight, fighter, hasTrait(move, Trait.dazes) ? 3 : 2),
  heal(fight, fighter) {
    const { hp, max } = fight.hp
    if (hp[fighter] === max[fighter]) {
      fight.narrator?.tell(fighter, 'is at full health already.')
      return Result.idle
    }
    heal(fight.world, fighter, Math.floor(max[fighter] / 2))
    return show(fight, fighter, 'heal', 'regained health!')
  },
  regenerate: (fight, fighter) =>
    begin(fight, fighter, Flag.regenerating, 'heal', 'will heal a little each turn!'),
  rest(fight, fighter) {
    const { hp } = fight
    if (hp.hp[fighter] === hp.max[fighter] || ailmentOf(fight, fighter) === Ailing.sleep) {
      return Result.failed
    }
    setAilment(fight, fighter, Ailing.sleep, REST_TURNS)
    heal(fight.world, fighter)
    return show(fight, fighter, 'sleep', 'went to sleep and became healthy!')
  },
  roost(fight, fighter) {
    setFighterFlag(fight, fighter, Flag.roosting, fight.hp.hp[fighter] < fight.hp.max[fighter])
    return Result.idle
  },
  protect(fight, fighter, _, move) {
    const { streak, shield } = fight.volatile
    const odds = 3 ** Math.min(streak[fighter], LONGEST_SHIELD_STREAK)
    if (odds > 1 && !fight.dice.chance(1, odds)) return Result.failed
    shield[fighter] = move.id
    setFighterFlag(fight, fighter, Flag.justShielded, true)
    return show(fight, fighter, 'protect', 'is ready to block the next hit!')
  },
  focus: (fight, fighter) => begin(fight, fighter, Flag.focused, 'rise', 'is getting pumped!'),
  seed: (fight, fighter) =>
    hasType(fight, fighter, GRASS)
      ? Result.failed
      : begin(fight, fighter, Flag.seeded, 'fall', 'was seeded!'),
  sting(fight, fighter) {
    fight.narrator?.tell(fighter, 'was hurt by the spikes!')
    return resultOf(wound(fight, fighter, Math.max(1, Math.floor(fight.hp.max[fighter] / 8))) > 0)
  },
  faint: (fight, fighter) => resultOf(harm(fight, fighter, fight.hp.hp[fighter]) > 0),
}

/** Rolls for each of a move's effects and does it. `target` is 0 if the foe has fainted. */
export function applyEffects(
  fight: DexFight,
  user: Entity,
  target: Entity,
  move: Move,
  effects: readonly Effect[],
): Result {
  let best: Result = Result.failed
  let resisted = false
  for (const effect of effects) {
    const fighter = effect.onUser ? user : target
    if (!fighter || fight.hp.hp[fighter] === 0) continue
    if (effect.chance < 100 && !fight.dice.chance(effect.chance, 100)) continue
    const result = HANDLERS[effect.kind](fight, fighter, effect, move)
    if (result < best) best = result
    resisted ||= result === Result.failed && effect.kind === 'ailment'
  }
  // A Toxic Thread that slows but cannot poison is a failure to Stomping Tantrum.
  return resisted && best === Result.worked ? Result.idle : best
}
