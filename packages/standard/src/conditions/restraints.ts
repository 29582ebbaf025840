// Conditions that limit what a Pokémon may choose.
import {
  type Definition,
  defineCondition,
  endAbility,
  type Fighter,
  type StandardMove,
} from '../kit.ts'
import { banning } from '../shapes.ts'

export function isStatusMove({ category, name }: StandardMove): boolean {
  return category === 'status' && name !== 'Me First'
}

function hasPpFor(self: Fighter, move: StandardMove | undefined): boolean {
  const slot = self.slotOf(move)
  return slot >= 0 && self.ppAt(slot) > 0
}

function encoredMove(self: Fighter): StandardMove {
  return self.battle.catalogue.move(self.stateOf('Encore').value)
}

function isImprisoned(self: Fighter, move: StandardMove): boolean {
  return move.name !== 'Struggle' && self.slotOf(move) >= 0
}

export const RESTRAINTS: readonly Definition[] = [
  defineCondition({
    name: 'Taunt',
    turns: 3,
    begin(self, state) {
      if (self.turnsOut > 0 && !self.pendingMove) state.turns++
    },
    forbids: (_, move) => isStatusMove(move),
    stopsMove: (_, move) => isStatusMove(move.facts) && 'failed',
  }),
  defineCondition({
    name: 'Encore',
    turns: 3,
    passes: false,
    begin(self, state) {
      const { lastMove } = self
      if (!lastMove || lastMove.flags.notByEncore || !hasPpFor(self, lastMove)) return false
      state.value = lastMove.id
      if (!self.pendingMove) state.turns++
      return true
    },
    replacesMove: encoredMove,
    forbids: (self, move) => move !== encoredMove(self) && self.slotOf(encoredMove(self)) >= 0,
    endOfTurn: (self) => !hasPpFor(self, encoredMove(self)) && self.remove('Encore'),
  }),
  defineCondition({
    name: 'Disable',
    turns: 5,
    passes: false,
    begin(self, state) {
      const { lastMove } = self
      const { move } = self.battle
      if (!lastMove || (self.slotOf(lastMove) >= 0 && !hasPpFor(self, lastMove))) return false
      state.value = lastMove.id
      if (self.pendingMove || (move?.user === self && move.origin !== 'copied')) state.turns--
      return true
    },
    forbids: (self, move) => move.id === self.stateOf('Disable').value,
    stopsMove: (self, move) => move.facts.id === self.stateOf('Disable').value && 'failed',
  }),
  defineCondition({
    name: 'Torment',
    passes: false,
    forbids: (self, move) => move === self.lastMove,
  }),
  defineCondition({
    name: 'Imprison',
    passes: false,
    foeForbids: isImprisoned,
    foeStopsMove: (self, move) => isImprisoned(self, move.facts) && 'failed',
  }),
  defineCondition({
    name: 'Heal Block',
    turns: (_, cause) => (cause.name === 'Psychic Noise' ? 2 : 5),
    blocksHealing: () => true,
    ...banning((move) => move.flags.healing),
  }),
  defineCondition({ name: 'Throat Chop', turns: 2, ...banning((move) => move.flags.sound) }),
  defineCondition({ name: 'Embargo', turns: 5, traits: ['disablesItem'] }),
  defineCondition({
    name: 'Gastro Acid',
    traits: ['disablesAbility'],
    begin: (self) => !self.hasItem('Ability Shield') && endAbility(self),
    passes: (self) => self.ability.is('permanent') && self.remove('Gastro Acid'),
  }),
  defineCondition({
    name: 'Powder',
    turns: 1,
    tryMove(self, move) {
      if (move.type !== 'Fire') return false
      self.hurt(Math.max(1, Math.round(self.maxHp / 4)))
      return 'failed'
    },
  }),
  defineCondition({
    name: 'Electrify',
    turns: 1,
    changeType(_, move) {
      if (move.name !== 'Struggle') move.type = 'Electric'
    },
  }),

  defineCondition({
    name: 'trapped',
    passes: false,
    tiedToSource: true,
    begin: (self, { source }) => source.hp > 0 && !self.hasType('Ghost'),
    traps: () => true,
  }),
  defineCondition({ name: 'No Retreat', traps: () => true }),
  defineCondition({
    name: 'bound',
    tiedToSource: true,
    turns: (source) => (source.hasItem('Grip Claw') ? 8 : 5 + source.battle.random(2)),
    begin(_, state) {
      state.value = state.source.hasItem('Binding Band') ? 6 : 8
    },
    traps: () => true,
    endOfTurn(self) {
      const { source, value } = self.stateOf('bound')
      if (source.hp === 0) self.drop('bound')
      else self.hurt(self.maxHp / value)
    },
  }),
  defineCondition({
    name: 'Octolock',
    tiedToSource: true,
    traps: () => true,
    endOfTurn: (self) => self.changeStages({ def: -1, spd: -1 }, self.stateOf('Octolock').source),
  }),
]
