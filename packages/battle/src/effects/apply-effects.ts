import type { Effect, EffectKind, Move } from '@tallgrass/dex'
import { ELEMENTS, type Entity, heal, store } from '@tallgrass/engine'
import type { Aura } from '../core/events.ts'
import { type Fight, harm } from '../core/fight.ts'
import { Ailing, ailmentOf, inflict, recover, setAilment } from './ailments.ts'
import { clearBoosts, Flag, hasFlag, setFlag, Volatile } from './components.ts'
import { hasType, type Mechanics } from './mechanics.ts'

/** Does one effect to the Pokémon that it is for. False if it changed and said nothing. */
type Handler = (
  fight: Fight,
  fighter: Entity,
  effect: Effect,
  move: Move,
  mechanics: Mechanics,
) => boolean

const GRASS = ELEMENTS.indexOf('Grass')
const REST_TURNS = 2
/** Each Protect in a row is a third as likely to work, down to one in 3 to this power. */
const LONGEST_SHIELD_STREAK = 6

function show(fight: Fight, fighter: Entity, aura: Aura, line: string): true {
  fight.narrator?.affected(fighter, aura)
  fight.narrator?.tell(fighter, line)
  return true
}

function begin(fight: Fight, fighter: Entity, flag: number, aura: Aura, line: string): boolean {
  if (hasFlag(fight.world, fighter, flag)) return false
  setFlag(fight.world, fighter, flag, true)
  return show(fight, fighter, aura, line)
}

export function confuse(fight: Fight, fighter: Entity): boolean {
  const { confusion } = store(fight.world, Volatile)
  if (confusion[fighter]) return false
  confusion[fighter] = fight.dice.between(2, 5)
  return show(fight, fighter, 'confusion', 'became confused!')
}

const shiftStats: Handler = (fight, fighter, { stages, kind }, _, mechanics) => {
  const { narrator } = fight
  for (let stat = 0; stat < stages.length; stat++) {
    if (stages[stat] === 0) continue
    const moved = mechanics.shift(fight.world, fighter, stat, stages[stat], kind === 'maximise')
    if (!narrator) continue
    const up = stages[stat] > 0
    const subject = `${narrator.name(fighter)}'s ${mechanics.statNames[stat]}`
    if (moved) narrator.affected(fighter, up ? 'rise' : 'fall')
    if (moved) narrator.say(`${subject} ${up ? 'rose' : 'fell'}!`)
    else narrator.say(`${subject} can go no ${up ? 'higher' : 'lower'}!`)
  }
  return true
}

const HANDLERS: Readonly<Record<EffectKind, Handler>> = {
  stages: shiftStats,
  maximise: shiftStats,
  reset(fight, fighter) {
    clearBoosts(fight.world, fighter)
    return show(fight, fighter, 'fall', 'lost its stat changes!')
  },
  ailment(fight, fighter, { ailments }, _, mechanics) {
    const name = ailments.length === 1 ? ailments[0] : fight.dice.pick(ailments)
    return inflict(mechanics.ailments, fight, fighter, Ailing[name])
  },
  cure: recover,
  flinch(fight, fighter) {
    setFlag(fight.world, fighter, Flag.flinching, true)
    return true
  },
  confuse,
  heal(fight, fighter) {
    const { hp, max } = fight.hp
    if (hp[fighter] === max[fighter]) fight.narrator?.tell(fighter, 'is at full health already.')
    else {
      heal(fight.world, fighter, Math.floor(max[fighter] / 2))
      show(fight, fighter, 'heal', 'regained health!')
    }
    return true
  },
  regenerate: (fight, fighter) =>
    begin(fight, fighter, Flag.regenerating, 'heal', 'will heal a little each turn!'),
  rest(fight, fighter) {
    const { world, hp } = fight
    if (hp.hp[fighter] === hp.max[fighter] || ailmentOf(world, fighter) === Ailing.sleep) {
      return false
    }
    setAilment(world, fighter, Ailing.sleep, REST_TURNS)
    heal(world, fighter)
    return show(fight, fighter, 'sleep', 'went to sleep and became healthy!')
  },
  roost(fight, fighter) {
    setFlag(fight.world, fighter, Flag.roosting, true)
    return false
  },
  protect(fight, fighter, _, move) {
    const { streak, shield } = store(fight.world, Volatile)
    const odds = 3 ** Math.min(streak[fighter], LONGEST_SHIELD_STREAK)
    if (odds > 1 && !fight.dice.chance(1, odds)) return false
    shield[fighter] = move.id
    setFlag(fight.world, fighter, Flag.justShielded, true)
    return show(fight, fighter, 'protect', 'is ready to block the next hit!')
  },
  focus: (fight, fighter) => begin(fight, fighter, Flag.focused, 'rise', 'is getting pumped!'),
  seed: (fight, fighter) =>
    !hasType(fight.world, fighter, GRASS) &&
    begin(fight, fighter, Flag.seeded, 'fall', 'was seeded!'),
  sting(fight, fighter) {
    fight.narrator?.tell(fighter, 'was hurt by the spikes!')
    return harm(fight, fighter, Math.max(1, Math.floor(fight.hp.max[fighter] / 8))) > 0
  },
  faint: (fight, fighter) => harm(fight, fighter, fight.hp.hp[fighter]) > 0,
}

/** Rolls for each of a move's effects and does it. False if none of them came to anything. */
export function applyEffects(
  mechanics: Mechanics,
  fight: Fight,
  user: Entity,
  target: Entity,
  move: Move,
  effects: readonly Effect[],
): boolean {
  let worked = false
  for (const effect of effects) {
    const fighter = effect.onUser ? user : target
    if (fight.hp.hp[fighter] === 0) continue
    if (effect.chance < 100 && !fight.dice.chance(effect.chance, 100)) continue
    if (HANDLERS[effect.kind](fight, fighter, effect, move, mechanics)) worked = true
  }
  return worked
}
