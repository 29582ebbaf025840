import {
  type ConditionDefinition,
  type Definition,
  defineCondition,
  type Fighter,
  type TypeName,
} from '../kit.ts'
import { banning, TIMES_1_3 } from '../shapes.ts'
import { bringDown } from './two-turn-moves.ts'
import { lengthenedBy } from './weather.ts'

const QUAKES = ['Earthquake', 'Bulldoze', 'Magnitude']

function isOnTerrain(pokemon: Fighter): boolean {
  return pokemon.isGrounded && !pokemon.isHidden
}

function terrain(definition: ConditionDefinition): Definition {
  return defineCondition({ on: 'terrain', turns: lengthenedBy('Terrain Extender'), ...definition })
}

/** Using its move again ends it. */
function room(definition: ConditionDefinition): Definition {
  const again = (self: Fighter): boolean => self.battle.field.remove(definition.name)
  return defineCondition({ on: 'field', turns: 5, again, ...definition })
}

function sport(name: string, type: TypeName): Definition {
  return defineCondition({
    name,
    on: 'field',
    turns: 5,
    power: (_, move) => move.type === type && 1352 / 4096,
  })
}

export const TERRAIN_AND_ROOMS: readonly Definition[] = [
  terrain({
    name: 'Electric Terrain',
    power: (self, move) => move.type === 'Electric' && isOnTerrain(self) && TIMES_1_3,
    blocksAilment: (self, ailment) => ailment === 'sleep' && isOnTerrain(self),
    blocksCondition: (self, condition) => condition === 'Yawn' && isOnTerrain(self),
  }),
  terrain({
    name: 'Grassy Terrain',
    power(self, move) {
      if (QUAKES.includes(move.name) && isOnTerrain(move.target)) return 0.5
      return move.type === 'Grass' && self.isGrounded && TIMES_1_3
    },
    endOfTurn: (self) => isOnTerrain(self) && self.heal(self.maxHp / 16),
  }),
  terrain({
    name: 'Misty Terrain',
    power: (_, move) => move.type === 'Dragon' && isOnTerrain(move.target) && 0.5,
    blocksAilment: isOnTerrain,
    blocksCondition: (self, condition) => condition === 'confusion' && isOnTerrain(self),
  }),
  terrain({
    name: 'Psychic Terrain',
    power: (self, move) => move.type === 'Psychic' && isOnTerrain(self) && TIMES_1_3,
    blocksMove: (self, move) =>
      move.priority > 0 && move.user.side !== self.side && isOnTerrain(self) && 'failed',
  }),

  room({ name: 'Trick Room', traits: ['reversesSpeed'] }),
  room({ name: 'Wonder Room', traits: ['swapsDefences'] }),
  room({ name: 'Magic Room', traits: ['disablesItem'] }),
  defineCondition({
    name: 'Gravity',
    on: 'field',
    turns: 5,
    traits: ['grounded'],
    begin(self) {
      for (const pokemon of self.battle.active) {
        bringDown(pokemon)
        if (!pokemon.has('Sky Drop')) continue
        self.battle.queue.cancelMove(pokemon)
        pokemon.remove('charging')
      }
    },
    accuracy: () => 6840 / 4096,
    ...banning((move) => move.flags.airborne),
  }),
  defineCondition({ name: 'Fairy Lock', on: 'field', turns: 2, traps: () => true }),
  defineCondition({
    name: 'Ion Deluge',
    on: 'field',
    turns: 1,
    changeType(_, move) {
      if (move.type === 'Normal') move.type = 'Electric'
    },
  }),
  sport('Mud Sport', 'Electric'),
  sport('Water Sport', 'Fire'),
]
