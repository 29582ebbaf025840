import type { Entity } from '@tallgrass/engine'
import { type Choice, type GameEvent, keyOf, type Prompt, type World } from '@tallgrass/engine'
import { isEgg, teamOf } from '@tallgrass/gameplay'
import { countOf, trainerOf } from '@tallgrass/pokemon'
import type { Sight } from '../autoplay/policy.ts'
import { nextPage } from '../competent/choices.ts'
import type { Foe } from './ratings.ts'
import { Scorecard } from './scorecard.ts'

/** Something that the bot does. It yields each choice that it takes. */
export type Doing<Result = void> = Generator<Choice, Result, void>

/** What the parts of a bot on a route share. It reads the world, and changes it only by choices. */
export class Player {
  readonly world: World
  readonly seed: number
  /** Without it, it only ever attacks, with its starter. */
  readonly isCompetent: boolean
  readonly scorecard: Scorecard
  sight!: Sight
  /** The labels that the route wants taken now. */
  answers: readonly string[] = []
  /** The ids of the sites that heal, besides hospitals. */
  healers: readonly string[] = []
  /** The team of the next leader on the route, or of whoever has since beaten it. */
  ahead: readonly Foe[] = []
  /** How often those have beaten it. */
  setbacks = 0
  /** The keys of the sites met since this was last emptied. */
  readonly met = new Set<number>()
  /** The names of the trainers who have beaten it. */
  readonly bogeys = new Set<string>()
  battlesSinceRest = 0
  /** Something has happened since the party was last seen to. */
  isUntended = true
  private wasJustBeaten = false
  /** How many times the whole party has fainted, and woken at a hospital. */
  wipeOuts = 0

  constructor(world: World, seed: number, isCompetent: boolean) {
    this.world = world
    this.seed = seed
    this.isCompetent = isCompetent
    this.scorecard = new Scorecard(world)
  }

  get prompt(): Prompt {
    return this.sight.prompt
  }

  /** Without its eggs. */
  get party(): Entity[] {
    return teamOf(this.world).filter((pokemon) => !isEgg(this.world, pokemon))
  }

  count(item: string): number {
    return countOf(this.world, trainerOf(this.world), item)
  }

  look(sight: Sight): void {
    this.sight = sight
    this.wasJustBeaten = false
    for (const event of sight.events) this.hear(event)
  }

  /** The choice that shows this Pokémon, among those given. */
  showing(pokemon: Entity, choices: readonly Choice[]): Choice | undefined {
    return choices.find((choice) => choice.pokemon?.key === keyOf(this.world, pokemon))
  }

  /** Takes the choice that `find` gives, turning pages for it. Returns whether there was one. */
  *take(find: (prompt: Prompt) => Choice | undefined): Doing<boolean> {
    const seen = new Set<string>()
    for (;;) {
      const [choice, turn] = [find(this.prompt), nextPage(this.prompt)]
      const page = this.prompt.choices.map(({ id }) => id).join()
      if (choice) {
        yield choice
        return true
      }
      if (!turn || seen.has(page)) return false
      seen.add(page)
      yield turn
    }
  }

  private hear(event: GameEvent): void {
    this.scorecard.hear(event)
    if (event.type === 'met') this.met.add(event.thing.key)
    if (event.type === 'entered' && this.wasJustBeaten) {
      this.wipeOuts++
      this.battlesSinceRest = 0
      this.wasJustBeaten = false
    }
    if (event.type === 'battleEnded') {
      this.battlesSinceRest++
      this.wasJustBeaten = event.outcome === 'lost'
    }
    if (['battleEnded', 'itemsChanged', 'joined', 'entered'].includes(event.type))
      this.isUntended = true
  }
}
