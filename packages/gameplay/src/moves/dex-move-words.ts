// What a move does under Mainline, which is what its data says and no more.
import {
  type Circumstance,
  type Effect,
  type EffectKind,
  type FixedRule,
  hasTrait,
  type Move,
  type PowerRule,
  STAGED_STATS,
  Trait,
} from '@tallgrass/dex'
import {
  ailmentWords,
  criticalWords,
  priorityWords,
  stageWords,
  withChance,
} from './effect-words.ts'

const EFFECTS: Readonly<Record<Exclude<EffectKind, 'stages' | 'ailment'>, string>> = {
  maximise: 'raises its Attack as far as it goes',
  reset: 'clears stat changes',
  cure: 'cures its own ailment',
  flinch: 'makes the foe flinch',
  confuse: 'confuses the foe',
  heal: 'restores some of its HP',
  regenerate: 'restores a little HP each turn',
  rest: 'sleeps for two turns to heal fully',
  roost: 'it is not a Flying type for the turn',
  protect: 'blocks the next hit',
  focus: 'makes its hits critical more often',
  seed: "saps the foe's HP each turn",
  sting: 'hurts the foe',
  faint: 'its user faints',
}

const POWERS: Readonly<Record<PowerRule, string>> = {
  weight: 'against a heavier foe',
  heavier: 'the more it outweighs the foe',
  faster: 'the more it outruns the foe',
  slower: 'the more the foe outruns it',
  'user-hp': 'the more HP it has',
  desperate: 'the less HP it has',
  'target-hp': 'the more HP the foe has',
  stages: 'for each raised stat',
  streak: 'each time in a row',
  rising: 'with each hit',
  fallen: 'for each of the party that has fainted',
}

const DAMAGES: Readonly<Record<FixedRule, string>> = {
  constant: 'always takes the same HP',
  level: 'takes as much HP as its level',
  half: "halves the foe's HP",
  endeavor: "cuts the foe's HP to its own",
  'user-hp': 'takes as much HP as it has',
  knockout: 'knocks the foe out in one hit',
  counter: 'returns double the damage',
  burst: 'returns the damage and half again',
}

const CIRCUMSTANCES: Readonly<Record<Circumstance, string>> = {
  'target-ailing': 'the foe has an ailment',
  'target-poisoned': 'the foe is poisoned',
  'target-asleep': 'the foe is asleep',
  'target-weak': 'the foe has half its HP or less',
  'target-hurt': 'the foe was hurt this turn',
  'target-hidden': 'the foe is hiding',
  'target-attacking': 'the foe is about to attack',
  'target-not-higher': "the foe's level is no higher",
  'user-ailing': 'it has an ailment',
  'user-asleep': 'it is asleep',
  'user-hurt': 'it was hurt this turn',
  'user-unhurt': 'it was not hurt this turn',
  'hit-physically': 'a physical move hit it this turn',
  'hit-specially': 'a special move hit it this turn',
  first: 'it moves first',
  last: 'it moves last',
  'just-out': 'it has just come out',
  'just-failed': 'its last move failed',
  'others-used': 'it has used all its other moves',
  'shared-type': 'the foe shares a type with it',
  'own-species': 'it is the species that the move belongs to',
  'user-hit': 'it was hit this turn',
  'answers-move': 'the foe has just used the same move',
  'answers-twin': "the foe has just used the move's twin",
}

const TIMINGS = {
  charge: 'takes two turns',
  recharge: 'must rest on the next turn',
  rampage: 'goes on for 2 or 3 turns, and then confuses it',
}

function effectWords({ kind, chance, onUser, stages, ailments }: Effect): string[] {
  if (kind === 'ailment') return [withChance(ailmentWords(ailments), chance)]
  if (kind !== 'stages') return [withChance(EFFECTS[kind], chance)]
  const byStat = Object.fromEntries(STAGED_STATS.map((stat, at) => [stat, stages[at]]))
  return stageWords(byStat, onUser).map((words) => withChance(words, chance))
}

export function dexMoveWords(move: Move): string[] {
  const { minHits, maxHits, powerRule, fixed, bonus, needs, timing } = move
  const phrases = [
    fixed && DAMAGES[fixed],
    powerRule && `stronger ${POWERS[powerRule]}`,
    bonus && `stronger if ${CIRCUMSTANCES[bonus]}`,
    maxHits > 1 && `hits ${minHits < maxHits ? `${minHits} to ` : ''}${maxHits} times`,
    timing && TIMINGS[timing],
    ...[...move.windUp, ...move.effects].flatMap(effectWords),
    ...move.backlash.flatMap(effectWords).map((words) => `${words} on contact`),
    move.drain > 0 && `regains ${move.drain}% of the damage`,
    move.recoil > 0 && `takes 1/${move.recoil} of the damage itself`,
    move.cost > 0 && `costs ${move.cost}% of its HP`,
    hasTrait(move, Trait.explodes) && EFFECTS.faint,
    hasTrait(move, Trait.crashes) && 'a miss costs half its HP',
    hasTrait(move, Trait.spares) && 'always leaves the foe 1 HP',
    hasTrait(move, Trait.tiring) && 'cannot be used twice in a row',
    move.category !== 'status' && priorityWords(move.priority),
    criticalWords(move.critStage),
    needs && `works only if ${CIRCUMSTANCES[needs]}`,
  ]
  return [...new Set(phrases.flatMap((phrase) => phrase || []))]
}
