// Abilities that change their Pokémon's form or look.
import {
  type AbilityDefinition,
  type Definition,
  defineAbility,
  type Fighter,
  isImmune,
  type MoveUse,
  unmask,
} from '../kit.ts'
import { catchPrey } from '../moves/charging.ts'
import { inRain, inSnow, inSun, isDownTo, meetsSubstitute } from '../shapes.ts'
import { healthyWhile } from './immunities.ts'

type FormFor = (self: Fighter) => string | false

const KEEPING_ABILITY = { lasting: true, keepsAbility: true }
const SCHOOLING_LEVEL = 20

/** Takes the form that fits, if it is a Pokémon of this species in its own shape. */
function fitting(species: string, formFor: FormFor): (self: Fighter) => void {
  return (self) => {
    const form =
      self.hp > 0 && self.baseForm.species === species && !self.transformed && formFor(self)
    if (form && form !== self.form.name) self.changeForm(form)
  }
}

function byWeather(
  name: string,
  species: string,
  formFor: FormFor,
  rest?: Partial<AbilityDefinition>,
): Definition {
  const fit = fitting(species, formFor)
  return defineAbility({ name, start: fit, weatherChange: fit, ...rest })
}

function byHp(
  name: string,
  species: string,
  formFor: FormFor,
  rest?: Partial<AbilityDefinition>,
): Definition {
  const fit = fitting(species, formFor)
  return defineAbility({ name, start: fit, endOfTurn: fit, ...rest })
}

function castformFor(self: Fighter): string {
  if (inSun(self)) return 'Castform-Sunny'
  if (inRain(self)) return 'Castform-Rainy'
  return inSnow(self) ? 'Castform-Snowy' : 'Castform'
}

function blooms(self: Fighter): boolean {
  return self.baseForm.species === 'Cherrim' && inSun(self)
}

/** A shell takes one hit whole. `abilityMemory` is 1 from then until the next update. */
function shell(
  covers: (self: Fighter, move: MoveUse) => boolean,
  crack: (self: Fighter) => void,
): Partial<AbilityDefinition> {
  const meets = (self: Fighter, move: MoveUse): boolean =>
    covers(self, move) && !meetsSubstitute(move) && !isImmune(move)
  return {
    blocksCritical: meets,
    effectiveness: (self, _, move) => move.isAttack && meets(self, move) && 0,
    takeDamage(self, _, cause) {
      if (cause.kind !== 'move' || !covers(self, cause)) return false
      self.abilityMemory = 1
      return 0
    },
    update(self) {
      if (self.abilityMemory === 0) return
      self.abilityMemory = 0
      crack(self)
    },
  }
}

function refreeze(self: Fighter): void {
  if (self.hp > 0 && inSnow(self) && self.form.name === 'Eiscue-Noice')
    self.changeForm('Eiscue', KEEPING_ABILITY)
}

/** Its type is that of the plate or memory that it holds. */
function typedByItem(name: string, species: string, key: 'plate' | 'memory'): Definition {
  return defineAbility({
    name,
    types: (self) =>
      !self.transformed && self.form.species === species && [self.item?.details[key] ?? 'Normal'],
  })
}

export const FORM_ABILITIES: readonly Definition[] = [
  byWeather('Forecast', 'Castform', castformFor),
  byWeather('Flower Gift', 'Cherrim', (self) => (inSun(self) ? 'Cherrim-Sunshine' : 'Cherrim'), {
    attack: (self, move) => move.category === 'physical' && blooms(self) && 1.5,
    defence: (self, move) => move.defenceStat === 'spd' && blooms(self) && 1.5,
  }),
  byHp(
    'Schooling',
    'Wishiwashi',
    (self) =>
      self.level >= SCHOOLING_LEVEL && (isDownTo(self, 4) ? 'Wishiwashi' : 'Wishiwashi-School'),
  ),
  byHp(
    'Shields Down',
    'Minior',
    (self) => (isDownTo(self, 2) ? self.ownForm.name : 'Minior-Meteor'),
    healthyWhile((self) => self.form.name === 'Minior-Meteor' && !self.transformed),
  ),
  defineAbility({
    name: 'Zen Mode',
    endOfTurn: fitting('Darmanitan', (self) => {
      const calm = self.form.outOfBattle ?? self.form.name
      return isDownTo(self, 2) ? `${calm}-Zen` : calm
    }),
  }),
  defineAbility({
    name: 'Power Construct',
    endOfTurn(self) {
      const isPartial = self.baseForm.species === 'Zygarde' && self.form.name !== 'Zygarde-Complete'
      if (!isPartial || self.transformed || self.hp === 0 || !isDownTo(self, 2)) return
      self.changeForm('Zygarde-Complete', { lasting: true, revertsOnFaint: true })
    },
  }),
  defineAbility({
    name: 'Hunger Switch',
    endOfTurn(self) {
      if (self.form.species !== 'Morpeko' || self.terastallized) return
      self.changeForm(self.form.name === 'Morpeko' ? 'Morpeko-Hangry' : 'Morpeko')
    },
  }),
  defineAbility({
    name: 'Stance Change',
    changeMove(self, move) {
      const form = move.isAttack ? 'Aegislash-Blade' : move.name === "King's Shield" && 'Aegislash'
      if (self.form.species === 'Aegislash' && !self.transformed && form && form !== self.form.name)
        self.changeForm(form)
    },
  }),
  defineAbility({
    name: 'Zero to Hero',
    leave: (self) =>
      self.baseForm.species === 'Palafin' &&
      self.form.name !== 'Palafin-Hero' &&
      self.changeForm('Palafin-Hero', { lasting: true }),
  }),
  defineAbility({
    name: 'Tera Shift',
    enter: (self) =>
      self.baseForm.species === 'Terapagos' &&
      self.form.name !== 'Terapagos-Terastal' &&
      self.changeForm('Terapagos-Terastal', { lasting: true }),
  }),
  defineAbility({
    name: 'Disguise',
    ...shell(
      ({ form }) => form.species === 'Mimikyu' && !form.outOfBattle,
      (self) => {
        self.changeForm(self.form.name.replace('Mimikyu', 'Mimikyu-Busted'), KEEPING_ABILITY)
        self.hurt(self.maxHp / 8, self)
      },
    ),
  }),
  defineAbility({
    name: 'Ice Face',
    ...shell(
      ({ form }, move) => form.name === 'Eiscue' && move.category === 'physical',
      (self) => self.changeForm('Eiscue-Noice', KEEPING_ABILITY),
    ),
    start: refreeze,
    weatherChange: (self, cause) =>
      cause.name !== 'Air Lock' && cause.name !== 'Cloud Nine' && refreeze(self),
  }),
  defineAbility({
    name: 'Gulp Missile',
    beforeHit: (self, move) => move.name === 'Surf' && catchPrey(self),
    damaged(self, { user }) {
      const { name, species, outOfBattle } = self.form
      if (species !== 'Cramorant' || !outOfBattle || user.hp === 0 || !user.isOut || self.isHidden)
        return
      user.hurt(user.maxHp / 4, self)
      if (name === 'Cramorant-Gulping') user.changeStages({ def: -1 }, self)
      else user.inflict('paralysis', self)
      self.changeForm('Cramorant')
    },
  }),
  typedByItem('Multitype', 'Arceus', 'plate'),
  typedByItem('RKS System', 'Silvally', 'memory'),
  defineAbility({
    name: 'Illusion',
    beforeEntry(self) {
      const last = self.side.lineUp.findLast((one) => one !== self && !one.fainted)
      const isOdd =
        self.terastallized && ['Ogerpon', 'Terapagos'].includes(last?.form.species ?? '')
      if (last && !isOdd) self.disguiseSeat = last.seat + 1
    },
    damaged: unmask,
    end: (self) => !self.isRecalled && unmask(self),
  }),
]
