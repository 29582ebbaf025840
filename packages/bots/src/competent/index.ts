import type { Direction, Rect } from '@tallgrass/areas'
import { type Choice, Dice } from '@tallgrass/engine'
import type { Bot, Policy, Sight } from '../autoplay/policy.ts'
import { first, offered, opening } from './choices.ts'
import { fightClassic } from './classic-fighter.ts'
import { Explorer } from './explorer.ts'
import { Fighter } from './fighter.ts'
import { answerMenu, itemToUse } from './menus.ts'
import { Planner } from './planner.ts'

/** Away from the map, the least of the area will do. */
const NO_MAP: Rect = { x: 0, y: 0, width: 1, height: 1 }

function createBot(seed: number): Bot {
  const dice = new Dice(Dice.stateFor(seed, 'competent-policy'))
  const explorer = new Explorer()
  const planner = new Planner(explorer)
  const fighter = new Fighter()

  function walk(sight: Sight): Choice | undefined {
    const { prompt } = sight
    const stepTo = (way: Direction | undefined): Choice | undefined =>
      first(prompt, 'step', ({ direction }) => direction === way)
    const view = explorer.look(sight)
    const bag = itemToUse(view) ? opening(prompt, 'bag') : undefined
    const next = bag ?? stepTo(explorer.step())
    if (next) return next
    if (planner.plan(view)) return stepTo(explorer.step())
    const ways = offered(prompt, 'step')
    return ways.length > 0 ? dice.pick(ways) : undefined
  }

  function choose(sight: Sight): Choice | undefined {
    const { prompt } = sight
    if (prompt.kind === 'map') return walk(sight)
    const view = sight.view(NO_MAP)
    if (!view.battle) return answerMenu(prompt, view, seed)
    return view.campaign === 'classic' ? fightClassic(prompt, view) : fighter.answer(prompt, view)
  }

  return (sight) => {
    const { prompt, events } = sight
    for (const event of events) {
      explorer.hear(event)
      planner.hear(event)
    }
    // Of a prompt that it does not know, it takes the way back, or else any choice.
    const open = prompt.choices.filter(({ disabled }) => !disabled)
    return (choose(sight) ?? open.find(({ id }) => id === prompt.back) ?? dice.pick(open)).id
  }
}

/** Explores, catches, heals, shops and battles to win, knowing the dex but not the maps. */
export const competent: Policy = { name: 'competent', steps: 20_000, createBot }
