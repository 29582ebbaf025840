import { type Choice, Dice, hashText, type Prompt } from '@tallgrass/engine'
import type { Bot, Policy } from './policy.ts'

const NAMES = ['Robin', 'Zoë', 'サトシ', "O'Hara", '<b>Kit</b>', 'Twenty-four letters long']
/** After this many commands away from the map, it looks for the way back. */
const PATIENCE = 100

/** Tells one question from another, even when its text counts something. */
export function menuOf({ choices }: Prompt): number {
  return hashText(choices.map(({ id }) => id).join())
}

function createBot(seed: number): Bot {
  const dice = new Dice(Dice.stateFor(seed, 'random-policy'))
  const tries = new Map<string, number>()
  let heading = ''
  let away = 0

  /** It tends to walk straight on, which covers more ground than staggering. */
  function walk(open: readonly Choice[]): string {
    const steps = open.filter(({ means }) => means?.type === 'step')
    if (steps.length === 0 || dice.chance(1, 10)) return dice.pick(open).id
    if (!steps.some(({ id }) => id === heading) || dice.chance(1, 2)) heading = dice.pick(steps).id
    return heading
  }

  function leastTried(prompt: Prompt, open: readonly Choice[]): string {
    const menu = menuOf(prompt)
    const triesOf = ({ id }: Choice): number => tries.get(`${menu} ${id}`) ?? 0
    const fewest = Math.min(...open.map(triesOf))
    const { id } = dice.pick(open.filter((choice) => triesOf(choice) === fewest))
    tries.set(`${menu} ${id}`, fewest + 1)
    return id
  }

  return ({ prompt }) => {
    const enabled = prompt.choices.filter(({ disabled }) => !disabled)
    const open = enabled.filter(({ means }) => means?.type !== 'quit')
    away = prompt.kind === 'map' ? 0 : away + 1
    // Away from the map, quitting may be the only way out.
    const allowed = away > PATIENCE || open.length === 0 ? enabled : open
    if (prompt.kind === 'map') return walk(allowed)
    if (prompt.input && dice.chance(1, 2)) {
      return { text: dice.pick(NAMES).slice(0, prompt.input.maxLength) }
    }
    const back = open.find(({ id }) => id === prompt.back)
    if (back && dice.chance(1, 8)) return back.id
    return away > PATIENCE ? leastTried(prompt, allowed) : dice.pick(allowed).id
  }
}

/** Takes any choice but to quit. It finds the dead ends that an author did not think of. */
export const random: Policy = { name: 'random', steps: 1000, createBot }
