import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { Sandbox } from '../testing/sandbox.ts'

const GAME = {
  'isle/game.ts': `import { defineCampaign } from 'tallgrass/campaign'
export default defineCampaign({
  id: 'isle', title: 'Isle', start: 'town', starters: ['Eevee'], difficulty: { levelCaps: [9] },
  trainers: { bout: { name: 'Robin', team: 'Abra 2' } },
})`,
  'isle/maps/town.map': `name: <b>Salt</b> | [wick](x)
wild: Pidgey 3-5 x3, Hoothoot 4 night

TTTTTTTT
T@.s.i.T
T""..k.T
TTTTTTTT

[s] shop
stock: Potion

[i] item
item: Nugget
sprite: door

[k] scene Robin
sprite: rival
knot: gift
`,
  'isle/story/a.ink': `VAR met = false
=== gift
~ spar("bout")
~ givePokemon("Mew 7")
~ give("Great Ball", 2)
~ met = true`,
  'isle/route.txt': 'until met\n  go town\n  meet Robin\n',
  'notes.md': 'Mine.',
}

it('writes a guide in which names stay text, with pictures', async () => {
  const box = new Sandbox(GAME)
  expect((await box.run('guide isle --out docs/guide.md --pictures')).stderr).toBe('')
  const place = String.raw`\<b\>Salt\</b\> \| \[wick\](x)`
  expect(box.read('docs/guide.md').split('\n')).toEqual(
    expect.arrayContaining([
      `### ${place}`,
      `![A map of ${place}](<guide-maps/town.png>)`,
      '| Pidgey | 3-5 | grass |  | 75-100% |',
      '| Robin | Abra 2 |',
      '| Nugget | 1 | Hidden at 5,1 |',
      '| Great Ball | 2 | In a scene |',
      '| Potion | 100 | Restores 20 HP |',
      `| 151 | Mew | ${place} (a gift, level 7) |`,
    ]),
  )
  expect(readFileSync(box.path('docs/guide-maps/town.png')).readUInt32BE(16)).toBe(8 * 16)
  expect((await box.run('guide isle --out notes.md')).stderr).toContain('is not a guide')
  expect(box.read('notes.md')).toBe('Mine.')
})

it("autoplay follows the folder's route, at a given difficulty", async () => {
  const box = new Sandbox(GAME)
  const args = 'autoplay --campaign isle --policy competent --difficulty hard --save end.json'
  const { stdout } = await box.run(args)
  expect(stdout).toContain('1 of 1 game came to the end of the route.')
  expect(stdout).toMatch(/Robin +2 +1 of 1/)
  expect(box.read('end.json')).toContain('"game:difficulty":"hard"')
})
