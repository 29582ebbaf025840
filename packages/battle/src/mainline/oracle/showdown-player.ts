import { Battle, type Pokemon, type PokemonSet, toID } from '@pkmn/sim'
import { STAGED_STATS } from '@tallgrass/dex'
import type { Deviation } from './deviations.ts'
import {
  type Choice,
  type Member,
  NOBODY_OUT,
  numberIn,
  type Player,
  type Script,
  type SideState,
} from './script.ts'

/** What Showdown sorts by speed: a chosen action, or one effect at the end of a turn. */
interface Sorted {
  readonly choice?: string
  readonly effect?: { readonly id: string }
}

const ORDERED_TOLLS = ['leechseed', 'psn', 'tox', 'brn']
const TRAINING = { hp: 85, atk: 85, def: 85, spa: 85, spd: 85, spe: 85 }

function setOf({ species, level, moves }: Member): PokemonSet {
  const set = { species, level, moves: [...moves], evs: { ...TRAINING } }
  return { ...set, ability: 'No Ability', nature: 'Serious', gender: 'N' } as PokemonSet
}

function prepare(pokemon: Pokemon, { health = 1, ailment, pp }: Member): void {
  pokemon.hp = Math.ceil(pokemon.maxhp * health)
  if (ailment) {
    pokemon.status = toID(ailment)
    Object.assign(pokemon.statusState, { id: ailment, target: pokemon, time: 3, stage: 0 })
  }
  // Nobody has been given PP Ups.
  for (const slot of pokemon.baseMoveSlots) slot.pp = pp ?? pokemon.battle.dex.moves.get(slot.id).pp
}

function decidesSomething({ choice, effect }: Sorted): boolean {
  return choice === 'move' || ORDERED_TOLLS.includes(effect?.id ?? '')
}

/** Plays a script on Pokémon Showdown's simulator, where every draw of a step gives its luck. */
export class ShowdownPlayer implements Player {
  /** A coin has had to settle who goes first, and the two simulators toss theirs differently. */
  tied = false
  private readonly battle = new Battle({ formatid: toID('gen9customgame'), seed: '1,2,3,4' })
  private readonly teams: readonly Pokemon[][]
  private luck = 0.5

  constructor({ teams }: Script, deviations: readonly Deviation[]) {
    const { battle } = this
    battle.prng.rng.next = () => Math.floor(this.luck * 2 ** 32)
    battle.prng.shuffle = (list, start, end) => {
      this.tied ||= (list as Sorted[]).slice(start, end).filter(decidesSomething).length > 1
    }
    battle.setPlayer('p1', { team: teams[0].map(setOf) })
    battle.setPlayer('p2', { team: teams[1].map(setOf) })
    this.teams = battle.sides.map((side) => [...side.pokemon])
    for (const [side, team] of this.teams.entries()) {
      for (const [index, pokemon] of team.entries()) prepare(pokemon, teams[side][index])
    }
    for (const { impose } of deviations) impose(battle)
    battle.makeChoices('default', 'default')
  }

  get log(): string {
    return this.battle.log.join('\n')
  }

  state(side: number): SideState {
    const { battle } = this
    const team = this.teams[side]
    const [active] = battle.sides[side].active
    const isOut = !battle.ended && !active.fainted
    return {
      hp: team.map(({ hp }) => hp),
      ailments: team.map(({ hp, status }) => (hp > 0 ? status : '')),
      pp: team.flatMap(({ baseMoveSlots }) => baseMoveSlots.map(({ pp }) => pp)),
      lost: battle.ended && battle.winner !== battle.sides[side].name,
      ...NOBODY_OUT,
      ...(isOut && {
        active: team.indexOf(active) + 1,
        stages: STAGED_STATS.map((stat) => active.boosts[stat]),
        confused: 'confusion' in active.volatiles,
      }),
      choices: this.choicesOf(side),
    }
  }

  step(luck: number, choices: readonly (Choice | undefined)[]): void {
    this.luck = luck
    this.battle.makeChoices(...choices.map((choice, side) => this.wordsFor(side, choice)))
  }

  private choicesOf(side: number): Choice[] {
    const { battle } = this
    const [active] = battle.sides[side].active
    const switches = this.teams[side].flatMap((pokemon, index): Choice[] =>
      pokemon !== active && !pokemon.fainted ? [`switch ${index + 1}`] : [],
    )
    if (battle.ended) return []
    if (battle.requestState === 'switch') return active.fainted ? switches : []
    if (active.getLockedMove()) return ['auto']
    const moves = active.moveSlots.flatMap(({ pp, disabled }, slot): Choice[] =>
      pp > 0 && !disabled ? [`move ${slot + 1}`] : [],
    )
    return [...(moves.length > 0 ? moves : ['auto' as const]), ...switches]
  }

  /** Showdown reorders a team with each switch. */
  private wordsFor(side: number, choice: Choice | undefined): string {
    if (choice === 'auto') return 'move 1'
    if (!choice?.startsWith('switch')) return choice ?? ''
    return `switch ${this.teams[side][numberIn(choice) - 1].position + 1}`
  }
}
