import { adventure } from '@tallgrass/campaigns'
import type { GameEvent, View } from '@tallgrass/engine'
import { createGame } from '@tallgrass/overworld'
import { type GameReport, playGame } from '../autoplay/play-game.ts'
import type { Policy } from '../autoplay/policy.ts'
import { competent } from '../competent/index.ts'

const WILD = 'wild-pokemon'
const BOSSES = ['gym', 'champion']

/** How a game went between one badge and the next; the last leg ends at the champion. */
export interface Leg {
  wildBattles: number
  /** The most wild battles in a row, without a win over any trainer between them. */
  longestGrind: number
  /** Battles lost to anyone. */
  losses: number
  /** Battles against the leader. */
  tries: number
  /** The party's mean level on the last of them. */
  level: number
}

export interface JourneyReport extends GameReport {
  readonly starter: number
  readonly legs: readonly Leg[]
}

function newLeg(): Leg {
  return { wildBattles: 0, longestGrind: 0, losses: 0, tries: 0, level: 0 }
}

class Logbook {
  readonly legs = [newLeg()]
  starter = 0
  private opponent = ''
  private grind = 0

  note(event: GameEvent, view: () => View): void {
    const leg = this.legs[this.legs.length - 1]
    if (event.type === 'joined') this.starter ||= event.pokemon.species
    if (event.type === 'met') this.opponent = event.encounter
    if (event.type === 'battleStarted' && BOSSES.includes(this.opponent)) {
      const { party } = view().trainer
      leg.tries++
      leg.level = party.reduce((sum, { level = 0 }) => sum + level, 0) / party.length
    }
    if (event.type !== 'battleEnded') return
    if (event.outcome === 'lost') leg.losses++
    if (this.opponent === WILD) {
      leg.wildBattles++
      leg.longestGrind = Math.max(leg.longestGrind, ++this.grind)
    } else if (event.outcome === 'won') {
      this.grind = 0
      if (this.opponent === 'gym') this.legs.push(newLeg())
    }
  }
}

/** Lets the competent bot play one Adventure, and keeps count of what it took. */
export function measureJourney(seed: number): JourneyReport {
  const logbook = new Logbook()
  const policy: Policy = {
    ...competent,
    createBot() {
      const bot = competent.createBot(seed)
      return (sight) => {
        for (const event of sight.events) logbook.note(event, sight.view)
        return bot(sight)
      }
    },
  }
  const report = playGame(createGame({ campaign: adventure, seed }), { policy, seed })
  return { ...report, starter: logbook.starter, legs: logbook.legs }
}
