import { FileError } from '@tallgrass/areas'
import { expect, it } from 'vitest'
import { readStandardTeams, writeStandardTeams } from './index.ts'

const PASTE = `=== Drizzle ===

Suds (rotom w) (F) @ lefties
Ability: as one (glastrier)
Level: 42
Shiny: Yes
Happiness: 7
Tera Type: stellar
EVs: 252 HP / 4 SpD / 252 Spd
bold nature
IVs: 0 Atk
- Hydro Pump
- Hidden Power [Ice]
- tbolt
- Hydro Pump

Zacian-Crowned
- Frustration

Zacian-Crowned (M)
[Huge Power] @ Choice Band
- Hidden Power Fire
EVs: 252+ Atk / - SpA / 252 Spe
`
const { teams, notices } = readStandardTeams(PASTE, 'f')
const readOne = (text, extra) => {
  const read = readStandardTeams(text, 'f', extra)
  return { ...read.teams[0].members[0], told: read.notices.join('\n') }
}

it('keeps everything, in its canonical spelling', () => {
  expect(notices).toEqual([])
  expect(teams[0].members).toEqual([
    {
      species: 'Rotom-Wash',
      nickname: 'Suds',
      gender: 'F',
      item: 'Leftovers',
      ability: 'As One (Glastrier)',
      level: 42,
      shiny: true,
      happiness: 7,
      teraType: 'Stellar',
      evs: { hp: 252, spd: 4, spe: 252 },
      nature: 'Bold',
      ivs: { atk: 0 },
      hiddenPower: 'Ice',
      moves: ['Hydro Pump', 'Hidden Power', 'Thunderbolt', 'Hydro Pump'],
    },
    { species: 'Zacian-Crowned', ability: 'No Ability', happiness: 0, moves: ['Frustration'] },
    {
      species: 'Zacian-Crowned',
      gender: 'M',
      ability: 'Huge Power',
      item: 'Choice Band',
      nature: 'Adamant',
      evs: { atk: 252, spe: 252 },
      ivs: { atk: 30, spa: 30, spe: 30 },
      hiddenPower: 'Fire',
      moves: ['Hidden Power'],
    },
  ])
})

it('round-trips', () => {
  expect(readStandardTeams(writeStandardTeams(teams), 'f')).toEqual({ teams, notices: [] })
})

it.each(['a @ b', 'Pip (M)', '- Ember', 'Level: 5', 'a | b', '<b>é</b>'])(
  'keeps the nickname %j',
  (nickname) => {
    const members = [{ species: 'Mew', nickname, ability: 'Pressure', moves: ['Ember'] }]
    expect(readOne(writeStandardTeams([{ name: '', members }]))).toEqual({
      ...members[0],
      told: '',
    })
  },
)

it('writes out the defaults that a paste would read otherwise', () => {
  const set = { species: 'Eevee', level: 100, gender: 'N', moves: ['Frustration'] }
  const paste = writeStandardTeams([{ name: '', members: [set] }])
  expect(readOne(paste)).toEqual({ ...set, ability: 'Run Away', happiness: 255, told: '' })
})

it.each([
  ['Mega Charizard X\n- Ember', { species: 'Charizard' }, /^f:1: .* needs Mega Evolution/],
  [
    'Urshifu-Rapid-Strike-Gmax\n- Ember',
    { species: 'Urshifu-Rapid-Strike' },
    /^f:1: .* needs Dynamax/,
  ],
  ['Mew @ Gengarite\n- Ember', {}, /^f:1: Mew: Gengarite needs Mega Evolution/],
  ['Mew @ Mewnium Z\n- Ember', {}, /^f:1: Mew: Mewnium Z needs Z-Moves/],
  ['Mew @ Fire Gem\n- Ember', {}, /^f:1: Mew: Fire Gem is not in the Standard rules/],
  ['Mew\n- Ember\n- Max Flare', {}, /^f:3: Mew: Max Flare needs Dynamax/],
  ['Mew\n- Ember\n- Catastropika', {}, /^f:3: Mew: Catastropika needs Z-Moves/],
  ['Mew\n- Ember\nGigantamax: Yes', {}, /^f:3: .* needs Dynamax/],
  ['Mew\n- Ember\nPokeball: Dive Ball', {}, /^f:3: .*Dive Ball.* left out/],
  ['Mew\n- Ember\nAbility: Mountaineer', {}, /^f:3: Mew: Mountaineer is not in/],
  ['Mew\n- Ember\nMood: sunny', {}, /^f:3: .* was not understood/],
  ['Mew\n- Ember\nEVs: 300 HP', { evs: { hp: 255 } }, /^f:3: .* becomes 255/],
  ['Mew\n- Ember\nLevel: 3\nLevel: 4', { level: 4 }, /^f:4: .* replaces/],
  ['Mew\n- Ember / Surf', {}, /^f:2: .* only the first/],
  [`Mew${'\n- Ember'.repeat(5)}`, { moves: Array(4).fill('Ember') }, /^f:6: .* fifth move/],
  ['Ditto', { species: 'Ditto', moves: ['Transform'] }, /^f:1: .* has no move/],
])('tells what becomes of %j', (paste, fields, told) => {
  const plain = { species: 'Mew', ability: 'No Ability', moves: ['Ember'] }
  expect(readOne(paste)).toEqual({ ...plain, ...fields, told: expect.stringMatching(told) })
})

it.each([
  ['Mew @ Leftovrs', 'f:1: No item is called "Leftovrs". Did you mean Leftovers?'],
  ['Mew\nAbility: Levtate', 'f:2: No ability is called "Levtate". Did you mean Levitate?'],
  ['Mew\n- Psychc', 'f:2: No move is called "Psychc". Did you mean Psychic?'],
  ['Mew\nTimd Nature', 'f:2: "Timd" is not a nature. Did you mean Timid?'],
  ['Mew\nTera Type: Sound', 'f:2: "Sound" is not a Tera type.'],
  ['Mew\n- Hidden Power [Fairy]', 'f:2: "fairy" is not a type that Hidden Power can have.'],
  ['Mew\nEVs: 252 Luck', 'f:2: "252 Luck" is not a number and a stat'],
  ['Mew\nHappiness: lots', 'f:2: "lots" is not a whole number from 0 to 255.'],
  ['Mew\nLevel: 101', 'f:2: There is no level 101.'],
])('refuses %j', (paste, message) => {
  expect(() => readOne(paste)).toThrow(FileError)
  expect(() => readOne(paste)).toThrow(message)
})

it("reads an author's own names", () => {
  const extra = { moves: ['Moon Kick'], abilities: ['Night Owl'], items: ['Fire Gem'] }
  expect(readOne('Mew @ fire gem\nAbility: nightowl\n- moon kick', extra)).toEqual({
    species: 'Mew',
    item: 'Fire Gem',
    ability: 'Night Owl',
    moves: ['Moon Kick'],
    told: '',
  })
})

it('tells every fault of a paste at once', () => {
  const paste = 'Garchomp @ Choise Scarf\nAbility: Rough Skn\n- Earthquak\n\nMew\n- Pond'
  expect(() => readStandardTeams(paste, 'a.txt')).toThrow(
    /^a.txt:1: .*Choice Scarf.*\na.txt:2: .*Rough Skin.*\na.txt:3: .*Earthquake.*\na.txt:6: .*Pound/,
  )
})

it('takes the first of several natures', () => {
  const { teams } = readStandardTeams('Mew\nTimid / Modest Nature\n- Pound', 'a.txt')
  expect(teams[0].members[0].nature).toBe('Timid')
})
