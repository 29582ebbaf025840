import { type GameEvent, has, store, type World } from '@tallgrass/engine'
import { isEgg, levelOf, teamOf } from '@tallgrass/gameplay'
import { foesOf } from '@tallgrass/gameplay/coach'
import { Encounter } from '@tallgrass/overworld'
import { nameOf } from '@tallgrass/pokemon'

/** How a game went against a leader, or against somebody whom a scene brought on. */
export interface Bout {
  readonly name: string
  readonly isLeader: boolean
  /** Of their strongest Pokémon. */
  readonly level: number
  /** The party at the first try, as `Grotle 19`. */
  readonly party: readonly string[]
  readonly levels: readonly number[]
  wonFirstTry: boolean
  tries: number
  won: boolean
}

export class Scorecard {
  readonly bouts: Bout[] = []
  wildBattles = 0
  trainersBeaten = 0
  private isWild = false
  private readonly world: World
  private current: Bout | undefined

  constructor(world: World) {
    this.world = world
  }

  /** Whether the battle under way is one that it keeps the score of. */
  get isBout(): boolean {
    return this.current !== undefined
  }

  hear(event: GameEvent): void {
    if (event.type === 'battleStarted') this.begin()
    if (event.type !== 'battleEnded') return
    if (!this.isWild && event.outcome === 'won') this.trainersBeaten++
    if (!this.current) return
    this.current.won = event.outcome === 'won'
    if (++this.current.tries === 1) this.current.wonFirstTry = this.current.won
    this.current = undefined
  }

  /** Takes note of the battle that is on. */
  begin(): void {
    const { world } = this
    const { owner, team } = foesOf(world)
    if (!owner) return
    const name = nameOf(world, owner)
    const type = has(world, owner, Encounter) && store(world, Encounter).type[owner]
    this.isWild = !name
    if (this.isWild) this.wildBattles++
    if (!name || type === 'trainer') return
    const level = Math.max(...team.map((foe) => levelOf(world, foe)))
    this.current = this.bouts.find((bout) => bout.name === name && bout.level === level)
    if (this.current) return
    const party = teamOf(world).filter((one) => !isEgg(world, one))
    this.current = {
      ...{ name, isLeader: type === 'gym', level, wonFirstTry: false, tries: 0, won: false },
      party: party.map((one) => `${nameOf(world, one)} ${levelOf(world, one)}`),
      levels: party.map((one) => levelOf(world, one)),
    }
    this.bouts.push(this.current)
  }
}
