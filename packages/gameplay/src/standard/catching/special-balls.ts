// The balls that suit some Pokémon or some moments, with the factors of the newest games.
import { currentFight } from '@tallgrass/battle'
import { ailmentName, speciesOf } from '@tallgrass/battle/dex'
import type { Form } from '@tallgrass/dex/standard'
import { evolutionRulesOf } from '@tallgrass/dex/standard/journey'
import { add, type Entity, store, type World } from '@tallgrass/engine'
import { timeOfDay } from '@tallgrass/overworld'
import { Individual } from '@tallgrass/standard'
import { formOf } from '@tallgrass/standard/game'
import type { ItemDefinition } from '../../bag/define-item.ts'
import { isMarked } from '../../catching/dex-record.ts'
import { restorePokemon } from '../../creatures/creature-rules.ts'
import { levelOf } from '../../creatures/spawn-species.ts'
import { Pampered } from '../growth/training.ts'
import { genderOf } from '../individuals/read-individual.ts'
import { idOfName } from '../items/item-ids.ts'
import { isAfloat, isHooked } from './meetings.ts'

interface Throw {
  readonly world: World
  readonly wild: Entity
  readonly form: Form
  /** The player's Pokémon that is out, or 0. */
  readonly mine: Entity
  /** How many turns have been played. */
  readonly turns: number
}

interface Ball {
  readonly hint: string
  readonly price?: number
  /** Or else it is as good as a Poké Ball. */
  factor?(attempt: Throw): number | false
  welcome?(world: World, caught: Entity): void
}

const CAVES = ['cave', 'ice-cave', 'mine']
const FRIEND_BALL_FRIENDSHIP = 150

function levelFactor({ world, wild, mine }: Throw): number | false {
  const ratio = mine ? levelOf(world, mine) / levelOf(world, wild) : 1
  return ratio >= 4 ? 8 : ratio >= 2 ? 4 : ratio > 1 && 2
}

function isSweetheart({ world, wild, mine, form }: Throw): boolean {
  if (!mine || formOf(world, mine).number !== form.number) return false
  return [genderOf(world, mine), genderOf(world, wild)].sort().join('') === 'FM'
}

/** The games add to the catch rate by weight. These odds have no such rate, so the steps are factors. */
function heavyFactor({ form }: Throw): number {
  const kilograms = form.weight / 10
  return kilograms >= 300 ? 4 : kilograms >= 200 ? 3 : kilograms >= 100 ? 1 : 0.5
}

const BALLS: Readonly<Record<string, Ball>> = {
  'net-ball': {
    hint: '3.5x on Water and Bug types',
    factor: ({ form }) => form.types.some((type) => type === 'Water' || type === 'Bug') && 3.5,
  },
  'dive-ball': {
    hint: '3.5x when surfing or fishing',
    factor: ({ world, wild }) => (isAfloat(world) || isHooked(world, wild)) && 3.5,
  },
  'lure-ball': { hint: '4x when fishing', factor: ({ world, wild }) => isHooked(world, wild) && 4 },
  'nest-ball': {
    hint: 'Up to 4x, the lower its level under 30',
    factor: ({ world, wild }) => levelOf(world, wild) < 30 && (41 - levelOf(world, wild)) / 10,
  },
  'repeat-ball': {
    hint: '3.5x on a species that you have owned',
    factor: ({ world, wild }) => isMarked(world, 'caught', speciesOf(world, wild).number) && 3.5,
  },
  'timer-ball': {
    hint: 'Better each turn, up to 4x',
    factor: ({ turns }) => Math.min(4, 1 + 0.3 * turns),
  },
  'quick-ball': { hint: '5x on the first turn', factor: ({ turns }) => turns === 0 && 5 },
  'dusk-ball': {
    hint: '3x at night or in a cave',
    factor: ({ world }) =>
      (timeOfDay(world) === 'night' || CAVES.includes(world.grid?.area.theme ?? '')) && 3,
  },
  'level-ball': { hint: 'Up to 8x, the further yours outranks it', factor: levelFactor },
  'moon-ball': {
    hint: '4x on those that a Moon Stone evolves',
    factor: ({ form }) => evolutionRulesOf(form).some(({ use }) => use === 'Moon Stone') && 4,
  },
  'fast-ball': {
    hint: '4x on a base Speed of 100 or more',
    factor: ({ form }) => form.baseStats.spe >= 100 && 4,
  },
  'love-ball': {
    hint: '8x on your own species, of the other gender',
    factor: (attempt) => isSweetheart(attempt) && 8,
  },
  'heavy-ball': { hint: '3x from 200 kg, and half as good under 100', factor: heavyFactor },
  'dream-ball': {
    hint: '4x on one that is asleep',
    factor: ({ world, wild }) => ailmentName(world, wild) === 'sleep' && 4,
  },
  'beast-ball': {
    hint: '5x on an Ultra Beast, and poor on any other',
    factor: ({ form }) => (form.abilities.includes('Beast Boost') ? 5 : 0.1),
  },
  'heal-ball': { hint: 'Heals what it catches', price: 150, welcome: restorePokemon },
  'friend-ball': {
    hint: 'What it catches is fond of you at once',
    welcome(world, caught) {
      store(world, Individual).happiness[caught] = FRIEND_BALL_FRIENDSHIP
    },
  },
  'luxury-ball': {
    hint: 'What it catches grows fond of you twice as fast',
    welcome: (world, caught) => add(world, caught, Pampered.with()),
  },
}

/** The rest, such as the Premier Ball, differ from a Poké Ball only in their looks. */
export function ballNamed(name: string): Partial<ItemDefinition> {
  const ball = BALLS[idOfName(name)]
  if (!ball) return { catchMultiplier: 1, price: 100, hint: 'As good as a Poké Ball' }
  return { catchMultiplier: 1, price: ball.price ?? 400, hint: ball.hint }
}

/** What this moment multiplies a ball's own `catchMultiplier` by. */
export function ballFactor(world: World, wild: Entity, ball: string): number {
  const fight = currentFight(world)
  const attempt: Throw = {
    world,
    wild,
    form: formOf(world, wild),
    mine: fight?.side.active[fight.near] ?? 0,
    turns: fight?.battle.turn[fight.entity] ?? 0,
  }
  return BALLS[ball]?.factor?.(attempt) || 1
}

export function welcomeFromBall(world: World, caught: Entity, ball: string): void {
  BALLS[ball]?.welcome?.(world, caught)
}
