import { DexError } from '@tallgrass/dex'
import { catalogueWith } from '../built-in.ts'
import type { Definition } from '../define/define.ts'
import type { StandardEvent } from '../events/events.ts'
import { legalActions } from '../rules/requests.ts'
import { playAnswers } from '../rules/turn.ts'
import type { StandardSet } from '../sets/set.ts'
import type { StandardBattle } from '../state/battle.ts'
import { blamingHooks } from './blame.ts'
import { buildStandard, type StandardBuild } from './build.ts'
import { readChoice, writeChoice } from './choices.ts'
import { cloneBattle, copyPosition, createScratch, restart } from './scratch.ts'

export const LARGEST_STANDARD_TEAM = 6
const FIRST_LUCK = 0.5

/** What `createBattle` takes. */
export interface StandardBattleOptions {
  /** The near team and the far one, of one to six each. The first of each leads. */
  readonly teams: readonly [readonly StandardSet[], readonly StandardSet[]]
  /** For the dice; 1 unless given. With `'luck'` there are none, and each step gives its own luck. */
  readonly seed?: number | 'luck'
  /** Your own moves, abilities, items and conditions. */
  readonly uses?: readonly Definition[]
  /** What `defineBattleHooks` made. */
  readonly hooks?: Definition | readonly Definition[]
}

/** Every draw among n outcomes gives outcome `floor(luck x n)`. */
function fixLuck(battle: StandardBattle, luck: number): void {
  const drawn = Math.floor(luck * 2 ** 32)
  battle.dice.script = (min, max) => min + Math.floor((drawn * (max - min + 1)) / 2 ** 32)
}

/** A Standard battle that a program plays, one request at a time. */
export class ScriptedBattle {
  /** How it stands: `state.sides[0].out.hp`. Read it, and leave changes to hooks. */
  readonly state: StandardBattle
  /** What happened in the last step, or as the leads came out. */
  events: readonly StandardEvent[] = []
  private backup: StandardBattle | undefined

  /** @internal */
  constructor(state: StandardBattle) {
    this.state = state
  }

  get isOver(): boolean {
    return this.state.field.isOver
  }

  /** 0 or 1; undefined while it goes on, and in a draw. */
  get winner(): 0 | 1 | undefined {
    return this.state.winner?.index
  }

  /** What a side may choose now. The list is empty if it is not asked. */
  choices(side: 0 | 1): string[] {
    return this.isOver ? [] : legalActions(this.state.sides[side]).map(writeChoice)
  }

  /**
   * Answers for both sides, with null for one that is not asked, and plays on to the next request.
   * If a choice is illegal or a hook fails, it throws and the battle is as it was.
   */
  step(choices: readonly (string | null | undefined)[], luck?: number): readonly StandardEvent[] {
    const { state } = this
    if (this.isOver) throw new DexError('The battle is over.')
    if (!Array.isArray(choices) || choices.length !== 2)
      throw new DexError('Give a list of two choices.')
    const actions = state.sides.map((side) => readChoice(side, choices[side.index]))
    this.takeLuck(luck)
    if (this.backup) copyPosition(state, this.backup, true)
    else this.backup = cloneBattle(state)
    const dice = state.dice.state
    for (const side of state.sides) side.answer = actions[side.index] ?? side.answer
    try {
      return this.record(() => playAnswers(state))
    } catch (error) {
      copyPosition(this.backup, state, true)
      state.dice.state = dice
      throw error
    }
  }

  /** A battle of its own that stands as this one does, and has the same dice. */
  copy(): ScriptedBattle {
    const copy = new ScriptedBattle(cloneBattle(this.state))
    copy.state.dice.script = this.state.dice.script
    copy.events = this.events
    return copy
  }

  /** @internal */
  record(play: () => void): readonly StandardEvent[] {
    const events: StandardEvent[] = []
    this.state.listen((event) => events.push(event))
    blamingHooks(this.state, play)
    this.events = events
    return events
  }

  private takeLuck(luck: number | undefined): void {
    const usesLuck = this.state.dice.script !== undefined
    if (!usesLuck && luck === undefined) return
    if (!usesLuck) throw new DexError('A battle with a seed takes no "luck".')
    if (typeof luck !== 'number' || !(luck >= 0 && luck < 1)) {
      throw new DexError('"luck" must be a number from 0 up to but not including 1.')
    }
    fixLuck(this.state, luck)
  }
}

/**
 * Starts a Standard battle for a program to play. A fault in a set throws a `DexError`.
 * @example
 * const battle = createBattle({ teams: [mine, theirs], seed: 7 })
 * battle.step(['move 1', 'switch 2'])
 */
export function createBattle({
  teams,
  seed = 1,
  uses = [],
  hooks = [],
}: StandardBattleOptions): ScriptedBattle {
  const own = [hooks].flat()
  const catalogue = catalogueWith([...uses, ...own])
  if (!Array.isArray(teams) || teams.length !== 2)
    throw new DexError('"teams" must list two teams.')
  const builds = teams.map((team: readonly StandardSet[], side) => {
    if (!Array.isArray(team) || team.length < 1 || team.length > LARGEST_STANDARD_TEAM) {
      throw new DexError(`Team ${side + 1} must be a list of 1 to ${LARGEST_STANDARD_TEAM} sets.`)
    }
    return team.map((set, member): StandardBuild => {
      try {
        return buildStandard(set, catalogue)
      } catch (error) {
        throw new DexError(`Team ${side + 1}, Pokémon ${member + 1}: ${(error as Error).message}`)
      }
    })
  })
  const state = createScratch(
    catalogue,
    builds.map(({ length }) => length),
    seed === 'luck' ? 0 : seed,
  )
  if (seed === 'luck') fixLuck(state, FIRST_LUCK)
  const battle = new ScriptedBattle(state)
  battle.record(() =>
    restart(
      state,
      builds,
      own.map(({ defines }) => defines.name),
    ),
  )
  return battle
}
