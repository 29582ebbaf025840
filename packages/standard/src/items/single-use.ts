// Items other than berries that are used up.
import {
  type Definition,
  defineHeldItem,
  destroyItem,
  drag,
  type Fighter,
  type HeldItemDefinition,
  type MoveUse,
  STAGE_NAMES,
  type Stages,
  stagesBy,
} from '../kit.ts'
import { atNextPause, MENTAL_CONDITIONS, notingRises, removeAll } from '../shapes.ts'

function whenHit(name: string, stages: Stages, test: (move: MoveUse) => boolean): Definition {
  return defineHeldItem({ name, stages, damaged: (self, move) => test(move) && self.useItem() })
}

function seed(name: string, terrain: string, stages: Stages): Definition {
  const sprout = (self: Fighter): boolean =>
    self.itemWorks && self.battle.terrain === terrain && self.useItem()
  return defineHeldItem({
    name,
    like: 'terrain seed',
    stages,
    start: sprout,
    terrainChange: sprout,
  })
}

function isAnyoneEjected({ battle }: Fighter): boolean {
  return battle.active.some((one) => one.isLeaving && one.leavingByMoveId === 0)
}

function restoreStages(self: Fighter): void {
  self.setStages(stagesBy((stat) => Math.max(0, self.stage(stat))))
}

function useWhiteHerb(self: Fighter): void {
  if (STAGE_NAMES.some((stat) => self.stage(stat) < 0) && self.useItem()) restoreStages(self)
}

function useRoomService(self: Fighter): void {
  if (self.itemWorks && self.battle.field.has('Trick Room')) self.useItem()
}

/** `itemMemory` is 1 once it has come out. */
function useBooster(self: Fighter): void {
  if (self.itemMemory === 0 || self.transformed) return
  const { weather, terrain } = self.battle
  const { name } = self.ability
  const isIdle =
    name === 'Protosynthesis'
      ? weather !== 'sun'
      : name === 'Quark Drive' && terrain !== 'Electric Terrain'
  if (isIdle && self.abilityWorks && self.useItem()) self.add(name)
}

function survivor(name: string, holdsOn: (self: Fighter) => boolean): Definition {
  const takeDamage: HeldItemDefinition['takeDamage'] = (self, amount, cause) =>
    cause.kind === 'move' && amount >= self.hp && holdsOn(self) && self.hp - 1
  return defineHeldItem({ name, takeDamage })
}

export const SINGLE_USE: readonly Definition[] = [
  survivor('Focus Sash', (self) => self.hp === self.maxHp && self.useItem()),
  survivor('Focus Band', (self) => {
    const holds = self.battle.chance(1, 10)
    if (holds) self.show()
    return holds
  }),
  whenHit('Absorb Bulb', { spa: 1 }, ({ type }) => type === 'Water'),
  whenHit('Luminous Moss', { spd: 1 }, ({ type }) => type === 'Water'),
  whenHit('Cell Battery', { atk: 1 }, ({ type }) => type === 'Electric'),
  whenHit('Snowball', { atk: 1 }, ({ type }) => type === 'Ice'),
  whenHit(
    'Weakness Policy',
    { atk: 2, spa: 2 },
    (move) => move.effectiveness > 0 && !move.facts.rules.fixedDamage,
  ),
  defineHeldItem({
    name: 'Blunder Policy',
    stages: { spe: 2 },
    missed: (self, move) => !move.facts.rules.knocksOut && self.useItem(),
  }),
  defineHeldItem({
    name: 'Throat Spray',
    stages: { spa: 1 },
    afterUse: (self, move) => move.flags.sound && self.useItem(),
  }),
  defineHeldItem({
    name: 'Adrenaline Orb',
    stages: { spe: 1 },
    stagesChanged: (self, stages, _, cause) =>
      cause.name === 'Intimidate' && stages.atk !== 0 && self.stage('spe') < 6 && self.useItem(),
  }),
  defineHeldItem({
    name: 'Room Service',
    stages: { spe: -1 },
    start: useRoomService,
    fieldChange: useRoomService,
  }),
  seed('Electric Seed', 'Electric Terrain', { def: 1 }),
  seed('Grassy Seed', 'Grassy Terrain', { def: 1 }),
  seed('Misty Seed', 'Misty Terrain', { spd: 1 }),
  seed('Psychic Seed', 'Psychic Terrain', { spd: 1 }),
  defineHeldItem({
    name: 'Booster Energy',
    start(self) {
      self.itemMemory = 1
      useBooster(self)
    },
    update: useBooster,
    belongsTo: (pokemon) => pokemon.baseForm.paradox,
  }),
  defineHeldItem({
    name: 'Air Balloon',
    traits: ['floats'],
    enter: (self) => !self.isGrounded && self.show(),
    damaged: destroyItem,
    substituteHit: destroyItem,
  }),

  defineHeldItem({ name: 'Power Herb', skipsCharge: (self) => self.useItem() }),
  defineHeldItem({
    name: 'White Herb',
    start: useWhiteHerb,
    ...atNextPause(useWhiteHerb),
    flung: restoreStages,
  }),
  defineHeldItem({
    name: 'Mental Herb',
    update: (self) =>
      MENTAL_CONDITIONS.some((name) => self.has(name)) &&
      self.useItem() &&
      removeAll(self, MENTAL_CONDITIONS),
    flung: (target) => removeAll(target, MENTAL_CONDITIONS),
  }),
  defineHeldItem({
    name: 'Mirror Herb',
    ...notingRises('itemMemory', (self, stages) => self.useItem() && self.changeStages(stages)),
  }),

  defineHeldItem({
    name: 'Eject Button',
    afterHits(self, { user, isAttack, flags }) {
      if (!isAttack || flags.delayed || user === self || !self.side.canSwitch) return
      if (
        self.isDragged ||
        self.isRecalled ||
        self.isHidden ||
        isAnyoneEjected(self) ||
        !self.useItem()
      )
        return
      self.eject()
      user.isLeaving = false
    },
  }),
  defineHeldItem({
    name: 'Eject Pack',
    stagesChanged(self, stages) {
      const hasFallen = Object.values(stages).some((change) => change < 0)
      if (hasFallen && self.battle.move?.name !== 'Parting Shot') self.itemMemory = 1
    },
    ...atNextPause(
      (self) =>
        self.itemMemory === 1 &&
        self.side.canSwitch &&
        !isAnyoneEjected(self) &&
        self.useItem() &&
        self.eject(),
    ),
  }),
  defineHeldItem({
    name: 'Red Card',
    afterHits(self, { user, isAttack }) {
      const isOpen = user !== self && user.hp > 0 && user.isOut && user.side.canSwitch
      if (isAttack && isOpen && !user.isDragged && !self.isDragged && self.useItem()) drag(user)
    },
  }),
]
