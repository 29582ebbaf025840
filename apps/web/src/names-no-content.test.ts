import { readdirSync, readFileSync } from 'node:fs'
import { STRATEGIES } from '@tallgrass/battle-ai'
import { MANIFESTS } from '@tallgrass/campaigns/manifests'
import { expect, it } from 'vitest'

it('the browser client names no campaign and no strategy', () => {
  const ids = [...MANIFESTS, ...STRATEGIES].map(({ id }) => id)
  const named = new RegExp(`['"/](${ids.join('|')})['"]`, 'g')
  const folder = new URL('./', import.meta.url)
  const sources = readdirSync(folder, { recursive: true }).filter((path) =>
    /(?<!\.test)\.tsx?$/.test(path),
  )
  const found = sources.flatMap((path) => {
    const source = readFileSync(new URL(path, folder), 'utf8')
    // That entry is the kit's scenes and quests, and not the campaign.
    const names = source.replaceAll("'@tallgrass/gameplay/story'", '').match(named) ?? []
    return names.map((name) => `${path}: ${name}`)
  })
  expect(sources).toContain('app.ts')
  expect(found).toEqual([])
})
