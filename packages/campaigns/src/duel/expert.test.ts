import { expertDecisions, mainline, primeExpert, speciesSet } from '@tallgrass/battle/league'
import { answer } from '@tallgrass/engine/testing'
import { expect, it } from 'vitest'
import { createGame, loadGame } from '../games.ts'

function forgetDecisions(): void {
  primeExpert(Array.from({ length: 100 }, (_, index) => ({ key: `${index}`, action: 0 })))
}

it('the expert decides the same after a save and load, and when a copy decided for it', () => {
  const side = (name: string, strategy: string, species: string[]) => ({
    name,
    strategy,
    team: species.map((one) => speciesSet(mainline, one, 50)),
  })
  const sides = [side('Red', 'human', ['Snorlax']), side('Blue', 'expert', ['Gyarados', 'Onix'])]
  const game = createGame({ campaign: 'duel', seed: 3, options: { rules: 'mainline', sides } })
  for (let turn = 0; turn < 2; turn++) {
    const save = game.save()
    forgetDecisions()
    const events = answer(loadGame(save), 'move-0')
    const decisions = expertDecisions()
    forgetDecisions()
    expect(answer(game, 'move-0')).toEqual(events)
    expect(expertDecisions()).toEqual(decisions)
    primeExpert(structuredClone(decisions))
    expect(answer(loadGame(save), 'move-0')).toEqual(events)
  }
})
