import {
  type Cause,
  type Definition,
  defineCondition,
  doublingsOf,
  type Fighter,
  type MoveUse,
} from '../kit.ts'
import { guardingStats } from '../shapes.ts'
import { lengthenedBy } from './weather.ts'

/** In 24ths of its HP, for one, two and three layers. */
const SPIKES_DAMAGE = [3, 4, 6]

function screen(name: string, covers: (self: Fighter, move: MoveUse) => boolean): Definition {
  return defineCondition({
    name,
    on: 'side',
    turns: lengthenedBy('Light Clay'),
    incomingDamage: (self, move) =>
      move.user !== self && !move.critical && !move.infiltrates && covers(self, move) && 0.5,
  })
}

/** `extra` counts the layers after the first. */
function hazard(
  name: string,
  layers: number,
  strike: (self: Fighter, extra: number) => unknown,
): Definition {
  return defineCondition({
    name,
    on: 'side',
    again: (_, state) => state.extra + 1 < layers && ++state.extra,
    enter: (self) => strike(self, self.side.stateOf(name).extra),
  })
}

function treadsOnIt(self: Fighter): boolean {
  return self.isGrounded && !self.hasItem('Heavy-Duty Boots')
}

function isFromOutside(self: Fighter, source: Fighter, cause: Cause): boolean {
  return source !== self && !(cause.kind === 'move' && cause.infiltrates)
}

const MIST = guardingStats()

export const SIDES: readonly Definition[] = [
  screen('Reflect', (_, move) => move.category === 'physical'),
  screen('Light Screen', (_, move) => move.category === 'special'),
  screen(
    'Aurora Veil',
    (self, move) => !self.side.has(move.category === 'physical' ? 'Reflect' : 'Light Screen'),
  ),
  defineCondition({
    name: 'Safeguard',
    on: 'side',
    turns: 5,
    blocksAilment: (self, _, source, cause) =>
      cause.name !== 'Yawn' && isFromOutside(self, source, cause),
    blocksCondition: (self, condition, source, cause) =>
      (condition === 'confusion' || condition === 'Yawn') && isFromOutside(self, source, cause),
  }),
  defineCondition({
    name: 'Mist',
    on: 'side',
    turns: 5,
    guardStages: (self, stages, source, cause) =>
      isFromOutside(self, source, cause) && MIST.guardStages?.(self, stages, source, cause),
  }),
  defineCondition({ name: 'Tailwind', on: 'side', turns: 4, speed: () => 2 }),
  defineCondition({ name: 'Lucky Chant', on: 'side', turns: 5, blocksCritical: () => true }),

  hazard(
    'Spikes',
    3,
    (self, extra) => treadsOnIt(self) && self.hurt((self.maxHp * SPIKES_DAMAGE[extra]) / 24),
  ),
  hazard('Toxic Spikes', 2, (self, extra) => {
    if (self.isGrounded && self.hasType('Poison')) self.side.remove('Toxic Spikes')
    else if (treadsOnIt(self) && !self.hasType('Steel')) {
      self.inflict(extra > 0 ? 'toxic' : 'poison', self.side.foe.out)
    }
  }),
  hazard('Stealth Rock', 1, (self) => {
    const doublings = self.types.reduce((sum, type) => sum + doublingsOf('Rock', type), 0)
    if (!self.hasItem('Heavy-Duty Boots')) self.hurt((self.maxHp * 2 ** doublings) / 8)
  }),
  hazard(
    'Sticky Web',
    1,
    (self) => treadsOnIt(self) && self.changeStages({ spe: -1 }, self.side.foe.out),
  ),
]
