import { speciesByNumber } from '@tallgrass/dex'
import type { Choice } from '@tallgrass/engine'
import { nextToGrow } from '@tallgrass/gameplay'
import { foesOf, formOf, moveNamed } from '@tallgrass/gameplay/coach'
import { menuOf } from '../autoplay/random.ts'
import { best, bestPokemon, first, offered, opening } from '../competent/choices.ts'
import { promiseOf } from '../competent/rate-pokemon.ts'
import { fight } from './battles.ts'
import type { Doing, Player } from './player.ts'
import { worthOfMoves } from './ratings.ts'

/** It has nothing more to do in these by the time that it settles. */
const MENUS = ['bag', 'party', 'summary', 'box', 'shop', 'travel']

function forget({ world, prompt }: Player): Choice | undefined {
  const [choices, pupil] = [offered(prompt, 'forget'), nextToGrow(world)]
  if (!pupil) return undefined
  const moves = choices.map(({ means }) => moveNamed(world, means.move))
  // The last is the new move, which loses any tie.
  return best(choices.toReversed(), (choice) =>
    worthOfMoves(moves.toSpliced(choices.indexOf(choice), 1), formOf(world, pupil)),
  )
}

function routine(player: Player): Choice | undefined {
  const { prompt, seed } = player
  const starters = prompt.kind === 'starter' ? offered(prompt, 'take') : []
  const isMenu = MENUS.includes(prompt.kind) || opening(prompt, 'box')
  return (
    starters[seed % starters.length] ??
    forget(player) ??
    best(offered(prompt, 'evolve'), ({ species = 1 }) =>
      promiseOf(speciesByNumber(species), 100),
    ) ??
    first(prompt, 'battle') ??
    (isMenu ? prompt.choices.find(({ id }) => id === prompt.back) : undefined) ??
    // After a wipe-out in a Nuzlocke.
    (first(prompt, 'forfeit') && bestPokemon(prompt, 'take', ({ level = 0 }) => level))
  )
}

/** Answers whatever is asked until the trainer is free to walk. Of a question, it tries each answer in turn. */
export function* settle(player: Player): Doing {
  const tries = new Map<string, number>()
  while (player.prompt.kind !== 'map') {
    const { prompt, answers, world } = player
    if (foesOf(world).owner) {
      yield* fight(player)
      continue
    }
    const open = prompt.choices.filter(({ disabled }) => !disabled)
    const nameOf = ({ id }: Choice): string => `${menuOf(prompt)} ${prompt.text} ${id}`
    const triesOf = (choice: Choice): number => tries.get(nameOf(choice)) ?? 0
    const wanted = answers.flatMap((answer) => open.filter(({ label }) => label === answer))
    const choice =
      wanted.find((one) => triesOf(one) === 0) ??
      routine(player) ??
      (best(open, (one) => -triesOf(one)) as Choice)
    tries.set(nameOf(choice), triesOf(choice) + 1)
    yield choice
  }
}
