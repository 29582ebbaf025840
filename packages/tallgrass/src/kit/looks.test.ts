import { SPRITE_NAMES } from '@tallgrass/art'
import { drawSprite } from '@tallgrass/art/draw'
import { expect, test } from 'vitest'
import { speciesNamed } from '../campaign.ts'
import { Folder, manifest, TOWN, walk } from './fixtures/folder.ts'

test('a scene dresses somebody as a species, unless a picture has that name', async () => {
  const folder = new Folder({
    'art/onix.png': drawSprite('bench').toPng(),
    'maps/town.map': `${TOWN}[a] actor Fox`,
    'story/main.ink': `=== trick\n${['Zorua', 'onix', 'granny'].map((name) => `~ dress("Fox", "${name}")`).join('\n')}`,
  })
  expect((await folder.check()).faults).toEqual([])
  const { events } = await folder.play('trick')
  const sprites = events.flatMap((event) => (event.type === 'restyled' ? [event.sprite] : []))
  expect(sprites).toEqual([{ species: 570 }, 'onix', 'granny'])
  for (const name of SPRITE_NAMES) expect(() => speciesNamed(name), name).toThrow(name)
})

test('a Pokémon on the map has its own form and colours', async () => {
  const { game } = await new Folder({
    'maps/town.map': `${TOWN}[a] pokemon\npokemon: Vulpix-Alola\n  Level: 9\n  Shiny: Yes`,
  }).play()
  expect(game.view().area.things.find(({ type }) => type === 'pokemon').sprite).toEqual({
    species: 37,
    form: 'Vulpix-Alola',
    shiny: true,
  })
})

test("a badge has its gym's type or the manifest's, and a leader's challenge tells it", async () => {
  const scene = await new Folder({
    'game.ts': manifest(`badges: { 'Tide Badge': 'Water', 'Coded Badge': 'Steel' }`),
    'maps/town.map': `${TOWN}[a] gym\nname: Flint\nteam: Pidgey 3\nbadge: Ember Badge\nelement: Fire`,
    'story/main.ink': '=== prizes\n~ giveBadge("Tide Badge")\n~ giveBadge("Ghost Badge")',
  }).play()
  expect(
    scene.game.view().journal.badges.map(({ name, element }) => `${name}: ${element}`),
  ).toEqual(['Ember Badge: Fire', 'Tide Badge: Water', 'Coded Badge: Steel', 'Ghost Badge: Ghost'])
  expect(walk(scene, 'east', 'east').game.prompt().gymType).toBe('Fire')
})
