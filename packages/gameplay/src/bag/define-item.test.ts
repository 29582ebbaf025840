import { defineEncounter, defineTerrain } from '@tallgrass/overworld'
import { giveItem, heal, trainerOf } from '@tallgrass/pokemon'
import { mainline, withFighter } from 'tallgrass/battle'
import { describe, expect, test } from 'vitest'
import { startBattle } from '../battle/start-battle.ts'
import { StandardBench } from '../fixtures/standard-bench.ts'
import { setHp } from '../fixtures/test-bench.ts'
import { defineJourney } from '../journey/define-journey.ts'
import { standardJourney } from '../standard/standard-journey.ts'
import { defineItem } from './define-item.ts'

const reading = defineEncounter({
  id: 'reading',
  scene: true,
  system: ({ answer, ask, finish }) =>
    answer ? finish({ outcome: 'tea' }) : ask('Dear you,', { fold: 'Fold it' }),
})
const plugins = [
  defineItem({ id: 'letter', key: true, uses: [reading], field: ({ start }) => start(reading) }),
  defineItem({ id: 'honey', field: ({ world }) => startBattle(world) }),
  defineItem({ id: 'dud', field: ({ say, keep }) => [say('Nothing.'), keep()] }),
  defineItem({ id: 'broken', field: () => JSON.parse('{') }),
  defineItem({
    id: 'smoke',
    useless: ({ wild }) => !wild && 'Not now.',
    battle: ({ end }) => end('fled'),
  }),
  defineItem({
    id: 'tea',
    onPokemon: true,
    field: ({ world, pokemon }) => heal(world, pokemon, 3),
  }),
  defineItem({ id: 'boots', key: true, grants: 'wading' }),
  defineTerrain({ id: 'bog', needs: 'wading' }),
]

describe.each([
  ['Mainline', defineJourney({ rules: mainline })],
  ['Standard', standardJourney],
])('under %s, an item', (_, journey) => {
  const holding = (id, field) => new StandardBench({ journey, plugins, field, items: { [id]: 1 } })

  test('plays a scene, after which the bag is shut and a key item is still in it', () => {
    const bench = holding('letter').send('bag', 'letter')
    bench.reload()
    expect([bench.send('fold').game.prompt().kind, bench.count('letter')]).toEqual(['map', 1])
  })

  test('starts a battle, and is spent', () => {
    const bench = holding('honey').send('bag', 'honey')
    expect([bench.game.prompt().kind, bench.count('honey')]).toEqual(['battle', 0])
  })

  test('can stay in the bag, and is blamed for its own fault', () => {
    expect(holding('dud').send('bag', 'dud').count('dud')).toBe(1)
    expect(() => holding('broken').send('bag', 'broken')).toThrow('"item:broken"')
  })

  test('ends a wild battle, and is useless against a trainer', () => {
    const bench = holding('smoke').meetWild({ species: 'Zubat' }).send('bag', 'smoke')
    expect([bench.game.prompt().kind, bench.count('smoke')]).toEqual(['map', 0])
    expect(holding('smoke').meetTrainer('Zubat 5').choices).not.toContain('bag')
  })

  test('is used on a Pokémon', () => {
    const bench = holding('tea')
    bench.look((world, [pokemon]) => setHp(world, pokemon, 1))
    expect(bench.send('bag', 'tea', 'give-0').game.view().trainer.party[0].hp).toBe(4)
  })

  test('grants a field ability', () => {
    const field = { terrain: Array(9).fill('...b'.padEnd(20, '.')), terrains: { b: 'bog' } }
    expect(
      [holding('boots', field), holding('tea', field)].map(({ choices }) =>
        choices.includes('east'),
      ),
    ).toEqual([true, false])
  })
})

test('an item changes a fighter of a Standard battle', () => {
  const tonic = defineItem({
    id: 'tonic',
    battle: ({ fight, pokemon }) =>
      withFighter(fight, pokemon, (self) => self.changeStages({ atk: 2 })),
  })
  const bench = new StandardBench({ plugins: tonic, items: { tonic: 1 } })
  bench.meetWild({ species: 'Magikarp' }).send('bag', 'tonic')
  expect(bench.game.view().battle.sides[0].active.stages).toEqual({ Atk: 2 })
})

test.each([
  [{ id: 'Bad Id' }, 'lower-case words'],
  [{ id: 'run' }, 'has a choice called "run"'],
  [{ id: 'x', prise: 3 }, 'Did you mean price?'],
  [{ id: 'x', price: -1 }, '0 or more'],
  [{ id: 'x', price: 1.5 }, 'whole number'],
  [{ id: 'x', field: 'yes' }, '"field" must be a function'],
  [{ id: 'x', cures: 'flu' }, '"cures" must be one of'],
  [{ id: 'x', heals: 5, field() {} }, 'both "heals" and "field"'],
  [{ id: 'x', onPokemon: true }, '"onPokemon" needs'],
  [{ id: 'x', sprite: { pixels: [] } }, 'A sprite is'],
  [undefined, 'lower-case words'],
])('%j is refused', (definition, cause) => {
  expect(() => defineItem(definition)).toThrow(cause)
})

test('with one of every item, no prompt is long, and every item is on some page', () => {
  const { items } = new StandardBench().content
  const shop = { type: 'shop', x: 3, y: 4, properties: { stock: items } }
  const bench = new StandardBench({
    items: Object.fromEntries(items.map((id) => [id, 1])),
    field: { objects: [shop] },
  })
  const seen = new Set()
  const look = () => {
    const { choices } = bench.game.prompt()
    // A page of items, two choices to turn it, six pockets and Back.
    expect(choices.length).toBeLessThanOrEqual(30 + 2 + 6 + 1)
    const before = seen.size
    for (const { means } of choices) if (means.type === 'use') seen.add(means.item)
    return seen.size > before
  }
  for (const pocket of bench.send('bag').choices.filter((id) => id.startsWith('pocket:'))) {
    bench.send(pocket)
    if (pocket === 'pocket:Medicine') seen.clear()
    while (look() && bench.choices.includes('next')) bench.send('next')
  }
  expect(seen.size).toBe(items.length)
  for (const commands of [
    ['back', 'east'],
    ['next'],
    ['sell'],
    ['previous'],
    ['buy', 'exit', 'party', 'member-0', 'hold'],
  ]) {
    bench.send(...commands)
    look()
  }
  expect(() => bench.look((world) => giveItem(world, trainerOf(world), 'leftover'))).toThrow(
    'Did you mean leftovers?',
  )
})
