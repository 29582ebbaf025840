import type { Choice, Prompt, View } from '@tallgrass/engine'
import { first } from '../competent/choices.ts'
import { fightClassic } from '../competent/classic-fighter.ts'
import { Fighter } from '../competent/fighter.ts'
import { answerMenu } from '../competent/menus.ts'
import { Conversation } from './conversation.ts'
import type { KeyItems } from './key-items.ts'
import type { Memory } from './memory.ts'
import type { Outing } from './outing.ts'
import { isUnknown, WILD } from './roles.ts'

/** The kinds of prompt that are the game's own menus, whoever opens them. */
const ROUTINE = ['shop', 'bag', 'learn', 'evolve', 'starter', 'party', 'box', 'city']

/** Answers whatever is asked away from the map. */
export class Menus {
  private readonly memory: Memory
  private readonly keyItems: KeyItems
  private readonly seed: number
  private readonly fighter = new Fighter()
  /** For what no site asks, such as the opening. */
  private readonly aside = new Conversation()

  constructor(memory: Memory, keyItems: KeyItems, seed: number) {
    this.memory = memory
    this.keyItems = keyItems
    this.seed = seed
  }

  answer(prompt: Prompt, view: View, outing: Outing): Choice | undefined {
    const { keyItems, seed } = this
    const { kind, choices } = prompt
    const back = choices.find(({ id, disabled }) => id === prompt.back && !disabled)
    if (view.battle) {
      const isClassic = view.campaign === 'classic'
      return (isClassic ? fightClassic(prompt, view) : this.fighter.answer(prompt, view)) ?? back
    }
    if (kind === 'starter') return this.aside.answer(prompt, seed + choices.length - 1)
    const speaker = outing.met.findLast(({ type }) => !WILD.has(type))
    const isOwn = speaker ? isUnknown(speaker.type) : !back
    if (kind === 'scene' || (isOwn && !ROUTINE.includes(kind) && !first(prompt, 'evolve'))) {
      const conversation = speaker ? this.memory.of(speaker).conversation : this.aside
      // The first seed takes the first answer, which is most often the one that goes on.
      const choice = conversation.answer(prompt, Math.abs(seed - 1), outing.plannedAnswer)
      outing.answers.push(choice.id)
      return choice
    }
    const special = kind === 'bag' ? keyItems.rummage(prompt) : keyItems.purchase(prompt, view)
    return special ?? answerMenu(prompt, view, seed) ?? back
  }
}
