import { FileError } from '@tallgrass/areas'
import { SPECIES } from '@tallgrass/dex'
import { expect, it } from 'vitest'
import { speciesSet } from '../factories/sets.ts'
import { mainline } from '../mainline/rules.ts'
import { readTeams } from './read-teams.ts'
import { writeTeams } from './write-teams.ts'

const PASTE = `=== [gen9ou] Drizzle ===

Suds | 2 (Rotom-Wash) (F) @ Leftovers
Ability: Levitate
Level: 42
Shiny: Yes
Tera Type: Steel
EVs: 252 HP
Bold Nature
IVs: 0 Atk
Mood: sunny
- Hydro Pump
- Trick
- Volt Switch
- Hidden Power [Ice]
- Thunderbolt
- Hex

Type: Null
- Tackle

=== Spare ===

Flabébé
- Fairy Wind
`
const { teams, notices } = readTeams(PASTE, 'rain.txt')

it('reads teams, nicknames, forms and levels', () => {
  expect(teams.map(({ name }) => name)).toEqual(['Drizzle', 'Spare'])
  expect(teams[0].members).toEqual([
    {
      species: 'Rotom',
      nickname: 'Suds | 2',
      level: 42,
      levelStated: true,
      moves: ['Hydro Pump', 'Volt Switch', 'Hidden Power', 'Thunderbolt'],
    },
    { species: 'Type: Null', level: 100, levelStated: false, moves: ['Tackle'] },
  ])
})

it.each([
  ...['gen9ou', 'Rotom-Wash', 'Gender: F', 'Leftovers', 'Levitate', 'Shiny', 'Tera Type', 'EVs'],
  ...['Bold Nature', 'IVs', 'rain.txt:11: Rotom: "Mood', 'Trick is not', 'Hex is a fifth', '[Ice]'],
])('names %s in a notice', (text) => expect(notices.join('\n')).toContain(text))

it.each([
  ['CRLF', PASTE.replaceAll('\n', '\r\n')],
  ['bare CR', PASTE.replaceAll('\n', '\r')],
  ['trailing and zero-width spaces', PASTE.replaceAll('\n', '\u200b  \n\ufeff')],
  ['no-break spaces', PASTE.replaceAll(' ', '\u00a0')],
  ['doubled blank lines', PASTE.replaceAll('\n', '\n\n')],
  ['no blank lines', PASTE.replaceAll('\n\n', '\n')],
  ['dashes', PASTE.replaceAll('\n- ', '\n– ')],
  ['a title', `My teams\n\n${PASTE}`],
  ['UTF-16', Buffer.from(`\ufeff${PASTE}`, 'utf16le')],
])('reads the same with %s', (_, source) => expect(readTeams(source, 'f').teams).toEqual(teams))

it('names a seventh member, and the moves given to one that has none', () => {
  const read = readTeams(`${'Mew\n- Pound\n\n'.repeat(5)}Pichu\n\nEevee\n- Tackle`, 'f')
  expect(read.teams[0].members).toHaveLength(6)
  expect(read.notices.join()).toMatch(/Pichu has no move.*"Eevee" is left out/)
})

it.each([
  ['', 'no Pokémon here'],
  ['Pikchu', 'f:1: No Pokémon is called "Pikchu". Did you mean Pikachu?'],
  ['Mew\n- Pound\n\nPikchu\n- Spark', 'f:4: No Pokémon'],
  ['Mew\n- Pound\nPikchu @ Light Ball\n- Spark', 'f:3: No Pokémon'],
  ['Mew\n- Psychc', 'f:2: No move is called "Psychc". Did you mean Psychic?'],
  ['Mew\nLevel: 101', '1 to 100'],
  ['Mew\nLevel: high', '1 to 100'],
  [`${'x'.repeat(25)} (Mew)`, '24 characters'],
  ['Mew||leftovers||pound|||||||', 'packed team'],
])('refuses %j', (text, message) => {
  expect(() => readTeams(text, 'f')).toThrow(FileError)
  expect(() => readTeams(text, 'f')).toThrow(message)
})

it('round-trips', () => {
  expect(readTeams(writeTeams(teams), 'f').teams).toEqual(teams)
  const all = SPECIES.map(({ name }) => ({
    name,
    members: [{ ...speciesSet(mainline, name, 100), levelStated: true }],
  }))
  expect(readTeams(writeTeams(all), 'f').teams).toEqual(all)
})

const speciesIn = (paste) =>
  readTeams(paste, 'f').teams.map(({ members }) => members.map(({ species }) => species).join())

it.each([
  ['[Rough Skin] @ Rocky Helmet', '"Ability: Rough Skin", "Item: Rocky Helmet"'],
  ['[Rough Skin] @ (no item)', 'left out: "Ability: Rough Skin".'],
  ['[(select ability)] @ Rocky Helmet', 'left out: "Item: Rocky Helmet".'],
  ['[Rough Skin]', '"Ability: Rough Skin"'],
  [' @ Leftovers', '"Item: Leftovers"'],
  ['Shiny', 'not modelled outside the Standard rules, and left out: "Shiny"'],
])("reads the newer client's line %j", (line, told) => {
  const read = readTeams(`Garchomp\n${line}\n- Earthquake\n- \n-\nLevel: 7`, 'f')
  expect(read.teams[0].members).toEqual([
    { species: 'Garchomp', level: 7, levelStated: true, moves: ['Earthquake'] },
  ])
  expect(read.notices).toEqual([expect.stringContaining(told)])
})

it('reads a Pokémon given field by field, and a nickname in brackets', () => {
  const paste = 'Species: Mew\nNickname: Pip\nMove: Pound\n\n[Ace] (Ditto) @ Leftovers\n- Tackle'
  expect(readTeams(paste, 'f').teams[0].members).toMatchObject([
    { species: 'Mew', nickname: 'Pip', moves: ['Pound'] },
    { species: 'Ditto', nickname: '[Ace]' },
  ])
})

it.each([
  ['Mew\nDitto\n---\nEevee\nAbra', ['Mew,Ditto', 'Eevee,Abra']],
  ['Mew\n- Pound\n\n----------\n\nEevee\n- Tackle', ['Mew', 'Eevee']],
  ['Mew\n— — —\nEevee', ['Mew', 'Eevee']],
  ['Rainy days\n-----\nMew\nDitto\n-----\nSunny days\n-----\nEevee\n-----', ['Mew,Ditto', 'Eevee']],
  ['Mew\n-----\n- Pound\nDitto', ['Mew,Ditto']],
  ['Mew\n---\nDitto\n---\nEevee', ['Mew,Ditto,Eevee']],
  ['Mew, Mr. Mime / Lando-T', ['Mew,Mr. Mime,Landorus']],
  ['1. Mew\n2) Porygon2', ['Mew,Porygon2']],
])('parts %j as %j', (paste, expected) => expect(speciesIn(paste)).toEqual(expected))

it('says so when dashes could have parted teams, and did not', () => {
  expect(readTeams('Mew\n- Pound\n---\nAbra\n- Pound', 'f').notices).toEqual([
    expect.stringMatching(/^f:3: "---" parts the Pokémon of one team/),
  ])
})

it.each(['Alice\nBob', 'https://pokepast.es/0123456789abcdef', 'ピカチュウ'])(
  'blames no Pokémon for %j',
  (text) => expect(() => readTeams(text, 'f')).toThrow('there is no Pokémon here'),
)

it('says so when a name is not in UTF-8', () => {
  const { notices } = readTeams(Buffer.from('Zoé (Mew)\n- Pound', 'latin1'), 'f')
  expect(notices).toEqual([expect.stringMatching(/^f:1: .* has lost a letter: .*UTF-8/)])
})
