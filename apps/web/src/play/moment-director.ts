import { signal } from '@preact/signals'
import type { GameEvent, Prompt, View } from '@tallgrass/engine'
import type { ElementName, PokemonView } from '@tallgrass/pokemon'
import type { ComponentChildren } from 'preact'
import { audio, stage } from '../media.ts'
import type { Rest } from './map-director.ts'
import { isBoss } from './music.ts'
import type { Presenter } from './presenter.ts'

type Moments = typeof import('../moments/index.tsx')

/** How long a moment waits for its code, before the game goes on without it. */
const PATIENCE_MS = 2000
/** The code is fetched after this many commands on a map, so that the first step does not wait. */
const COMMANDS_BEFORE_FETCH = 4
/** How long the card of new levels holds a battle open, where talk does not wait for a press. */
const CARD_MS = 700
const STAGED = new Set<GameEvent['type']>(['evolved', 'hatched', 'won', 'credits', 'questChanged'])

let loaded: Moments | undefined

export async function fetchMoments(): Promise<void> {
  try {
    loaded = await import('../moments/index.tsx')
  } catch (error) {
    console.warn('The moments did not load, so their words stand in.', error)
  }
}

/** A browser that cannot paint makes do with the words. */
async function load(): Promise<Moments | undefined> {
  if (!stage.graphics) return undefined
  if (!loaded)
    await Promise.race([fetchMoments(), new Promise((done) => setTimeout(done, PATIENCE_MS))])
  return loaded
}

/** Finds the great moments among a command's events, and in the views before and after it. */
export class MomentDirector {
  /** Over everything: the theatre, or the card of new levels. */
  readonly overlay = signal<ComponentChildren>(undefined)
  /** A quest's news, beside the dialogue. */
  readonly banner = signal<ComponentChildren>(undefined)
  /** The type of the gym whose challenge was the last question. */
  gymType: ElementName | undefined
  private readonly presenter: Presenter
  private before: View
  private commands = 0
  /** The keys of those who have gained a level, and the names of badges won, until they are shown. */
  private readonly risen = new Set<number>()
  private badges: string[] = []
  private previous: GameEvent | undefined
  /** The key of the Pokémon that was last caught, which has had its moment in the ball. */
  private caught: number | undefined

  constructor(presenter: Presenter, view: View) {
    this.presenter = presenter
    this.before = view
  }

  get isLoaded(): boolean {
    return loaded !== undefined
  }

  /** Comes before a command's events. */
  begin(after: View): void {
    if (after.journal && ++this.commands === COMMANDS_BEFORE_FETCH) void fetchMoments()
    const lacked = this.before.journal?.badges.filter(({ earned }) => !earned) ?? []
    this.badges = (after.journal?.badges ?? []).flatMap(({ name, earned }) =>
      earned && lacked.some((badge) => badge.name === name) ? name : [],
    )
  }

  /** Any other event passes at once. */
  async play(event: GameEvent, rest: Rest): Promise<void> {
    const { previous } = this
    this.previous = event
    if (event.type === 'battleStarted') this.overlay.value = undefined
    if (event.type === 'levelled') this.risen.add(event.pokemon.key)
    else if (event.type === 'caught') this.caught = event.pokemon.key
    else if (event.type === 'joined') await this.welcome(event.pokemon)
    else if (event.type === 'badgeEarned') await this.award(event.name, rest.after)
    else if (event.type === 'sounded') {
      const hasOwnJingle = previous?.type === 'badgeEarned' || rest.events[0]?.type === 'hatched'
      if (!hasOwnJingle || !loaded) audio.named(event.sound)
    } else if (STAGED.has(event.type) || (event.type === 'battleStarted' && isBoss(event.battle)))
      await (await load())?.playMoment(this.presenter, event, rest)
    else if (event.type === 'said') await this.showRises(rest.after)
  }

  /** Comes before a battle closes, and gives the card of new levels time to be read. */
  async holdRises(isSkipped: boolean): Promise<void> {
    const { reader } = this.presenter
    if (!this.overlay.value) return
    if (reader?.isUnhurried && !isSkipped) await reader.press()
    else await stage.timeline.wait(CARD_MS)
    this.overlay.value = undefined
  }

  /** Comes after the events. Some badges are won with no event of their own. */
  async finish(after: View): Promise<void> {
    await this.showRises(after)
    for (const name of this.badges) await this.award(name, after)
  }

  /** Nothing is left to lie over a menu. */
  settle(view: View, prompt: Prompt): void {
    this.before = view
    this.gymType = prompt.gymType
    if (prompt.kind !== 'map') this.overlay.value = undefined
  }

  private async welcome(pokemon: PokemonView): Promise<void> {
    const moments = pokemon.key === this.caught ? undefined : await load()
    if (moments) await moments.welcome(this.presenter, pokemon)
    else if (!pokemon.egg) audio.cry(pokemon.species)
  }

  private async award(name: string, after: View): Promise<void> {
    this.badges = this.badges.filter((other) => other !== name)
    await (await load())?.awardBadge(this.presenter, name, after, this.badges)
  }

  private async showRises({ trainer }: View): Promise<void> {
    if (this.risen.size === 0) return
    const rises = trainer.party.flatMap((to) => {
      const from = this.before.trainer.party.find(({ key }) => key === to.key)
      return from && this.risen.has(to.key) ? { from, to } : []
    })
    this.risen.clear()
    if (rises.length > 0) await (await load())?.showRises(this.presenter, rises)
  }
}
