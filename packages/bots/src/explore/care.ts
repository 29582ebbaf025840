import type { View } from '@tallgrass/engine'
import { fitnessOf, hatchedOf, held } from '../competent/choices.ts'
import { POTIONS } from '../competent/supplies.ts'
import type { Chart, Thing } from './chart.ts'
import type { Memory } from './memory.ts'
import type { Outing } from './outing.ts'
import { WILD } from './roles.ts'
import { type Step, walkFrom } from './walk.ts'

/** It heals below this share of the party's HP, or after this many battles, for the PP. */
const WORN_OUT = 0.5
const BATTLES_A_REST = 10
const LONGEST_WALK = 250
/** After a loss it trains for so many levels, more after each further one, or else so many battles. */
const LEVELS_A_LOSS = 2
const BATTLES_A_LEVEL = 15
const STEPS_A_BATTLE = 60
const POCKET_MONEY = 1500

function topLevelOf(view: View): number {
  return Math.max(0, ...hatchedOf(view).map(({ level = 0 }) => level))
}

/** Keeps the party fit to win: it heals, shops, and trains after a loss. */
export class Care {
  private readonly memory: Memory
  private battles = 0
  private fitness = 1
  private training = { level: 0, battles: 0, steps: 0 }
  private shoppedIn: Chart | undefined

  constructor(memory: Memory) {
    this.memory = memory
  }

  after(outing: Outing, view: View): void {
    const [first] = outing.met
    const notes = first && !WILD.has(first.type) ? this.memory.of(first) : undefined
    const fitness = fitnessOf(view)
    this.battles += outing.battles
    this.training.battles -= outing.battles
    if (notes && this.fitness < 1 && fitness === 1 && outing.battles === 0)
      notes.heals ??= outing.answers
    // One that healed only once, as part of a scene.
    else if (notes && fitness < 1) notes.heals = undefined
    if (notes?.heals || outing.isLost) this.battles = 0
    if (first?.type === 'shop') this.shoppedIn = this.memory.here.chart
    this.fitness = fitness
    if (!outing.isLost || !notes) return
    const levels = LEVELS_A_LOSS + Math.floor(notes.losses / 2)
    const battles = levels * BATTLES_A_LEVEL
    this.training = { level: topLevelOf(view) + levels, battles, steps: battles * STEPS_A_BATTLE }
  }

  /** The last step of the walk that the party needs most, if it needs one. */
  errand(view: View): Step | undefined {
    const [lead] = hatchedOf(view)
    if (!lead) return undefined
    const isWorn =
      Math.min(fitnessOf(view), lead.hp / lead.max) < WORN_OUT || this.battles >= BATTLES_A_REST
    return (isWorn ? this.healer() : undefined) ?? this.shop(view) ?? this.practice(view)
  }

  /** It saves a search of every map for what none has. */
  private hasSeen(test: (thing: Thing) => unknown): boolean {
    return [...this.memory.charts.values()].some(({ things }) => things.some(test))
  }

  private nearest(test: (step: Step) => boolean, longest = Infinity): Step | undefined {
    const { here, ways } = this.memory
    for (const step of walkFrom(here, ways)) {
      if (step.count > longest) return undefined
      if (test(step)) return step
    }
    return undefined
  }

  private healer(): Step | undefined {
    const answersOf = (thing?: Thing): readonly string[] | undefined =>
      thing && !WILD.has(thing.type) ? this.memory.of(thing).heals : undefined
    if (!this.hasSeen(answersOf)) return undefined
    const step = this.nearest(({ thing }) => !!answersOf(thing), LONGEST_WALK)
    return step && { ...step, answers: answersOf(step.thing) ?? [] }
  }

  private shop(view: View): Step | undefined {
    if (held(view, ...POTIONS) > 1 || view.trainer.money < POCKET_MONEY) return undefined
    if (!this.hasSeen(({ type }) => type === 'shop')) return undefined
    return this.nearest(
      ({ thing, from }) => thing?.type === 'shop' && from.chart !== this.shoppedIn,
      STEPS_A_BATTLE,
    )
  }

  private practice(view: View): Step | undefined {
    const { memory, training } = this
    if (topLevelOf(view) >= training.level || training.battles <= 0 || training.steps <= 0)
      return undefined
    const { chart } = memory.here
    const isWild = ({ thing, from }: Step): boolean =>
      from.chart === chart && WILD.has(thing?.type ?? '')
    // Wild Pokémon come back as the trainer walks about.
    const isHaunt = ({ to, count }: Step): boolean =>
      !!to && count > 1 && memory.ofArea(to.chart).haunts.has(to.chart.indexOf(to))
    const step = this.nearest(isWild, STEPS_A_BATTLE) ?? this.nearest(isHaunt)
    training.steps -= step?.count ?? Infinity
    return step
  }
}
