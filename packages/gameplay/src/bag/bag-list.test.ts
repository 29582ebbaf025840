import { giveItem, trainerOf } from '@tallgrass/pokemon'
import { expect, it } from 'vitest'
import { StandardBench } from '../fixtures/standard-bench.ts'
import { itemKinds } from './items.ts'

it('a bag of every item lists a page at a time, and finds any by name or use', () => {
  const bench = new StandardBench()
  bench.look((world) => {
    for (const { id } of itemKinds(world)) giveItem(world, trainerOf(world), id)
  })
  const listed = () => bench.game.prompt().choices.flatMap(({ listing }) => listing?.name ?? [])
  bench.send('bag', 'pocket:TMs', 'next')
  expect(listed()).toHaveLength(30)
  bench.answer({ text: 'thunder w' })
  expect(listed()).toEqual(['TM Thunder Wave'])
  bench.answer({ text: 'thaws' })
  expect(listed()).toContain('Ice Heal')
  bench.answer({ text: '???' })
  expect(listed()).toEqual([])
  bench.send('pocket:Balls')
  expect(listed()).toContain('Great Ball')
})
