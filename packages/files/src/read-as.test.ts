import { gzipSync } from 'node:zlib'
import { readGrid } from '@tallgrass/areas'
import { readTeams } from '@tallgrass/battle/teams'
import { createGame } from '@tallgrass/campaigns'
import { readSave } from '@tallgrass/overworld'
import { expect, test } from 'vitest'
import { kindOf } from './kind-of.ts'
import { readAs } from './read-as.ts'

const SAVE = createGame({ campaign: 'classic', seed: 1 }).save()
const advice = { area: 'Walk it.', team: 'Field it.', save: 'Load it.', replay: 'Watch it.' }
const READERS = {
  area: (source) => readGrid(source, { file: 'f', types: [] }),
  team: (source) => readTeams(source, 'f'),
  save: (source) => readSave(String(source)),
}

test.each([
  ['save', SAVE.slice(0, 200)],
  ['area', 'Title: Mew @ home\ns n\nn f'],
  ['area', 'snn\nnxf'],
  ['area', '<?xml version="1.0"?>\n<map orientation="hexagonal">'],
  ['tileset', '<?xml version="1.0"?>\n<tileset name="t">'],
  ['team', 'Pikatchu @ Light Ball\n- Surf'],
  ['team', 'PK (Mew)\n- Pound'],
  ['team', 'Mew\nLando-T'],
  ['data', '{"folders": ["."]}'],
  ['page', '<!DOCTYPE html><p>Mew'],
])('knows a broken or unusual %s', (kind, text) => expect(kindOf(Buffer.from(text))).toBe(kind))

test.each([
  ['area', '', 'f: it is empty. It should hold an area.'],
  ['team', ' \n', 'f: it is empty. It should hold a team.'],
  ['area', 'Alice\nBob\nCarol', 'f: this text is not an area.'],
  ['area', 'Mew\nDitto', 'f: this is a team, not an area. Field it.'],
  ['team', 'https://pokepast.es/0123456789abcdef', 'this is a link, not a team.'],
  ['team', SAVE, 'f: this is a save, not a team. Load it.'],
  ['team', 's n n\nn n f', 'f: this is an area, not a team. Walk it.'],
  ['save', gzipSync(SAVE), 'this is a compressed archive, not a save. Unpack it first.'],
  ['area', Buffer.from('\x89PNG\r\n', 'latin1'), 'this is a picture, not an area.'],
  ['save', Buffer.from(SAVE, 'utf16le'), 'this is not text in UTF-8'],
  ['team', Buffer.from('Mew\n- Pound', 'utf16le'), 'this is not text in UTF-8'],
  ['team', 'Pikatchu', 'Did you mean Pikachu?'],
  ['area', 's n\nn x', 'f:2:3: no encounter type claims'],
])('refusal %# of a file given as %s names the cause', (kind, source, message) => {
  const offer = { file: 'f', source, wanted: [kind], advice }
  expect(() => readAs(offer, () => READERS[kind](source))).toThrow(message)
})
