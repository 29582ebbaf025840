import { readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { Dex } from '@pkmn/dex'
import { describe, expect, it } from 'vitest'
import { PARTIAL, UNSUPPORTED } from '../scripts/move-gaps.ts'
import { moveRows } from '../scripts/move-rows.ts'
import { MOVE_RULES } from '../scripts/move-rules.ts'
import { movesPage } from '../scripts/moves-page.ts'
import {
  baseOfForm,
  checkLevel,
  createMove,
  DexError,
  effectiveness,
  findMove,
  findSpecies,
  learnset,
  MOVES,
  movesLearnedAt,
  nearestSpecies,
  SPECIES,
  searchSpecies,
  TYPES,
} from './index.ts'

const levelUpMoves = new Set(SPECIES.flatMap((one) => learnset(one).map(({ move }) => move)))
const namesOf = (list: readonly { name: string }[]): string[] => list.map(({ name }) => name)

describe('the data', () => {
  it.each([
    [120, 'that every game loads', undefined],
    [120, 'that only Standard loads', 'standard'],
    [45, 'that only a journey under Standard loads', 'journey'],
  ])('is at most %i kB gzipped in the part %s', (limit, _, part) => {
    const folder = new URL('generated/', import.meta.url)
    const files = readdirSync(folder).filter(
      (file) => /^(standard|journey)(?=-)/.exec(file)?.[0] === part,
    )
    const sizes = files.map((file) => gzipSync(readFileSync(new URL(file, folder))).length)
    expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(limit * 1000)
  })

  it('has 1,025 species of 9 generations, and at least 450 full level-up moves', () => {
    expect(SPECIES).toHaveLength(1025)
    expect(new Set(SPECIES.map(({ generation }) => generation)).size).toBe(9)
    expect(levelUpMoves.size).toBe(711)
    expect([...levelUpMoves].filter((m) => m.support === 'full').length).toBeGreaterThan(450)
  })

  it("has @pkmn/dex's chart in all 324 cells", () => {
    const cells = TYPES.flatMap((attack, a) =>
      TYPES.map((defence, d) => [
        effectiveness(a, d),
        [1, 2, 0.5, 0][(Dex.types.get(defence).damageTaken as Record<string, number>)[attack]],
      ]),
    )
    expect(cells).toHaveLength(324)
    expect(cells.filter(([ours, theirs]) => ours !== theirs)).toEqual([])
  })

  it('is what the generator makes now, and so is docs/moves.md', () => {
    expect(MOVES).toEqual(moveRows().map(createMove))
    const page = readFileSync(new URL('../../../docs/moves.md', import.meta.url), 'utf8')
    expect(page).toBe(movesPage(MOVES, new Set([...levelUpMoves].map(({ id }) => id))))
  })

  it("names only real moves in the generator's tables", () => {
    const ids = [...MOVE_RULES, ...PARTIAL, [UNSUPPORTED]].flatMap(([list]) => list.split(' '))
    expect(ids.filter((id) => !Dex.moves.get(id).exists)).toEqual([])
  })

  it('gives the heal capability to fourteen moves', () => {
    const heals = MOVES.filter(({ capabilities }) => capabilities.includes('heal'))
    expect(namesOf(heals).sort().join()).toBe(
      'Floral Healing,Heal Pulse,Jungle Healing,Life Dew,Lunar Blessing,Milk Drink,Moonlight,' +
        'Morning Sun,Recover,Roost,Shore Up,Slack Off,Soft-Boiled,Synthesis',
    )
  })

  it.each([
    ['Charmeleon', 'Charmander', 16],
    ['Ninetales', 'Vulpix', 25],
    ['Alakazam', 'Kadabra', 32],
    ['Marill', 'Azurill', 13],
    ['Raichu', 'Pikachu', 41],
    ['Clodsire', 'Wooper', 20],
  ])('has %s come from %s at level %i', (name, previous, level) => {
    expect(findSpecies(previous).evolutions).toContainEqual({
      into: findSpecies(name).number,
      level,
    })
  })

  it('flags legendary and mythical species', () => {
    expect(findSpecies('Mewtwo')).toMatchObject({ legendary: true, mythical: false })
    expect(findSpecies('Mew')).toMatchObject({ legendary: false, mythical: true })
  })

  it('lists what is learned at a level, from earlier forms too', () => {
    expect(namesOf(movesLearnedAt(findSpecies('Bulbasaur'), 27))).toEqual(['Synthesis'])
    expect(namesOf(movesLearnedAt(findSpecies('Charizard'), 0))).toEqual(['Air Slash'])
    expect(namesOf(movesLearnedAt(findSpecies('Metapod'), 1))).toContain('Tackle')
  })
})

describe('look-ups', () => {
  it.each([
    ['nidoran♀', 29],
    ['NIDORAN ♂', 32],
    ['flabebe', 669],
    ['Flabébé', 669],
    ['mr mime', 122],
    ["farfetch'd", 83],
    ['type null', 772],
    ['Porygon2', 233],
    ['#025', 25],
  ])('finds %s', (name, number) => expect(findSpecies(name).number).toBe(number))

  it('says what to do after a miss', () => {
    expect(() => findSpecies('Charzard')).toThrow('Did you mean Charizard?')
    expect(() => findSpecies('Rotom-Wash')).toThrow('Did you mean Rotom?')
    expect(() => findMove('flamethrowr')).toThrow('Did you mean Flamethrower?')
    expect(() => findSpecies('\u001b[2J')).toThrow('"?[2J"')
    for (const bad of [0, 1026, '-1', '2.5']) expect(() => findSpecies(bad)).toThrow('1 to 1025')
    for (const bad of ['', 'constructor']) expect(() => findSpecies(bad)).toThrow(DexError)
    for (const bad of [0, 101, 1.5, Number.NaN]) expect(() => checkLevel(bad)).toThrow('1 to 100')
  })

  it('knows forms, and searches by name or number', () => {
    expect(baseOfForm('Gastrodon-East')?.name).toBe('Gastrodon')
    expect(namesOf(searchSpecies('mew'))).toEqual(['Mew', 'Mewtwo'])
    expect(searchSpecies('25')[0].name).toBe('Pikachu')
    expect(searchSpecies('２５')[0].name).toBe('Pikachu')
    expect(namesOf(searchSpecies('Rotom-Wash'))).toEqual(['Rotom'])
    expect(searchSpecies('pikatchu')).toEqual([])
    expect(nearestSpecies('pikatchu')?.name).toBe('Pikachu')
  })

  it('searches by the start of a type, after the names', () => {
    const found = namesOf(searchSpecies('electr'))
    expect(found.slice(0, 3)).toEqual(['Electrode', 'Electrike', 'Pikachu'])
  })

  it.each(['ピカチュウ', '!!!', '🐭', 'qqqqqq', 'https://pokepast.es/0123456789abcdef'])(
    'neither finds nor suggests anything for %s',
    (text) => {
      expect([searchSpecies(text), nearestSpecies(text)]).toEqual([[], undefined])
      expect(() => findSpecies(text)).toThrow('Give its English name.')
      expect(() => findMove(text)).toThrow('Give its English name.')
    },
  )
})
