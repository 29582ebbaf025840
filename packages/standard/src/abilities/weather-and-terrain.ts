import {
  type AbilityDefinition,
  BATTLE_STATS,
  type BattleStat,
  bestStat,
  type Definition,
  defineAbility,
  defineCondition,
  type Fighter,
  feelWeather,
  type Hooks,
  type MoveUse,
  weatherOf,
} from '../kit.ts'
import {
  FOUR_FIFTHS,
  FOUR_THIRDS,
  inRain,
  inSand,
  inSnow,
  inSun,
  TERRAIN_TYPES,
  TIMES_1_3,
} from '../shapes.ts'

type Test = (self: Fighter) => boolean

function setting(name: string, condition: string, rest?: Partial<AbilityDefinition>): Definition {
  return defineAbility({ name, start: (self) => self.battle.field.add(condition, self), ...rest })
}

/** Its weather lasts for as long as a Pokémon with the ability is out. */
function sustaining(name: string, weather: string): Definition {
  const end = (self: Fighter): void => {
    const state = weatherOf(self.battle.field)
    if (state?.source !== self) return
    const heir = self.battle.active.find((one) => one !== self && one.hasAbility(name))
    if (heir) state.source = heir
    else self.battle.field.remove(state.effect.name)
  }
  return setting(name, weather, { end })
}

/** It would clash with the weather that its orb is about to bring. */
function unlessPrimal(form: string, orb: string, weather: string): Partial<AbilityDefinition> {
  return {
    start: (self) =>
      (self.form.name !== form || self.item?.name !== orb) && self.battle.field.add(weather, self),
  }
}

function calming(name: string): Definition {
  const settle = (self: Fighter): void => {
    for (const one of self.battle.active) feelWeather(one)
  }
  const start = (self: Fighter): void => {
    self.show()
    settle(self)
  }
  return defineAbility({ name, traits: ['calmsWeather'], start, end: settle })
}

function on(terrain: string): Test {
  return (self) => self.battle.terrain === terrain
}

function shelteredFrom(weather: 'sandstorm' | 'hail'): Partial<Hooks> {
  return { immuneTo: (_, danger) => danger === weather }
}

function swift(name: string, test: Test, rest?: Partial<Hooks>): Definition {
  return defineAbility({ name, speed: (self) => test(self) && 2, ...rest })
}

function attackStatOf({ category }: MoveUse): BattleStat {
  return category === 'physical' ? 'atk' : 'spa'
}

/** It raises its best stat, whose index is the condition's `value`. `extra` is 1 for a booster. */
function paradox(
  name: string,
  isRoused: Test,
  change: 'weatherChange' | 'terrainChange',
): Definition[] {
  const react = (self: Fighter): void => {
    if (isRoused(self)) self.add(name)
    else if (self.has(name) && self.stateOf(name).extra === 0) self.remove(name)
  }
  const raises = (self: Fighter, stat: BattleStat): boolean =>
    self.abilityWorks && BATTLE_STATS[self.stateOf(name).value] === stat
  return [
    defineAbility({
      name,
      like: 'paradox ability',
      start: react,
      [change]: react,
      end: (self) => self.drop(name),
    }),
    defineCondition({
      name,
      passes: false,
      begin(self, state, cause) {
        state.value = BATTLE_STATS.indexOf(bestStat((stat) => self.stagedStat(stat)))
        state.extra = cause.name === 'Booster Energy' ? 1 : 0
      },
      attack: (self, move) => raises(self, attackStatOf(move)) && TIMES_1_3,
      defence: (self, move) => raises(self, move.defenceStat) && TIMES_1_3,
      speed: (self) => raises(self, 'spe') && 1.5,
    }),
  ]
}

function mimic(self: Fighter): void {
  const type = TERRAIN_TYPES[self.battle.terrain]
  const types = type ? [type] : self.baseForm.types
  if (types.join() !== self.types.join()) self.setTypes(types)
}

export const WEATHER_AND_TERRAIN: readonly Definition[] = [
  setting('Drizzle', 'rain', unlessPrimal('Kyogre', 'Blue Orb', 'rain')),
  setting('Drought', 'sun', unlessPrimal('Groudon', 'Red Orb', 'sun')),
  setting('Sand Stream', 'sandstorm'),
  setting('Snow Warning', 'snow'),
  setting('Electric Surge', 'Electric Terrain'),
  setting('Grassy Surge', 'Grassy Terrain'),
  setting('Misty Surge', 'Misty Terrain'),
  setting('Psychic Surge', 'Psychic Terrain'),
  setting('Orichalcum Pulse', 'sun', {
    attack: (self, move) => move.category === 'physical' && inSun(self) && FOUR_THIRDS,
  }),
  setting('Hadron Engine', 'Electric Terrain', {
    attack: (self, move) =>
      move.category === 'special' && on('Electric Terrain')(self) && FOUR_THIRDS,
  }),
  sustaining('Primordial Sea', 'heavy rain'),
  sustaining('Desolate Land', 'harsh sun'),
  sustaining('Delta Stream', 'strong winds'),
  defineAbility({ name: 'Sand Spit', damaged: (self) => self.battle.field.add('sandstorm', self) }),
  defineAbility({
    name: 'Seed Sower',
    damaged: (self) => self.battle.field.add('Grassy Terrain', self),
  }),
  calming('Air Lock'),
  calming('Cloud Nine'),
  defineAbility({
    name: 'Teraform Zero',
    terastallize({ baseForm, battle }) {
      if (baseForm.name !== 'Terapagos-Stellar') return
      battle.field.remove(weatherOf(battle.field)?.effect.name ?? '')
      battle.field.remove(battle.terrain)
    },
  }),

  swift('Chlorophyll', inSun),
  swift('Swift Swim', inRain),
  swift('Sand Rush', inSand, shelteredFrom('sandstorm')),
  swift('Slush Rush', inSnow),
  swift('Surge Surfer', on('Electric Terrain')),
  defineAbility({
    name: 'Sand Veil',
    incomingAccuracy: (self) => inSand(self) && FOUR_FIFTHS,
    ...shelteredFrom('sandstorm'),
  }),
  defineAbility({
    name: 'Snow Cloak',
    incomingAccuracy: (self) => inSnow(self) && FOUR_FIFTHS,
    ...shelteredFrom('hail'),
  }),
  defineAbility({
    name: 'Sand Force',
    power: (self, { type }) =>
      inSand(self) && ['Rock', 'Ground', 'Steel'].includes(type) && TIMES_1_3,
    ...shelteredFrom('sandstorm'),
  }),
  defineAbility({
    name: 'Solar Power',
    attack: (self, move) => move.category === 'special' && inSun(self) && 1.5,
    weatherTurn: (self) => inSun(self) && self.hurt(self.maxHp / 8, self),
  }),
  defineAbility({
    name: 'Rain Dish',
    weatherTurn: (self) => inRain(self) && self.heal(self.maxHp / 16),
  }),
  defineAbility({
    name: 'Ice Body',
    weatherTurn: (self) => inSnow(self) && self.heal(self.maxHp / 16),
    ...shelteredFrom('hail'),
  }),
  defineAbility({ name: 'Hydration', endOfTurn: (self) => inRain(self) && self.cure() }),
  defineAbility({
    name: 'Grass Pelt',
    defence: (self, move) => move.defenceStat === 'def' && on('Grassy Terrain')(self) && 1.5,
  }),
  defineAbility({ name: 'Mimicry', start: mimic, terrainChange: mimic }),
  ...paradox('Protosynthesis', (self) => self.battle.weather === 'sun', 'weatherChange'),
  ...paradox('Quark Drive', on('Electric Terrain'), 'terrainChange'),
]
