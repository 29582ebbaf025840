import { existsSync, readdirSync, symlinkSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { describe, expect, it } from 'vitest'
import { build } from '../commands/build.ts'
import { Sandbox } from '../testing/sandbox.ts'
import { builtInFiles } from './built-in-files.ts'
import { workerStoring } from './offline-list.ts'
import { RECORD, writeSite } from './out-folder.ts'
import { publishedGame } from './published-game.ts'
import { siteFiles } from './site-files.ts'

const TITLE = `</title><script>$& "Salt" & Co`
const GAME = {
  'game/game.ts': `import { defineCampaign } from 'tallgrass/campaign'
export default defineCampaign({ id: 'salt', title: ${JSON.stringify(TITLE)}, start: 'town', starters: ['Ivysaur'] })`,
  'game/story/main.ink': '=== hello\nHello.',
  'game/maps/town.map': '@.a\n[a] item\nitem: Rare Candy',
}
const WEB = {
  'web/index.html': '<head><title>Tallgrass</title></head>',
  'web/offline.html': '<head><title>Tallgrass</title></head>',
  'web/manifest.webmanifest': '{"name":"Tallgrass","scope":"./"}',
  'web/sw.js': 'serve()',
  sprite: 'GIF89a',
}

function site(files) {
  return new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]))
}

describe('the files of a site', () => {
  it('keep the title as text, and store the sprites of the families that the game names', async () => {
    const box = new Sandbox({ ...GAME, ...WEB })
    const names = [
      'front/1.gif',
      'back/3.gif',
      'front/4.gif',
      'items/rare-candy.png',
      'items/tm.png',
    ]
    const sprites = new Map(names.map((name) => [`sprites/${name}`, box.path('sprite')]))
    const game = await publishedGame({ campaign: box.path('game') })
    const files = siteFiles({ folder: box.path('web'), sprites }, game)
    expect([...files.values()].join()).not.toContain(box.folder)
    const page = String(files.get('index.html'))
    expect(page.match(/<\/?\w+/g).join('')).toBe('<head<title</title<script</script</head')
    const launch = JSON.parse(/launch">(.*)<\/script>/.exec(page)[1])
    expect(launch).toEqual({ plugins: [], folder: expect.objectContaining({ title: TITLE }) })
    expect(String(files.get('offline.html'))).toBe(page)
    const manifest = JSON.parse(String(files.get('manifest.webmanifest')))
    expect(manifest).toMatchObject({ name: TITLE, scope: './' })
    expect(String(files.get('sw.js')).match(/(?<=sprites\/)[^"]+/g)).toEqual([
      'front/1.gif',
      'back/3.gif',
      'items/rare-candy.png',
    ])
  })

  it("keep a campaign's sprites until it is played, unless it is the only one", () => {
    const box = new Sandbox({
      'campaign/story.json': JSON.stringify({ urls: ['campaign/map.json'], code: '"Charmander"' }),
      'campaign/map.json': '"Bulbasaur"',
    })
    const urls = [1, 4, 7].map((number) => `sprites/front/${number}.gif`)
    const listsOf = (...ids: string[]) => {
      const self = {}
      const sprites = new Map(urls.map((url) => [url, '']))
      runInNewContext(workerStoring('', builtInFiles(box.folder, ids), sprites), { self })
      return self
    }
    const OWN_FILES = [{ url: 'campaign/map.json', revision: null }]
    const named = urls.slice(0, 2)
    expect(listsOf('story')).toEqual({ OWN_FILES, OWN_SPRITES: named, CAMPAIGN_SPRITES: {} })
    expect(listsOf('story', 'classic')).toEqual({
      OWN_FILES,
      OWN_SPRITES: [],
      CAMPAIGN_SPRITES: { story: named },
    })
  })

  it('are not made of a game that fails check, though it can be played', async () => {
    const box = new Sandbox({ ...GAME, 'game/maps/island.map': '@' })
    await expect(publishedGame({ campaign: box.path('game') })).rejects.toThrow(/island\.map/)
  })

  it.each(['game', 'game/art/site'])("do not go among the campaign's own, in %s", async (out) => {
    const box = new Sandbox(GAME)
    const flags = { campaign: box.path('game'), out: box.path(out) }
    await expect(build(flags)).rejects.toThrow('a folder of its own')
  })
})

describe('the out folder', () => {
  it("loses an earlier build's files, and keeps all others", () => {
    const box = new Sandbox({ 'out/CNAME': 'mine' })
    writeSite(box.path('out'), site({ page: '1', old: '1', edited: '1' }))
    box.write('out/edited', 'mine')
    writeSite(box.path('out'), site({ page: '2' }))
    expect(readdirSync(box.path('out')).sort()).toEqual([RECORD, 'CNAME', 'edited', 'page'])
    expect(box.read('out/page')).toBe('2')
  })

  it('is left as it is if a file or a link of somebody else is in the way', () => {
    const box = new Sandbox({ 'out/page': 'mine', notes: 'mine' })
    symlinkSync(box.path('notes'), box.path('out/link'))
    const files = site({ first: '1', page: '1', link: '1' })
    expect(() => writeSite(box.path('out'), files)).toThrow(/replace them: page, link\./)
    expect([box.read('out/page'), box.read('notes')]).toEqual(['mine', 'mine'])
    expect(existsSync(box.path('out/first'))).toBe(false)
    expect(() => writeSite(box.path('notes'), files)).toThrow('it is not a folder')
  })
})
