import { batch, type Signal, signal } from '@preact/signals'
import type { Game, GameEvent, Prompt, View } from '@tallgrass/engine'
import { BattleLog } from '../battle/battle-log.ts'
import { withGrowthAhead } from '../battle/growth-ahead.ts'
import { audio, stage } from '../media.ts'
import { loadScreenFor } from '../screens/load-screens.ts'
import { closeBattle, playBattleEvent, resumeBattle } from './battle-director.ts'
import { dressFigures } from './battle-figures.ts'
import { withFoeFirst } from './foe-first.ts'
import { loadPictures } from './load-pictures.ts'
import { MapDirector, type Rest } from './map-director.ts'
import { MomentDirector } from './moment-director.ts'
import { isUneventful, nextMotions } from './motions.ts'
import { battleTune, tuneFor } from './music.ts'
import type { Reader } from './reader.ts'
import { StageDirector } from './stage-director.ts'
import { type Status, statusAfter } from './status.ts'
import { READING_MS_A_CHARACTER, Transcript, typingTime } from './transcript.ts'
import { viewFor } from './view-for.ts'

/** The bar goes on moving under whatever comes next. */
const HP_BAR_MS = 80
/** What a line gets on top of its reading time, if the next speaker wipes it away. */
const LAST_LINE_MS = 900

export type ShownGame = Pick<Game, 'opening' | 'prompt' | 'view'>

/** What follows these lines wipes them away or competes for the eye, so they get time to be read. */
const NEEDS_PAUSE = new Set<GameEvent['type']>([
  'said',
  'battleStarted',
  'battleEnded',
  'entered',
  'gameOver',
  'evolved',
  'hatched',
  'badgeEarned',
  'won',
  'faded',
  'credits',
])

/** Shows a game: plays each command's events in turn, then puts up the prompt. It sends nothing. */
export class Presenter {
  readonly game: ShownGame
  readonly reader: Reader | undefined
  readonly transcript = new Transcript()
  readonly battleLog = new BattleLog()
  readonly view: Signal<View>
  readonly status: Signal<Status>
  /** Undefined while events play, except that a map prompt stays up through a plain step. */
  readonly prompt = signal<Prompt | undefined>(undefined)
  readonly moments: MomentDirector
  busy = false
  /** Settles once all that was presented has been shown. */
  playing: Promise<void> = Promise.resolve()
  private readonly map = new MapDirector()
  readonly directions = new StageDirector(this.map)
  private skipToEnd = false
  private closed = false
  /** The line after the credits repeats them, for whoever cannot see the roll. */
  private hasRolled = false

  constructor(game: ShownGame, reader?: Reader) {
    this.game = game
    this.reader = reader
    this.view = signal(viewFor(game))
    this.status = signal(this.view.value)
    this.moments = new MomentDirector(this, this.view.value)
  }

  /** Sets the stage for the game as it stands, new or loaded. */
  open(): Promise<void> {
    const view = this.view.value
    const { opening } = this.game
    const has = (wanted: GameEvent['type']): boolean => opening.some(({ type }) => type === wanted)
    if (opening.length > 0 && (!view.area || has('entered'))) {
      this.status.value = { trainer: view.trainer }
      stage.show('title')
      return this.present(opening)
    }
    return this.run(view, async () => {
      this.map.show(view)
      stage.show(view.area ? 'overworld' : 'title')
      this.skip(true)
      await this.directions.restore(view)
      if (view.battle && !has('battleStarted')) await resumeBattle(view.battle, !!view.area)
      // A scene that was edited since the save may go on as the game opens.
      this.skipToEnd = false
      await this.playAll(opening, view, false)
    })
  }

  present(events: readonly GameEvent[]): Promise<void> {
    const after = viewFor(this.game, events, this.view.value)
    const isStep = this.prompt.value?.kind === 'map'
    const onlyMotion = isUneventful(events)
    if (onlyMotion && this.prompt.value?.kind === 'map') this.transcript.clearIfRead()
    else this.transcript.clear()
    if (this.game.prompt().handOver) this.transcript.wipe()
    if (!onlyMotion || this.prompt.value?.kind !== 'map') this.prompt.value = undefined
    // A wild Pokémon's start of surprise does not make the trainer break step.
    const bubbles = isStep && onlyMotion ? events.filter(({ type }) => type === 'emoted') : []
    for (const bubble of bubbles) void this.playStoryEvent(bubble, { events: [], after })
    const awaited = events.filter((event) => !bubbles.includes(event))
    const shown = after.area ? withFoeFirst(awaited) : awaited
    return this.run(after, () => this.playAll(shown, after, isStep))
  }

  /** Takes the prompt down while something is worked out. */
  async hold<T>(work: Promise<T>): Promise<T> {
    const prompt = this.prompt.value
    this.busy = true
    this.prompt.value = undefined
    try {
      return await work
    } finally {
      this.busy = false
      this.prompt.value = prompt
    }
  }

  /** Cuts short what is playing now, or all that is left of this command. */
  skip(toEnd: boolean): void {
    if (!this.busy) return
    this.skipToEnd ||= toEnd
    stage.timeline.skipping = true
    this.reader?.goOn()
  }

  async close(): Promise<void> {
    this.closed = true
    this.skip(true)
    await this.playing
    stage.timeline.skipping = true
    if (this.status.value.battle) await closeBattle(false)
    await this.directions.restore({})
    stage.timeline.skipping = false
  }

  /** Whatever goes wrong with the show, the player gets their prompt. */
  private run(after: View, show: () => Promise<void>): Promise<void> {
    this.busy = true
    const prompt = this.game.prompt()
    const downloads = [loadPictures(after, prompt), loadScreenFor(prompt)].filter(Boolean)
    this.playing = (downloads.length > 0 ? Promise.all(downloads).then(show) : show())
      .catch((error) => console.error(error))
      .then(() => this.settle(after))
    return this.playing
  }

  private settle(view: View): void {
    const prompt = this.game.prompt()
    this.busy = false
    this.skipToEnd = false
    stage.timeline.skipping = false
    if (this.closed) return
    this.map.show(view)
    this.map.attend(prompt)
    this.moments.settle(view, prompt)
    if (view.battle) void dressFigures(view.battle)
    audio.music(tuneFor(view, prompt, audio))
    const isAsked = prompt.kind === 'scene' && this.transcript.endsWith(prompt)
    batch(() => {
      this.view.value = view
      this.status.value = view
      if (prompt.kind !== 'map' && prompt.kind !== 'over' && !isAsked) this.transcript.add(prompt)
      this.prompt.value = prompt
    })
  }

  private async playAll(events: readonly GameEvent[], after: View, isStep: boolean): Promise<void> {
    this.moments.begin(after)
    this.battleLog.record(events, this.status.value.battle?.turn)
    const met = events.findIndex(({ type }) => type === 'met')
    for (let index = 0; index < events.length && !this.closed; ) {
      stage.timeline.skipping = this.skipToEnd
      const inStep = isStep && (met < 0 || index <= met)
      const motions = nextMotions(events.slice(index), inStep)
      const event = events[index]
      index += Math.max(1, motions.length)
      const rest = { events: events.slice(index), after }
      if (motions.length > 0) await this.map.play(motions, rest, inStep)
      else await this.playOne(event, rest)
    }
    stage.timeline.skipping = this.skipToEnd
    await this.moments.finish(after)
  }

  private async playOne(event: GameEvent, rest: Rest): Promise<void> {
    const showsLate = ['sentOut', 'fainted', 'battleEnded'].includes(event.type)
    if (event.type === 'battleStarted') audio.music(battleTune(event.battle, audio))
    if (event.type === 'ballThrown') this.tellOfThrow(event.ball)
    if (event.type === 'battleEnded') {
      await this.moments.holdRises(this.skipToEnd)
      audio.music(undefined)
    }
    if (!showsLate) this.status.value = statusAfter(this.status.value, event)
    // A boss's card hides the battle as that opens.
    await Promise.all([
      playBattleEvent(event, this.map.area !== undefined, rest.events, this.status.value.battle),
      this.moments.play(event, rest),
    ])
    if (event.type === 'battleEnded' && this.map.area) this.transcript.clear()
    else if (event.type === 'battleEnded') this.transcript.keepOnlyLast()
    if (showsLate) this.status.value = statusAfter(this.status.value, event)
    this.status.value = withGrowthAhead(this.status.value, event, rest)
    await this.playStoryEvent(event, rest)
    await this.directions.play(event, rest)
  }

  /** Some rules say nothing until the ball has stopped. */
  private tellOfThrow(ball: string): void {
    if (this.transcript.shownLength > 0) return
    const label = this.status.value.trainer.items.find(({ id }) => id === ball)?.label
    this.transcript.add({ text: `You threw the ${label ?? 'ball'}!` })
  }

  private async playStoryEvent(event: GameEvent, rest: Rest): Promise<void> {
    const { events: later, after } = rest
    const { timeline, overworld } = stage
    const { battle, trainer } = this.status.value
    switch (event.type) {
      case 'said':
        return this.say(event, later)
      case 'entered':
        this.view.value = after
        this.status.value = { ...this.status.value, trainer: after.trainer }
        return
      case 'emoted':
        audio.effect('alert')
        return overworld?.emote(event.who, event.emote)
      case 'damaged':
        if (battle) return event.amount > 0 ? timeline.wait(HP_BAR_MS) : undefined
        audio.effect('hurt')
        return overworld?.react(event.who, 'hurt')
      case 'healed':
        return !battle && event.who === trainer.key
          ? overworld?.react(event.who, 'healed')
          : undefined
      case 'itemsChanged':
        return event.change > 0 ? audio.effect('item') : undefined
      case 'moneyChanged':
        return audio.effect('money')
      case 'credits':
        this.hasRolled = this.moments.isLoaded
        return
      case 'gameOver':
        audio.music(undefined)
        return after.area && audio.jingle('game-over')
    }
  }

  private async say(
    line: Extract<GameEvent, { type: 'said' }>,
    later: readonly GameEvent[],
  ): Promise<void> {
    this.transcript.add(line)
    if (this.hasRolled) {
      this.hasRolled = false
      this.transcript.clear()
      return
    }
    this.map.attend(line)
    if (!stage.timeline.skipping) audio.effect('text')
    const mayWait = !this.status.value.battle && !this.skipToEnd
    if (mayWait && this.reader?.stopsAt(line, later, this.game.prompt(), this.transcript)) {
      await stage.timeline.wait(typingTime(line.text))
      if (!this.skipToEnd) await this.reader.press()
      return this.skipToEnd ? undefined : this.transcript.clear()
    }
    if (
      this.transcript.isNewFace(later.find((event) => event.type === 'said') ?? this.game.prompt())
    )
      return stage.timeline.wait(LAST_LINE_MS + line.text.length * READING_MS_A_CHARACTER)
    const next = later.find((event) => NEEDS_PAUSE.has(event.type) || event.type === 'attacked')
    const lastOfBattle = next?.type === 'battleEnded'
    const perCharacter = this.status.value.battle && !lastOfBattle ? 9 : 26
    const reading = next && next.type !== 'attacked' ? 260 + line.text.length * perCharacter : 80
    return stage.timeline.wait(typingTime(line.text) + reading)
  }
}
