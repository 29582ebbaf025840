// Abilities that work for as long as their Pokémon is out, or as it leaves.
import {
  type Definition,
  defineAbility,
  endAbility,
  type Fighter,
  startAbility,
  unmask,
} from '../kit.ts'
import { isAsleep } from '../shapes.ts'

const SUSTAINING = ['Primordial Sea', 'Desolate Land', 'Delta Stream']

/** In a single battle, these have nobody and nothing to act on. */
const NEED_AN_ALLY = [
  'Battery',
  'Commander',
  'Costar',
  'Curious Medicine',
  'Friend Guard',
  'Healer',
  'Hospitality',
  'Minus',
  'Plus',
  'Power Spot',
  'Power of Alchemy',
  'Propeller Tail',
  'Receiver',
  'Stalwart',
  'Symbiosis',
  'Telepathy',
]
const OUTSIDE_BATTLE = ['Ball Fetch', 'Honey Gather', 'Run Away', 'No Ability']

function trapping(name: string, test: (foe: Fighter) => boolean): Definition {
  return defineAbility({ name, trapsFoe: (_, foe) => test(foe) })
}

function isUnshielded(pokemon: Fighter): boolean {
  return !pokemon.hasItem('Ability Shield')
}

export const PRESENCE: readonly Definition[] = [
  trapping('Shadow Tag', (foe) => !foe.hasAbility('Shadow Tag')),
  trapping('Arena Trap', (foe) => foe.isGrounded),
  trapping('Magnet Pull', (foe) => foe.hasType('Steel')),
  defineAbility({ name: 'Pressure', traits: ['pressures'], start: (self) => self.show() }),
  defineAbility({
    name: 'Neutralizing Gas',
    traits: ['neutralizesAbilities'],
    enter(self) {
      self.show()
      for (const one of self.battle.active.filter(isUnshielded)) {
        unmask(one)
        if (SUSTAINING.includes(one.ability.name)) endAbility(one)
      }
    },
    end(self) {
      const others = self.battle.active.filter((one) => one !== self)
      if (self.transformed || others.some((one) => one.hasAbility('Neutralizing Gas'))) return
      for (const one of others.filter(isUnshielded))
        if (!one.ability.is('permanent')) startAbility(one)
    },
  }),
  defineAbility({
    name: 'Bad Dreams',
    endOfTurn(self) {
      for (const foe of self.foes) if (isAsleep(foe)) foe.hurt(foe.maxHp / 8, self)
    },
  }),
  defineAbility({
    name: 'Shed Skin',
    endOfTurn: (self) => self.ailment !== '' && self.battle.chance(33, 100) && self.cure(),
  }),
  defineAbility({ name: 'Natural Cure', leave: (self) => self.cure() }),
  defineAbility({ name: 'Regenerator', leave: (self) => self.setHp(self.hp + self.maxHp / 3) }),
  // Sleep reads this one.
  defineAbility({ name: 'Early Bird' }),
  ...[...NEED_AN_ALLY, ...OUTSIDE_BATTLE].map((name) => defineAbility({ name })),
]
