import { TeamGenerators } from '@pkmn/randoms'
import { Battle, Dex, Teams, toID } from '@pkmn/sim'
import { ABILITY_FACTS, ITEM_FACTS, MOVE_FACTS, NATURES } from '@tallgrass/dex/standard'
import { expect, it } from 'vitest'
import {
  formNamed,
  HIDDEN_POWER_TYPES,
  readStandardTeams,
  statFor,
  writeStandardTeams,
} from './index.ts'

const ALIASES = [...Dex.loadAliases().keys()]
const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe']

function theirs(paste) {
  const battle = new Battle({ formatid: 'gen9customgame' })
  const team = Teams.import(paste)
  battle.setPlayer('p1', { team })
  return battle.p1.pokemon.map((one, index) => ({
    species: one.species.name.normalize(),
    level: one.level,
    gender: team[index].gender || undefined,
    item: one.item,
    ability: one.baseAbility || 'noability',
    moves: one.moves,
    stats: STATS.map((stat) => one.baseStoredStats[stat]),
    teraType: one.teraType,
    happiness: one.happiness,
    hiddenPower: team[index].hpType,
    shiny: Boolean(team[index].shiny),
  }))
}

function ours(set) {
  const form = formNamed(set.species)
  const level = set.level ?? 100
  const nature = NATURES.find(({ name }) => name === (set.nature ?? 'Serious'))
  return {
    species: set.species,
    level,
    gender: set.gender,
    item: toID(set.item),
    ability: toID(set.ability),
    moves: set.moves.map(toID),
    stats: STATS.map((stat) =>
      statFor(form, stat, level, set.ivs?.[stat] ?? 31, set.evs?.[stat] ?? 0, nature),
    ),
    teraType: set.teraType ?? form.types[0],
    happiness: set.happiness ?? 255,
    hiddenPower: set.hiddenPower,
    shiny: Boolean(set.shiny),
  }
}

function expectSameMeaning(paste) {
  const { teams, notices } = readStandardTeams(paste, 'f')
  expect(notices).toEqual([])
  expect(teams[0].members.map(ours)).toEqual(theirs(paste))
  expect(theirs(writeStandardTeams(teams))).toEqual(theirs(paste))
}

it('reads and writes Random Battle teams as Showdown does', () => {
  const generator = TeamGenerators.getTeamGenerator('gen9randombattle', [1, 2, 3, 4])
  for (let count = 0; count < 300; count++) expectSameMeaning(Teams.export(generator.getTeam()))
})

it('gives Hidden Power the type and the IVs that Showdown does', () => {
  expect(HIDDEN_POWER_TYPES).toHaveLength(16)
  for (const type of HIDDEN_POWER_TYPES) {
    expectSameMeaning(`Mew\n- Hidden Power [${type}]\n`)
    expectSameMeaning(`Mew\nIVs: 3 Spe\n- Hidden Power ${type}\n`)
    expectSameMeaning(`Mew\nHidden Power: ${type}\n- Hidden Power [Ice]\n`)
  }
  expectSameMeaning('Mew\n- HP Ice\n')
})

function readAfterMew(line) {
  try {
    const { teams, notices } = readStandardTeams(`Mew\n- Pound\n${line}`, 'f')
    return { members: teams[0].members, told: notices.join() }
  } catch (error) {
    return { members: [], told: error.message }
  }
}

const namesIn = (table) =>
  [...table.all().flatMap((one) => [one.name, ...(one.cosmeticFormes ?? [])]), ...ALIASES].filter(
    (name) => table.get(name).exists,
  )

it('resolves every species, form and alias as Showdown does, or says why not', () => {
  const plain = namesIn(Dex.species)
  const marked = plain.flatMap((name) =>
    ['a', 'alolan', 'galar', 'h', 'paldean', 'mega', 'primal'].flatMap((word) => [
      `${word} ${name}`,
      `${name}-${word}`,
    ]),
  )
  const wrong = [...plain, ...marked.filter((name) => Dex.species.get(name).exists)].filter(
    (name) => {
      const full = Dex.species.get(name).name.normalize()
      const { members, told } = readAfterMew(`\n${name}\n- Tackle`)
      if (formNamed(full)) return members[1]?.species !== full || told !== ''
      return (
        members.length === 0 ||
        !/needs (Mega Evolution|Dynamax)|is not in (this game|the Standard rules)/.test(told)
      )
    },
  )
  expect(wrong).toEqual([])
})

it.each([
  ['moves', MOVE_FACTS, '- ', (set) => set.moves[1]],
  ['abilities', { ...ABILITY_FACTS, 'No Ability': [] }, 'Ability: ', (set) => set.ability],
  ['items', ITEM_FACTS, 'Item: ', (set) => set.item],
])(
  'resolves all %s and their aliases as Showdown does, or says why not',
  (kind, facts, prefix, pick) => {
    const wrong = namesIn(Dex[kind]).filter((name) => {
      const full = Dex[kind].get(name).name.replace(/^(Hidden Power).*/, '$1')
      const { members, told } = readAfterMew(prefix + name)
      if (members.length === 0) return true
      return full in facts ? pick(members[0]) !== full || told !== '' : !told.includes(`${full} `)
    })
    expect(wrong).toEqual([])
  },
)
