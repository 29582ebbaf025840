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
