import {
  type ConditionDefinition,
  type Definition,
  defineCondition,
  type Fighter,
  isSafeFrom,
  type MoveUse,
  type TypeName,
} from '../kit.ts'
import { inSun } from '../shapes.ts'

/** Five turns, or eight if whoever starts it holds this. */
export function lengthenedBy(item: string): (source: Fighter) => number {
  return (source) => (source.hasItem(item) ? 8 : 5)
}

function weather(definition: ConditionDefinition): Definition {
  return defineCondition({ on: 'weather', ...definition })
}

function favouring(boosted: TypeName, weakened: TypeName, move: MoveUse): number | false {
  if (move.target.weather === '') return false
  return move.type === boosted ? 1.5 : move.type === weakened && 0.5
}

function buffet(self: Fighter, danger: 'sandstorm' | 'hail'): void {
  if (!isSafeFrom(self, danger)) self.hurt(self.maxHp / 16)
}

function preventsFreezing(self: Fighter, ailment: string): boolean {
  return ailment === 'freeze' && inSun(self)
}

export const WEATHER: readonly Definition[] = [
  weather({
    name: 'rain',
    turns: lengthenedBy('Damp Rock'),
    weatherDamage: (_, move) => favouring('Water', 'Fire', move),
  }),
  weather({
    name: 'sun',
    turns: lengthenedBy('Heat Rock'),
    weatherDamage: (self, move) =>
      move.name === 'Hydro Steam' && inSun(self) ? 1.5 : favouring('Fire', 'Water', move),
    blocksAilment: preventsFreezing,
  }),
  weather({
    name: 'sandstorm',
    turns: lengthenedBy('Smooth Rock'),
    innateDefence: (self, move) => move.defenceStat === 'spd' && self.hasType('Rock') && 1.5,
    weatherTurn: (self) => buffet(self, 'sandstorm'),
  }),
  weather({
    name: 'snow',
    turns: lengthenedBy('Icy Rock'),
    innateDefence: (self, move) => move.defenceStat === 'def' && self.hasType('Ice') && 1.5,
  }),
  weather({
    name: 'hail',
    turns: lengthenedBy('Icy Rock'),
    weatherTurn: (self) => buffet(self, 'hail'),
  }),
  weather({
    name: 'heavy rain',
    strong: true,
    tryMove: (_, move) => move.type === 'Fire' && move.isAttack && 'excused',
    weatherDamage: (_, move) => move.type === 'Water' && favouring('Water', 'Fire', move),
  }),
  weather({
    name: 'harsh sun',
    strong: true,
    tryMove: (_, move) => move.type === 'Water' && move.isAttack && 'excused',
    weatherDamage: (_, move) => move.type === 'Fire' && favouring('Fire', 'Water', move),
    blocksAilment: preventsFreezing,
  }),
  weather({
    name: 'strong winds',
    strong: true,
    effectiveness: (_, value, move, type) => move.isAttack && type === 'Flying' && value > 0 && 0,
  }),
]
