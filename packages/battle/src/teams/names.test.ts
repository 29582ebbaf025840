import { Dex } from '@pkmn/sim'
import { lookUpMove, SPECIES } from '@tallgrass/dex'
import { expect, it } from 'vitest'
import { readTeams } from './read-teams.ts'

const ALIASES = [...Dex.loadAliases().keys()]
const FORM_WORDS = 'a alola alolan g galar galarian h hisui hisuian p paldea paldean m mega primal'

/** What a paste makes of a name that stands after a Pokémon which is always read. */
function readAfterMew(line) {
  try {
    const { teams, notices } = readTeams(`Mew\n- Pound\n${line}`, 'f')
    return { members: teams[0].members, told: notices.join() }
  } catch (error) {
    return { members: [], told: error.message }
  }
}

it('resolves every species, form and alias as Showdown does', () => {
  const listed = Dex.species
    .all()
    .flatMap(({ name, cosmeticFormes = [] }) => [name, ...(cosmeticFormes ?? [])])
  const plain = [...listed, ...ALIASES].filter((name) => Dex.species.get(name).exists)
  const marked = plain.flatMap((name) =>
    FORM_WORDS.split(' ').flatMap((word) => [`${word} ${name}`, `${name}-${word}`]),
  )
  const names = [...plain, ...marked.filter((name) => Dex.species.get(name).exists)]
  expect(names.length).toBeGreaterThan(5000)
  const wrong = names.filter((name) => {
    const { num, name: full } = Dex.species.get(name)
    const { members, told } = readAfterMew(`\n${name}\n- Tackle`)
    if (!SPECIES[num - 1])
      return members.length !== 1 || !told.includes(`${full} is not in this game`)
    return members[1]?.species !== SPECIES[num - 1].name
  })
  expect(wrong).toEqual([])
})

it('resolves every move and alias as Showdown does, or says why it is left out', () => {
  const listed = Dex.moves.all().map(({ name }) => name)
  const names = [...listed, ...ALIASES, 'Hidden Power [Ice]', 'hiddenpowerfire70'].filter(
    (name) => Dex.moves.get(name).exists,
  )
  expect(names.length).toBeGreaterThan(1000)
  const wrong = names.filter((name) => {
    const full = Dex.moves.get(name).name.replace(/^(Hidden Power).*/, '$1')
    const { members, told } = readAfterMew(`- ${name}`)
    const move = lookUpMove(full)
    if (move && move.support !== 'unsupported') return members[0]?.moves.at(-1) !== move.name
    return members[0]?.moves.length !== 1 || !told.includes(`${full} is not`)
  })
  expect(wrong).toEqual([])
})
