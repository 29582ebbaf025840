import { drawSprite } from '@tallgrass/art/draw'
import { expect, test } from 'vitest'
import { Folder, TOWN } from './fixtures/folder.ts'

const LAVA = `import { defineTerrain } from 'tallgrass/campaign'
export const lava = defineTerrain({ id: 'lava', sprite: 'glow' })`

test('a picture of art/ is scenery that stands on the cells it covers, or the look of a terrain', async () => {
  const scene = await new Folder({
    'art/kiln.png': drawSprite('bench').toPng(),
    'art/glow.png': drawSprite('mat').toPng(),
    'encounters/lava.ts': LAVA,
    'maps/town.map': `${TOWN}[a] decor kiln\n[6,3] anchor vent`,
    'story/main.ink': '=== erupt\n~ setTerrain("vent", "lava")',
  }).play('erupt')
  expect(scene.game.view().area).toMatchObject({
    decor: [{ sprite: 'kiln', x: 3, y: 2, width: 2, height: 1 }],
    patches: [{ x: 6, y: 3, sprite: 'glow', name: 'lava' }],
  })
})

test('an unknown weather, and a terrain whose picture is missing, are faults', async () => {
  const { faults } = await new Folder({
    'encounters/lava.ts': LAVA,
    'maps/town.map': `weather: rian\n${TOWN.replace('a', '.')}`,
  }).check()
  expect(faults.join('\n')).toMatch(/no weather "rian".*"rain"/)
  expect(faults.join('\n')).toContain('art/glow.png is missing')
})

test('a scene that passes through a map tells clients what stood there', async () => {
  const { events } = await new Folder({
    'maps/dream.map': `${TOWN}[a] actor Ghost`,
    'story/main.ink': '=== nap\n~ go("dream")\n~ face("Ghost", "west")\n~ go("town")',
  }).play('nap')
  const departed = events.filter((event) => event.type === 'departed')
  expect(departed).toMatchObject([{ area: { id: 'dream', things: [{ label: 'Ghost' }] } }])
  expect(events.map(({ type }) => type)).toContain('turned')
})
