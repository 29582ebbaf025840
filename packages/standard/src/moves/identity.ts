// Moves that change what a Pokémon is: its types, its ability, its moves or its form.
import {
  addedType,
  addType,
  borrowMove,
  chartOf,
  type Definition,
  defineMove,
  type Fighter,
  learnMove,
  type MoveFlag,
  type MoveUse,
  mainTypes,
  type StandardMove,
  setTypes,
  swapAbilities,
  TYPE_NAMES,
  type TypeName,
  transform,
} from '../kit.ts'
import { hasOnlyType, TERRAIN_TYPES } from '../shapes.ts'

/** Conversion 2 picks among them in this order. */
const ALPHABETICAL = TYPE_NAMES.filter((type) => type !== 'Typeless').sort()

function become(pokemon: Fighter, type: TypeName): boolean {
  return !hasOnlyType(pokemon, type) && pokemon.setTypes([type])
}

function copyAbility({ user, target }: MoveUse): boolean {
  const { ability } = target
  return ability !== user.ability && !ability.is('notByRolePlay') && user.setAbility(ability.name)
}

function replaceAbility(target: Fighter, name: string): boolean {
  return target.ability.name !== name && target.ability.name !== 'Truant' && target.setAbility(name)
}

function suppressIfMoved({ target }: MoveUse): void {
  if (target.ability.is('permanent') || target.isFresh || target.pendingMove) return
  target.add('Gastro Acid')
}

function copying(
  name: string,
  barred: MoveFlag,
  take: (user: Fighter, slot: number, move: StandardMove) => void,
): Definition {
  return defineMove({
    name,
    hit({ user, target, facts }) {
      const { lastMove } = target
      const slot = user.slotOf(facts)
      if (!lastMove || lastMove.flags[barred] || user.slotOf(lastMove) >= 0) return false
      if (user.transformed || slot < 0) return false
      take(user, slot, lastMove)
      return user.show(lastMove.name)
    },
  })
}

export const IDENTITY: readonly Definition[] = [
  defineMove({ name: 'Soak', hit: ({ target }) => become(target, 'Water') }),
  defineMove({ name: 'Magic Powder', hit: ({ target }) => become(target, 'Psychic') }),
  defineMove({
    name: 'Camouflage',
    hit: ({ user, battle }) => become(user, TERRAIN_TYPES[battle.terrain] ?? 'Normal'),
  }),
  defineMove({ name: "Forest's Curse", hit: ({ target }) => addType(target, 'Grass') }),
  defineMove({ name: 'Trick-or-Treat', hit: ({ target }) => addType(target, 'Ghost') }),
  defineMove({
    name: 'Conversion',
    hit: ({ user }) => !user.hasType(user.moveAt(0).type) && user.setTypes([user.moveAt(0).type]),
  }),
  defineMove({
    name: 'Conversion 2',
    hit({ user, target, battle }) {
      const attack = TYPE_NAMES[target.lastMoveType - 1]
      const resists = (type: TypeName): boolean => chartOf(attack, type) < 1 && !user.hasType(type)
      const type = attack && battle.pick(ALPHABETICAL.filter(resists))
      return type !== undefined && user.setTypes([type])
    },
  }),
  defineMove({
    name: 'Reflect Type',
    hit({ user, target }) {
      const added = addedType(target)
      const types = mainTypes(target).filter((type) => type !== 'Typeless')
      return (
        (types.length > 0 || added !== undefined) &&
        setTypes(user, types.length > 0 ? types : ['Normal'], added)
      )
    },
  }),

  defineMove({ name: 'Skill Swap', hit: ({ user, target }) => swapAbilities(user, target) }),
  defineMove({ name: 'Role Play', hit: copyAbility }),
  defineMove({ name: 'Doodle', hit: (move) => copyAbility(move) || 'idle' }),
  defineMove({
    name: 'Entrainment',
    hit: ({ user, target }) =>
      !user.ability.is('notByEntrainment') && replaceAbility(target, user.ability.name),
  }),
  defineMove({ name: 'Simple Beam', hit: ({ target }) => replaceAbility(target, 'Simple') }),
  defineMove({
    name: 'Worry Seed',
    spares: ({ target }) => target.ability.name === 'Truant' || target.ability.name === 'Insomnia',
    hit: ({ target }) =>
      target.setAbility('Insomnia') && (target.ailment !== 'sleep' || target.cure()),
  }),
  defineMove({
    name: 'Gastro Acid',
    beforeHit: ({ target }) => !target.ability.is('permanent') && !target.hasItem('Ability Shield'),
  }),
  defineMove({ name: 'Core Enforcer', hit: suppressIfMoved, hitSubstitute: suppressIfMoved }),

  defineMove({ name: 'Transform', hit: ({ user, target }) => transform(user, target) }),
  copying('Mimic', 'notByMimic', borrowMove),
  copying('Sketch', 'notBySketch', (user, slot, move) => learnMove(user, slot, move, move.pp)),
  defineMove({
    name: 'Relic Song',
    afterUse({ user }) {
      if (user.baseForm.species !== 'Meloetta' || user.transformed || user.hp === 0) return
      user.changeForm(user.form.name === 'Meloetta' ? 'Meloetta-Pirouette' : 'Meloetta')
    },
  }),
]
