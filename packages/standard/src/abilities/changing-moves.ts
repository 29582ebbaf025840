// Abilities that change what their Pokémon's moves are, or when they come.
import {
  type Definition,
  defineAbility,
  defineCondition,
  type Fighter,
  type MoveUse,
  settleFaints,
  type TypeName,
  takeGo,
  Went,
} from '../kit.ts'
import { ADDS_FLINCH, guardingStats, hasOnlyType, TIMES_1_2, TIMES_1_3 } from '../shapes.ts'
import { UNDAUNTED } from './stages.ts'

/** These have a rule of their own for their type. */
const SELF_TYPED = [
  'Judgment',
  'Multi-Attack',
  'Natural Gift',
  'Revelation Dance',
  'Techno Blast',
  'Terrain Pulse',
  'Weather Ball',
]

function retyping(name: string, type: TypeName, applies: (move: MoveUse) => boolean): Definition {
  return defineAbility({
    name,
    like: 'type changer',
    changeType(self, move) {
      const isOwn =
        SELF_TYPED.includes(move.name) || (move.name === 'Tera Blast' && self.terastallized)
      if (isOwn || !applies(move)) return
      move.type = type
      move.retyped = true
    },
    power: (_, move) => move.retyped && TIMES_1_2,
  })
}

function isNormal(move: MoveUse): boolean {
  return move.type === 'Normal'
}

function changing(name: string, change: Partial<MoveUse>): Definition {
  return defineAbility({ name, changeMove: (_, move) => Object.assign(move, change) })
}

function ignoreEvasion(_: Fighter, move: MoveUse): void {
  move.ignoresEvasion = true
}

function hitsGhosts(_: Fighter, type: TypeName): boolean {
  return type === 'Normal' || type === 'Fighting'
}

/** Once each time that it comes out, it takes the type of its move. */
function shifting(name: string): Definition {
  return defineAbility({
    name,
    prepare(self, move) {
      const isOwn = move.origin !== 'reflected' && move.origin !== 'snatched'
      if (self.abilityMemory > 0 || !isOwn || move.flags.delayed || move.flags.callsMove) return
      if (move.type === 'Typeless' || hasOnlyType(self, move.type)) return
      if (self.setTypes([move.type])) self.abilityMemory = 1
    },
  })
}

export const CHANGING_MOVES: readonly Definition[] = [
  retyping('Aerilate', 'Flying', isNormal),
  retyping('Galvanize', 'Electric', isNormal),
  retyping('Pixilate', 'Fairy', isNormal),
  retyping('Refrigerate', 'Ice', isNormal),
  retyping('Normalize', 'Normal', ({ name }) => name !== 'Hidden Power' && name !== 'Struggle'),
  defineAbility({
    name: 'Liquid Voice',
    changeType(_, move) {
      if (move.flags.sound) move.type = 'Water'
    },
  }),
  shifting('Protean'),
  shifting('Libero'),

  ...['Mold Breaker', 'Teravolt', 'Turboblaze'].map((name) =>
    defineAbility({
      name,
      start: (self) => self.show(),
      changeMove(_, move) {
        move.ignoresAbility = true
      },
    }),
  ),
  changing('Infiltrator', { infiltrates: true }),
  changing('Long Reach', { contact: false }),
  defineAbility({
    name: 'Unseen Fist',
    changeMove(_, move) {
      if (move.contact) move.blockable = false
    },
  }),
  defineAbility({ name: 'Scrappy', piercesImmunity: hitsGhosts, ...UNDAUNTED }),
  defineAbility({
    name: "Mind's Eye",
    piercesImmunity: hitsGhosts,
    changeMove: ignoreEvasion,
    ...guardingStats('accuracy'),
  }),
  ...['Keen Eye', 'Illuminate'].map((name) =>
    defineAbility({ name, changeMove: ignoreEvasion, ...guardingStats('accuracy') }),
  ),
  defineAbility({
    name: 'Skill Link',
    changeMove(_, move) {
      if (move.hits === '2-5') move.hits = 5
      move.rollsEachHit = false
    },
  }),
  defineAbility({
    name: 'Parental Bond',
    prepare(_, move) {
      const { notByParentalBond, charges, delayed } = move.flags
      if (!move.isAttack || move.hits !== 1 || notByParentalBond || charges || delayed) return
      move.hits = 2
      move.echoes = true
    },
  }),
  defineAbility({ name: 'Stench', ...ADDS_FLINCH }),
  defineAbility({
    name: 'Serene Grace',
    changeMove(_, move) {
      move.sideEffects = move.sideEffects?.map((effect) => ({
        ...effect,
        chance: effect.chance && effect.chance * 2,
      }))
      if (move.userEffect?.chance)
        move.userEffect = { ...move.userEffect, chance: move.userEffect.chance * 2 }
    },
  }),
  defineAbility({
    name: 'Sheer Force',
    changeMove(_, move) {
      if (!move.sideEffects || move.flags.suitsSheerForce) return
      move.sideEffects = undefined
      move.userEffect = undefined
      move.sheer = true
    },
    power: (_, move) => (move.sheer || move.flags.suitsSheerForce) && TIMES_1_3,
  }),
  defineAbility({ name: 'Corrosion', traits: ['corrodes'] }),

  defineAbility({
    name: 'Prankster',
    priority: (_, priority, move) => move.category === 'status' && priority + 1,
    failsOn: (_, { chosen, target }) => chosen?.category === 'status' && target.hasType('Dark'),
  }),
  defineAbility({
    name: 'Gale Wings',
    priority: (self, priority, move) =>
      move.type === 'Flying' && self.hp === self.maxHp && priority + 1,
  }),
  defineAbility({
    name: 'Triage',
    priority: (_, priority, move) => move.flags.healing && priority + 3,
  }),
  defineAbility({ name: 'Stall', nudge: () => -1 }),
  defineAbility({
    name: 'Quick Draw',
    nudge(self, _, move) {
      if (move.category === 'status' || !self.battle.chance(3, 10)) return false
      self.show()
      return 1
    },
  }),
  defineAbility({
    name: 'Mycelium Might',
    nudge: (_, __, move) => move.category === 'status' && -1,
    changeMove(_, move) {
      if (!move.isAttack) move.ignoresAbility = true
    },
  }),
  defineAbility({
    name: 'Quick Feet',
    traits: ['ignoresParalysis'],
    speed: (self) => self.ailment !== '' && 1.5,
  }),

  // `abilityMemory` is the id of the first move that it used.
  defineAbility({
    name: 'Gorilla Tactics',
    start(self) {
      self.abilityMemory = 0
    },
    changeMove(self, move) {
      if (move.name !== 'Struggle') self.abilityMemory ||= move.facts.id
    },
    forbids: (self, move) => self.abilityMemory !== 0 && move.id !== self.abilityMemory,
    stopsMove: (self, { facts }) =>
      self.abilityMemory !== 0 &&
      facts.id !== self.abilityMemory &&
      facts.name !== 'Struggle' &&
      'failed',
    attack: (_, move) => move.category === 'physical' && 1.5,
  }),
  defineAbility({
    name: 'Truant',
    start(self) {
      self.remove('loafing')
      if (self.turnsOut > 0 && (self.went !== Went.notYet || !self.pendingMove)) self.add('loafing')
    },
    stopsMove: (self) => (self.remove('loafing') ? 'failed' : void self.add('loafing')),
  }),
  defineCondition({ name: 'loafing', secret: true }),
  defineAbility({
    name: 'Dancer',
    foeMoveWorked(self, move) {
      if (!move.flags.dance || self.isHidden || settleFaints(self.battle) || self.fainted) return
      const wasRampaging = self.has('rampage')
      self.show()
      takeGo(self, move.facts, move.facts.priority, 'copied')
      if (!wasRampaging) self.drop('rampage')
    },
  }),
]
