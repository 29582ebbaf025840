import { createGame } from '@tallgrass/campaigns'
import { extras } from '@tallgrass/encounters'
import { scrambled } from '@tallgrass/engine/testing'
import { expect, it } from 'vitest'
import { competent } from '../competent/index.ts'
import { playGame } from './play-game.ts'
import { random } from './random.ts'

/** Plays a game, and returns each prompt with the index of the choice that the bot took. */
function watch(policy, options, steps, disguise = (prompt) => prompt) {
  const seen = []
  function createBot(seed) {
    const bot = policy.createBot(seed)
    return ({ prompt, events, view }) => {
      const shown = disguise(prompt)
      const answer = bot({
        prompt: shown,
        events: events.filter(({ type }) => type !== 'said'),
        view,
      })
      const index = shown.choices.findIndex(({ id }) => id === answer)
      seen.push({ prompt, index })
      return prompt.choices[index]?.id ?? answer
    }
  }
  const report = playGame(createGame(options), {
    policy: { ...policy, createBot },
    seed: options.seed,
    steps,
  })
  expect(report.fault).toBeUndefined()
  return seen
}

it.each([
  ['classic', 400, ['step', 'take', 'list', 'switch', 'move', 'catch', 'use', 'heal']],
  [
    'adventure',
    2500,
    ['step', 'open', 'move', 'catch', 'buy', 'battle', 'forget', 'evolve', 'treat'],
  ],
])(
  'the competent bot plays %s the same with every id and word scrambled',
  (campaign, steps, kinds) => {
    const plain = watch(competent, { campaign, seed: 2 }, steps)
    const blind = watch(competent, { campaign, seed: 2 }, steps, scrambled)
    expect(blind.map(({ index }) => index)).toEqual(plain.map(({ index }) => index))
    const taken = new Set(blind.map(({ prompt, index }) => prompt.choices[index].means.type))
    expect([...taken]).toEqual(expect.arrayContaining(kinds))
  },
)

it.each([{ campaign: 'classic', plugins: extras }, { campaign: 'adventure' }])(
  'every choice that $campaign offers says what it means',
  (options) => {
    const seen = [1, 2, 3].flatMap((seed) => watch(random, { ...options, seed }, 600))
    const choices = seen.flatMap(({ prompt }) => prompt.choices)
    expect(new Set(choices.filter(({ means }) => !means).map(({ id }) => id))).toEqual(new Set())
    expect(new Set(choices.map(({ means }) => means.type)).size).toBeGreaterThan(10)
  },
)
