import { isOffered } from '@tallgrass/battle/dex'
import { findMove, MOVES } from '@tallgrass/dex'
import { setupOf } from '@tallgrass/engine'
import { catalogueIn } from '@tallgrass/standard/game'
import { mainline } from 'tallgrass/battle'
import { expect, it } from 'vitest'
import { StandardBench } from '../fixtures/standard-bench.ts'
import { standardMoveWords } from '../standard/growth/move-words.ts'
import { dexMoveWords } from './dex-move-words.ts'

const { moves } = new StandardBench().look((world) => catalogueIn(setupOf(world)))

it('every status move has words, under either rules', () => {
  const isStatus = ({ category }) => category === 'status'
  const playable = MOVES.filter((move) => isStatus(move) && isOffered(mainline, move))
  const wordless = [
    ...playable.filter((move) => dexMoveWords(move).length === 0),
    ...moves.all.filter((move) => isStatus(move) && standardMoveWords(move).length === 0),
  ]
  expect(playable.length).toBeGreaterThan(50)
  expect(wordless.map(({ name }) => name)).toEqual([])
})

it.each([
  ['Dragon Dance', 'raises its Attack and Speed by 1'],
  ['Screech', "lowers the foe's Defense by 2"],
  ['Ember', 'burns the foe 10% of the time'],
  ['Hypnosis', 'puts the foe to sleep'],
  ['Overheat', 'lowers its Sp. Atk by 2'],
])('%s %s', (name, words) => {
  expect(dexMoveWords(findMove(name))).toEqual([words])
  expect(standardMoveWords(moves.find(name))).toEqual([words])
})
