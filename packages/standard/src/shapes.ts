// Questions and shapes that moves, abilities and items share.
import {
  type Fighter,
  type Hooks,
  type MoveUse,
  STAGE_NAMES,
  type StageName,
  type Stages,
  type StandardMove,
  stagesBy,
  type TypeName,
} from './kit.ts'

/** The games' factors are whole 4096ths. These are the nearest to 1.1, 1.2, 1.3 and so on. */
export const TIMES_1_1 = 4505 / 4096
export const TIMES_1_2 = 4915 / 4096
export const TIMES_1_3 = 5325 / 4096
export const FOUR_THIRDS = 5461 / 4096
export const FOUR_FIFTHS = 3277 / 4096
/** Some are a 4096th off those. */
export const JUST_OVER_1_1 = 4506 / 4096
export const JUST_UNDER_1_3 = 5324 / 4096

export const HAZARDS = ['Spikes', 'Toxic Spikes', 'Stealth Rock', 'Sticky Web']
export const SCREENS = ['Reflect', 'Light Screen', 'Aurora Veil']
/** What Aroma Veil keeps off, and a Mental Herb cures. */
export const MENTAL_CONDITIONS = ['Attract', 'Taunt', 'Encore', 'Torment', 'Disable', 'Heal Block']

export const TERRAIN_TYPES: Readonly<Record<string, TypeName | undefined>> = {
  'Electric Terrain': 'Electric',
  'Grassy Terrain': 'Grass',
  'Misty Terrain': 'Fairy',
  'Psychic Terrain': 'Psychic',
}

export function inSun({ weather }: Fighter): boolean {
  return weather === 'sun' || weather === 'harsh sun'
}

export function inRain({ weather }: Fighter): boolean {
  return weather === 'rain' || weather === 'heavy rain'
}

export function inSand({ battle }: Fighter): boolean {
  return battle.weather === 'sandstorm'
}

export function inSnow({ battle }: Fighter): boolean {
  return battle.weather === 'snow' || battle.weather === 'hail'
}

export function isPoisoned({ ailment }: Fighter): boolean {
  return ailment === 'poison' || ailment === 'toxic'
}

export function isAsleep(pokemon: Fighter): boolean {
  return pokemon.ailment === 'sleep' || pokemon.hasAbility('Comatose')
}

/** It has at most this share of its HP: 2 for a half. */
export function isDownTo(pokemon: Fighter, divisor: number): boolean {
  return pokemon.hp * divisor <= pokemon.maxHp
}

export function hasOnlyType({ types }: Fighter, type: TypeName): boolean {
  return types.length === 1 && types[0] === type
}

export function areOppositeGenders(one: Fighter, other: Fighter): boolean {
  return one.gender !== 'N' && other.gender !== 'N' && one.gender !== other.gender
}

export function meetsSubstitute(move: MoveUse): boolean {
  return move.stopsAtSubstitute && move.target.has('Substitute')
}

/** Ends each of these conditions, and returns whether any was there. */
export function removeAll(holder: { remove(name: string): boolean }, names: string[]): boolean {
  return names.filter((name) => holder.remove(name)).length > 0
}

/** Hooks that keep a Pokémon from choosing, using or calling some moves. */
export function banning(isBanned: (move: StandardMove) => boolean): Partial<Hooks> {
  return {
    forbids: (_, move) => isBanned(move),
    stopsMove: (_, move) => isBanned(move.facts) && 'failed',
    stopsCalledMove: (_, move) => isBanned(move.facts),
  }
}

/** Hooks that keep other Pokémon from lowering these stats, or any. */
export function guardingStats(...stats: string[]): Partial<Hooks> {
  return {
    guardStages(self, stages, source) {
      if (source === self) return
      for (const [stat, change] of Object.entries(stages)) {
        if (!(change < 0) || (stats.length > 0 && !stats.includes(stat))) continue
        Object.assign(stages, { [stat]: undefined })
        self.show(stat)
      }
    },
  }
}

/** Hooks that give every attack that cannot make its target flinch a 10% chance to. */
export const ADDS_FLINCH: Partial<Hooks> = {
  changeMove(_, move) {
    const { sideEffects = [] } = move
    if (!move.isAttack || sideEffects.some(({ condition }) => condition === 'flinch')) return
    move.sideEffects = [...sideEffects, { chance: 10, condition: 'flinch' }]
  },
}

/** Hooks that send a status move back at its user. */
export const REFLECTING: Partial<Hooks> = {
  blocksMove: (self, move) => reflects(self, move) && 'failed',
  blocksSideMove: reflects,
}

function reflects(self: Fighter, move: MoveUse): boolean {
  if (move.user === self || move.origin === 'reflected') return false
  if (!move.flags.reflectable || self.isHidden) return false
  self.show(move.name)
  self.useMove(move.facts, 'reflected')
  return true
}

export function multiplyStages(stages: Stages, factor: number): void {
  for (const [stat, change] of Object.entries(stages)) stages[stat as StageName] = change * factor
}

/** Hooks that run at the first pause after something has happened to a Pokémon's stages. */
export function atNextPause(act: (self: Fighter) => unknown): Partial<Hooks> {
  return { anyEnter: act, anyAfterMove: act, endOfTurn: act }
}

/** Hooks that note the stages that a foe gains, four bits a stat, and hand them over at a pause. */
export function notingRises(
  memory: 'abilityMemory' | 'itemMemory',
  copy: (self: Fighter, stages: Stages) => unknown,
): Partial<Hooks> {
  const shiftOf = (stat: StageName): number => 4 * STAGE_NAMES.indexOf(stat)
  const noted = (self: Fighter, stat: StageName): number => (self[memory] >> shiftOf(stat)) & 15
  const handOver = (self: Fighter): void => {
    if (self[memory] === 0) return
    const stages = stagesBy((stat) => noted(self, stat))
    self[memory] = 0
    copy(self, stages)
  }
  return {
    foeStagesChanged(self, stages, _, cause) {
      if (cause.name === 'Opportunist' || cause.name === 'Mirror Herb') return
      for (const stat of STAGE_NAMES) {
        const rise = Math.min(stages[stat] ?? 0, 15 - noted(self, stat))
        if (rise > 0) self[memory] += rise << shiftOf(stat)
      }
    },
    anyTerastallize: handOver,
    ...atNextPause(handOver),
  }
}
