import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { encode } from 'fast-png'

export type Files = Record<string, string | Uint8Array>

export function manifest(id: string, title: string, more = ''): string {
  return `import { defineCampaign } from 'tallgrass/campaign'
export default defineCampaign({ id: '${id}', title: ${JSON.stringify(title)}, about: 'A walk to the attic',
  start: 'town', starters: ['Eevee', 'Pikachu'], ${more} })`
}

export function story(question: string): string {
  return `=== hall\n${question}\n* [A friend]\n  Come in.\n* [Nobody]\n  Good.\n- -> END`
}

/** Three maps in a row, eastwards, with a scene on entering the second. */
export const SALTWICK: Files = {
  'game.ts': manifest('saltwick', 'Saltwick'),
  'maps/town.map': 'name: Town\nTTTTT\nT@.aT\nTTTTT\n[a] door\nto: hall\n',
  'maps/hall.map': 'name: Hall\n@.a\n[] scene\non: enter\nknot: hall\n[a] door\nto: attic\n',
  'maps/attic.map': 'name: Attic\n@.a\n[a] door\nto: town\n',
  'story/main.ink': story('Who goes there?'),
}

export function writeFolder(folder: string, files: Files): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export function plainPicture(side: number, color: readonly number[]): Uint8Array {
  const data = Uint8Array.from({ length: side * side * 3 }, (_, at) => color[at % 3])
  return encode({ width: side, height: side, channels: 3, data })
}
