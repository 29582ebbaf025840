import { DexError } from '@tallgrass/dex'
import type { Recording } from '@tallgrass/engine'
import type { StandardEvent } from '../events/events.ts'
import { legalActions } from '../rules/requests.ts'
import { playAnswers } from '../rules/turn.ts'
import type { StandardBattle } from '../state/battle.ts'
import { type BattleNames, wordEvent } from '../words/index.ts'
import { blamingHooks } from './blame.ts'
import { readChoice, writeChoice } from './choices.ts'
import { fixLuck, type LineUp, seatsFor } from './line-up.ts'
import { type PastStep, record } from './record.ts'
import { cloneBattle, copyPosition, restart } from './scratch.ts'

/** A Standard battle that a program plays, one request at a time. */
export class ScriptedBattle {
  /** How it stands: `state.sides[0].out.hp`. Read it, and leave changes to hooks. */
  readonly state: StandardBattle
  /** What happened in the last step, or as the leads came out. */
  events: readonly StandardEvent[] = []
  private readonly lineUp: LineUp
  private backup: StandardBattle | undefined
  private past: PastStep | undefined

  private constructor(lineUp: LineUp, state: StandardBattle) {
    this.lineUp = lineUp
    this.state = state
  }

  /** @internal */
  static open(lineUp: LineUp): ScriptedBattle {
    const battle = new ScriptedBattle(lineUp, seatsFor(lineUp))
    battle.play(() => restart(battle.state, lineUp.teams, lineUp.conditions))
    return battle
  }

  /** What was left out of its pastes, such as a Mega Stone. */
  get notices(): readonly string[] {
    return this.lineUp.notices
  }

  /** `events` in English. Like them, they see through an Illusion. */
  get lines(): string[] {
    const { teams, trainers } = this.lineUp
    const names: BattleNames = {
      pokemon: ({ side, member }) => teams[side][member].name,
      trainer: (side) => trainers[side],
    }
    return this.events.flatMap((event) => wordEvent(event, names) || [])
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
    if (side !== 0 && side !== 1) throw new DexError('The sides are 0 and 1.')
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
    const answers = state.sides.map(({ answer }) => answer)
    try {
      this.play(() => playAnswers(state))
      this.past = { answers, luck, before: this.past }
      return this.events
    } catch (error) {
      copyPosition(this.backup, state, true)
      state.dice.state = dice
      throw error
    }
  }

  /** A battle of its own that stands as this one does, and has the same dice. */
  copy(): ScriptedBattle {
    const copy = new ScriptedBattle(this.lineUp, cloneBattle(this.state))
    copy.state.dice.script = this.state.dice.script
    copy.events = this.events
    copy.past = this.past
    return copy
  }

  /**
   * The battle so far as both sides may see it, which both clients play back without the rules.
   * @example
   * writeFileSync('battle.json', JSON.stringify(battle.recording()))
   */
  recording(): Recording {
    return record(this.state, this.lineUp, this.past)
  }

  private play(part: () => void): void {
    const events: StandardEvent[] = []
    this.state.listen((event) => events.push(event))
    blamingHooks(this.state, part)
    this.events = events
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
