import { expect, test } from 'vitest'
import { Folder, manifest, walk } from './fixtures/folder.ts'

test('check finds the faults of a regional Pokédex, and notes the wild species that it lacks', async () => {
  const folder = new Folder({
    'game.ts': manifest("pokedex: ['Eevee', 'Pidgy', 'Vulpix-Alola', 'eevee']"),
    'maps/town.map': 'wild: Eevee 3, Rattata 3\n\n@.""',
  })
  const { faults, notices } = await folder.check()
  expect(faults).toEqual([
    expect.stringMatching(/^game.ts: "pokedex": .*"Pidgy".*Pidgey/),
    expect.stringMatching(/^game.ts: "pokedex": "Vulpix-Alola" is a form. List Vulpix/),
    'game.ts: "pokedex" lists Eevee twice.',
  ])
  expect(notices).toContain('game.ts: "pokedex" leaves out Rattata, wild in the map "town".')
  const misshapen = await new Folder({ 'game.ts': manifest("pokedex: 'Eevee'") }).check()
  expect(misshapen.faults).toEqual([expect.stringContaining('must be a list of species')])
})

test('a regional Pokédex has its own numbers, others after them, and the habitats that are known', async () => {
  const folder = new Folder({
    'game.ts': manifest("pokedex: ['Wingull', 'Vaporeon', 'Magikarp']"),
    'maps/town.map': 'name: Town\nwild: Magikarp 5-9 rod night\n\n@a.~\n[a] door\nto: lake',
    'maps/lake.map': 'name: Lake\nwild: Magikarp 12 good-rod, Magikarp 20 good-rod\n\n@.~',
    'story/main.ink': '=== gift\n~ givePokemon("Magikarp 5")',
  })
  const run = await folder.play('gift')
  const labels = (): string[] =>
    run.game.prompt().choices.flatMap((one) => (one.dex ? one.label : []))
  walk(run, 'pokedex', 'browse')
  expect(labels()).toEqual(['#1 ???', '#2 ???', '#3 Magikarp', 'Eevee'])
  expect(run.game.prompt().text).toBe('Seen 1, caught 1, of 3. Seen 1 from elsewhere.')
  run.answer({ text: '#3' })
  expect(labels()).toEqual(['#3 Magikarp'])
  const town = { label: 'Town', value: 'Lv 5-9 by rod, night' }
  expect(walk(run, 'entry-129').game.prompt().facts).toEqual([town])
  expect(labels()).toEqual(['#3 Magikarp', '???'])
  walk(run, 'list', 'back', 'east', 'pokedex', 'entry-129')
  expect(run.game.prompt().facts).toEqual([town, { label: 'Lake', value: 'Lv 12-20 by good rod' }])
})

async function unobtainableIn(pokedex: string, map: string, ink = ''): Promise<string> {
  const { notices } = await new Folder({
    'game.ts': manifest(`pokedex: '${pokedex}'.split(' ')`),
    'maps/town.map': map,
    'story/main.ink': ink,
  }).check()
  return notices.join().match(/lists ([^"]*), which one game cannot obtain/)?.[1] ?? ''
}

test('check notes the wild species that are out of reach, for want of a rod, a board or the hour', async () => {
  const pokedex = 'Pidgey Pidgeotto Hoothoot Magikarp Gyarados Horsea Tentacool'
  const wild = 'Pidgey 3, Hoothoot 3 night, Magikarp 5 rod, Horsea 5 good-rod, Tentacool 5 water'
  const town = (item: string, time = ''): string =>
    `wild: ${wild}\n${time}\n@i""~~\n[i] item\nitem: ${item}`
  expect(await unobtainableIn(pokedex, town('Old Rod'))).toBe('Horsea, Tentacool')
  expect(await unobtainableIn(pokedex, town('Surfboard', 'time: day\n'))).toBe(
    'Hoothoot, Magikarp, Gyarados, Horsea',
  )
})

test('check counts the stones and the lone Pokémon that evolving uses up, and knows of eggs', async () => {
  const pokedex = 'Eevee Vaporeon Jolteon Pichu Pikachu Raichu'
  const stones = '[a] item\nitem: Water Stone\n[b] item\nitem: Thunder Stone'
  const town = (wild: string, more: string): string =>
    `wild: ${wild}\n\n@""..\n.a.b.\n.c.d.\n${stones}\n[c] scene\nknot: gift\n${more}`
  const gift = '=== gift\n~ givePokemon("Pikachu 5")'
  const lone = await unobtainableIn(pokedex, town('Ditto 5', '[d] sign\ntext: Hello.'), gift)
  expect(lone).toMatch(/^(Vaporeon|Jolteon), Pichu/)
  const bred = await unobtainableIn(pokedex, town('Ditto 5', '[d] nursery'), gift)
  expect(bred).toMatch(/^(Jolteon|Raichu)$/)
  const shop = '[d] shop\nstock: Thunder Stone'
  expect(await unobtainableIn(pokedex, town('Eevee 5', shop), gift)).toBe('Pichu')
})
