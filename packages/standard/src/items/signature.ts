// Items that are made for one species.
import { ITEM_FACTS } from '@tallgrass/dex/standard'
import {
  type Definition,
  defineHeldItem,
  type Fighter,
  fullPp,
  learnMove,
  type TypeName,
} from '../kit.ts'
import { TIMES_1_2 } from '../shapes.ts'
import { boostingType } from './boosters.ts'

function isA(...species: string[]): (pokemon: Fighter) => boolean {
  return (pokemon) => species.includes(pokemon.baseForm.species)
}

/** It strengthens a dragon's own two types. A bound one cannot be taken from it. */
function orb(name: string, species: string[], type: TypeName, bound = false): Definition {
  const fits = isA(...species)
  return defineHeldItem({
    name,
    power: (self, move) =>
      (move.type === type || move.type === 'Dragon') && fits(self) && TIMES_1_2,
    belongsTo: bound ? fits : undefined,
  })
}

function mask(kind: string): Definition {
  return defineHeldItem({
    name: `${kind} Mask`,
    power: (self) => self.baseForm.name.startsWith(`Ogerpon-${kind}`) && TIMES_1_2,
    belongsTo: isA('Ogerpon'),
  })
}

function rusted(name: string, species: string, moveName: string): Definition {
  const beforeBattle = (self: Fighter): void => {
    if (self.form.name !== species) return
    const { moves } = self.battle.catalogue
    const move = moves.find(moveName)
    const slot = self.slotOf(moves.find('Iron Head'))
    self.changeForm(`${species}-Crowned`, { lasting: true })
    if (slot < 0) return
    const most = fullPp(move, self.stores.individual.ppUps[self.entity])
    learnMove(self, slot, move, Math.min(self.ppAt(slot), most))
  }
  return defineHeldItem({ name, beforeBattle, belongsTo: isA(species) })
}

function primal(name: string, species: string): Definition {
  return defineHeldItem({
    name,
    like: 'primal orb',
    despite: 'everything',
    belongsTo: isA(species),
    enter: (self) =>
      self.baseForm.name === species &&
      !self.transformed &&
      self.changeForm(`${species}-Primal`, { lasting: true, revertsOnFaint: true }),
  })
}

export const SIGNATURE: readonly Definition[] = [
  ...Object.entries(ITEM_FACTS).flatMap(([name, { plate, memory, drive }]) => {
    if (plate) return defineHeldItem({ name, ...boostingType(plate), belongsTo: isA('Arceus') })
    return memory || drive
      ? defineHeldItem({ name, belongsTo: isA(memory ? 'Silvally' : 'Genesect') })
      : []
  }),
  orb('Adamant Orb', ['Dialga'], 'Steel'),
  orb('Adamant Crystal', ['Dialga'], 'Steel', true),
  orb('Lustrous Orb', ['Palkia'], 'Water'),
  orb('Lustrous Globe', ['Palkia'], 'Water', true),
  orb('Griseous Orb', ['Giratina'], 'Ghost'),
  orb('Griseous Core', ['Giratina'], 'Ghost', true),
  orb('Soul Dew', ['Latias', 'Latios'], 'Psychic'),
  ...['Wellspring', 'Hearthflame', 'Cornerstone'].map(mask),
  rusted('Rusted Sword', 'Zacian', 'Behemoth Blade'),
  rusted('Rusted Shield', 'Zamazenta', 'Behemoth Bash'),
  primal('Red Orb', 'Groudon'),
  primal('Blue Orb', 'Kyogre'),
  defineHeldItem({
    name: 'Light Ball',
    attack: (self) => isA('Pikachu')(self) && 2,
    flung: { ailment: 'paralysis' },
  }),
]
