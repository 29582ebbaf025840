import { fetcherFor, withDownloads } from '@tallgrass/assembly'
import { assemble } from '@tallgrass/assembly/standard'
import { packContents } from '@tallgrass/folders'
import { expect, test } from 'vitest'
import { answer, createGame, loadGame, skipOpening } from '../index.ts'
import { Folder, TOWN, walk } from './fixtures/folder.ts'

const FILES = {
  'maps/town.map': `${TOWN}[a] door\nto: hall`,
  'maps/hall.map': '@.a\n[] scene\non: enter\nknot: hall\n[a] exit\nto: attic',
  'maps/attic.map': '@',
  'story/main.ink': '=== hall\nWho goes there?\n* [Me]\n* [Nobody]',
}

/** The campaign as a browser has it, with only its first map. */
function asDownloaded({ definition, contents: { index, maps, script } }, fetched = []) {
  const give = async (name, piece) => {
    fetched.push(name)
    return structuredClone(piece)
  }
  const fetcher = { map: (id) => give(id, maps[id]), script: () => give('script', script) }
  return assemble({ definition, contents: { index, maps: { town: maps.town } }, fetcher })
}

test('a command that misses a download changes nothing, and then plays as with all at hand', async () => {
  const compiled = await new Folder(FILES).read()
  const fetched = []
  const campaign = asDownloaded(compiled, fetched)
  const [lazy, whole] = [campaign, compiled.campaign].map((one) =>
    skipOpening(createGame({ campaign: one })),
  )
  for (const command of ['east', 'east']) {
    let result = lazy.send(command)
    while (!result.ok && (await campaign.downloads.catchUp())) result = lazy.send(command)
    expect(result).toEqual(whole.send(command))
  }
  expect([lazy.save(), fetched]).toEqual([whole.save(), ['hall', 'attic', 'script']])
})

test('a save in the middle of a scene opens where it was', async () => {
  const folder = new Folder(FILES)
  const save = walk(await folder.play(), 'east', 'east').game.save()
  const campaign = asDownloaded(await folder.read())
  const game = await withDownloads(campaign, () => loadGame(save, { campaigns: [campaign] }))
  expect([game.prompt().text, game.notices]).toEqual(['Who goes there?', []])
})

test('the opening scene plays before the story has come, and goes on in the whole', async () => {
  const compiled = await new Folder({
    ...FILES,
    'game.ts': `import { defineCampaign } from 'tallgrass/campaign'
export default defineCampaign({ id: 'dawn', title: 'Dawn', start: 'town', starters: ['Eevee'], opening: 'dawn' })`,
    'story/dawn.ink': `VAR mood = 1
=== dawn
-> yawn ->
* [Get up] You are up {twice(mood)}.
- Well?
* [Go] -> noon
=== yawn
You yawn.
->->
=== noon
It is noon, after {yawn} yawn.
=== function twice(n)
~ return n * 2`,
  }).read()
  const { url, files } = packContents(compiled)
  const fetched = []
  const download = async (path) => {
    fetched.push(path)
    return JSON.parse(String(files.get(path)))
  }
  const contents = await download(url)
  expect(JSON.stringify(contents)).not.toContain('Who goes there?')
  const fetcher = fetcherFor(contents, download)
  const campaign = assemble({ definition: compiled.definition, contents, fetcher })
  const [lazy, whole] = [campaign, compiled.campaign].map((one) => createGame({ campaign: one }))
  const answerBoth = () => {
    const [{ id }] = whole.prompt().choices
    expect(answer(lazy, id)).toEqual(answer(whole, id))
  }
  while (whole.prompt().text !== 'Well?') answerBoth()
  await campaign.downloads.fetchAround('town')
  expect(fetched).not.toContain(contents.scriptUrl)

  await campaign.downloads.fetchStory()
  answerBoth()
  expect([lazy.prompt().kind, lazy.save()]).toEqual(['map', whole.save()])
})
