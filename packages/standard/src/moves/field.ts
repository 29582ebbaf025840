// Moves that clear or trade what is on the field, and moves by which a Pokémon leaves it.
import {
  copyCondition,
  type Definition,
  defineMove,
  type MoveUse,
  newUse,
  obstacleTo,
  refresh,
} from '../kit.ts'
import { HAZARDS, removeAll, SCREENS } from '../shapes.ts'
import { takeTypeOfForm } from './type-and-aim.ts'

const VEILS = [...SCREENS, 'Safeguard', 'Mist']
const TRADED = [...HAZARDS, ...VEILS, 'Tailwind', 'Lucky Chant']

/** It does this whether it hits the target or its substitute, unless Sheer Force has traded it. */
function afterAnyHit(name: string, effect: (move: MoveUse) => unknown): Definition {
  const run = (move: MoveUse): unknown => move.user.hp > 0 && !move.sheer && effect(move)
  return defineMove({ name, afterHit: run, hitSubstitute: run })
}

function spinFree({ user }: MoveUse): void {
  removeAll(user, ['Leech Seed', 'bound'])
  removeAll(user.side, HAZARDS)
}

function clearTerrain({ battle }: MoveUse): void {
  battle.field.remove(battle.terrain)
}

function breakScreens({ target }: MoveUse): void {
  removeAll(target.side, SCREENS)
}

/** How a move that is aimed at the whole field fares against one Pokémon. */
function reaches(move: MoveUse, target: MoveUse['target']): boolean {
  const probe = Object.assign(newUse(move.facts, move.user, move.origin), move, { target })
  return obstacleTo(probe) === undefined
}

export const FIELD: readonly Definition[] = [
  afterAnyHit('Rapid Spin', spinFree),
  afterAnyHit('Mortal Spin', spinFree),
  afterAnyHit('Ceaseless Edge', ({ user }) => user.side.foe.add('Spikes', user)),
  afterAnyHit('Stone Axe', ({ user }) => user.side.foe.add('Stealth Rock', user)),
  afterAnyHit('Ice Spinner', clearTerrain),
  defineMove({
    name: 'Steel Roller',
    fails: ({ battle }) => battle.terrain === '',
    hit: clearTerrain,
    hitSubstitute: clearTerrain,
  }),
  defineMove({ name: 'Brick Break', beforeHit: breakScreens }),
  defineMove({ name: 'Psychic Fangs', beforeHit: breakScreens }),
  defineMove({
    name: 'Raging Bull',
    adjust: (move) => takeTypeOfForm(move, 'Tauros'),
    beforeHit: breakScreens,
  }),
  defineMove({
    name: 'Defog',
    hit(move) {
      const { user, target } = move
      const isCovered = target.has('Substitute') && !move.infiltrates
      const lowered = !isCovered && target.changeStages({ evasion: -1 }, user)
      removeAll(target.side, VEILS)
      const cleared = [removeAll(target.side, HAZARDS), removeAll(user.side, HAZARDS)]
      clearTerrain(move)
      return lowered || cleared.includes(true)
    },
  }),
  defineMove({
    name: 'Tidy Up',
    hit({ user, battle }) {
      const tidied = [
        ...battle.active.map((one) => one.remove('Substitute')),
        ...battle.sides.map((side) => removeAll(side, HAZARDS)),
      ]
      return user.changeStages({ atk: 1, spe: 1 }) || tidied.includes(true)
    },
  }),
  defineMove({
    name: 'Court Change',
    hit({ user, battle }) {
      const traded = battle.sides.map((side) =>
        side.conditions.filter(({ effect }) => TRADED.includes(effect.name)),
      )
      for (const side of battle.sides)
        for (const state of traded[side.index]) copyCondition(state, side.foe)
      for (const side of battle.sides) for (const state of traded[side.index]) side.detach(state)
      refresh(battle)
      return traded.flat().length > 0 && user.show()
    },
  }),
  defineMove({
    name: 'Perish Song',
    hit: (move) =>
      move.battle.active.filter((one) => !reaches(move, one) || one.add('Perish Song', move.user))
        .length > 0,
  }),
  defineMove({
    name: 'Teatime',
    hit(move) {
      const guests = move.battle.active.filter(
        (one) => reaches(move, one) && one.item?.details.berry,
      )
      for (const guest of guests) guest.eatItem(true)
      return guests.length > 0 || 'idle'
    },
  }),

  defineMove({ name: 'Baton Pass', handsOn: true }),
  defineMove({
    name: 'Shed Tail',
    handsOn: 'Substitute',
    beforeHit: ({ user }) =>
      user.side.canSwitch && !user.has('Substitute') && user.hp > Math.ceil(user.maxHp / 2),
    hit: ({ user }) => user.pay(Math.ceil(user.maxHp / 2)),
  }),
  defineMove({
    name: 'Parting Shot',
    hit(move) {
      const { user, target } = move
      move.switchesUser =
        target.changeStages({ atk: -1, spa: -1 }, user) || target.hasAbility('Mirror Armor')
    },
  }),
  ...['Block', 'Mean Look', 'Spider Web', 'Thousand Waves'].map((name) =>
    defineMove({ name, hit: ({ user, target }) => target.add('trapped', user) }),
  ),
  ...['Anchor Shot', 'Spirit Shackle'].map((name) =>
    defineMove({ name, sideEffects: [{ chance: 100, condition: 'trapped' }] }),
  ),
  defineMove({
    name: 'Jaw Lock',
    hit({ user, target }) {
      user.add('trapped', target)
      target.add('trapped', user)
    },
  }),
]
