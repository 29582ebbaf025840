import { expect, test } from 'vitest'
import { Folder, TOWN } from './fixtures/folder.ts'

const INK = 'VAR met = false\n=== talk\nZoé: Tea?\n* [Yes]\n  ~ met = true\n- Zoé: Good.\n'

test('a story reads the same however it was saved', async () => {
  const texts = [
    INK,
    Buffer.from(`\ufeff${INK.replaceAll('\n', ' \t\r\n')}`, 'utf16le'),
    INK.normalize('NFD').replace('  ~', '\t~'),
    INK.replace(/(?<!:) /g, '\u00a0'),
  ]
  const folder = new Folder({ 'maps/town.map': `${TOWN}[a] scene\nknot: talk` })
  const stories = []
  for (const text of texts) {
    folder.write({ 'story/main.ink': text })
    stories.push((await folder.read()).contents.script.ink)
  }
  expect(JSON.stringify(stories[0])).toContain('Zoé: Good.')
  for (const story of stories) expect(story).toEqual(stories[0])
})
