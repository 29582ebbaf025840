import { definitionsIn } from '@tallgrass/campaigns/definitions'
import { MAX_LEVEL, type StatTable } from '@tallgrass/dex'
import { extraNames } from '@tallgrass/standard'
import {
  natureOfSet,
  readStandardTeams,
  STAT_KEYS,
  STAT_LABELS,
  type StandardSet,
  statsOfSet,
} from '@tallgrass/standard/sets'
import { counted } from '../output.ts'
import type { Finding, Subject } from './finding.ts'

/** The fields that a program may count on are there whether or not the paste gives them. */
function memberFacts(set: StandardSet): object {
  return {
    ...set,
    level: set.level ?? MAX_LEVEL,
    levelStated: set.level !== undefined,
    item: set.item ?? null,
    nature: natureOfSet(set).name,
    stats: statsOfSet(set),
  }
}

function spreadText(spread: Partial<StatTable> = {}): string {
  return STAT_KEYS.flatMap((stat) =>
    stat in spread ? `${spread[stat]} ${STAT_LABELS[stat]}` : [],
  ).join(' / ')
}

function detailLine(details: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(details).filter(([, value]) => value !== undefined && value !== '')
  return `   ${given.map(([field, value]) => `${field}: ${value}.`).join(' ')}`
}

function memberLines(set: StandardSet, index: number): string[] {
  const title = set.nickname ? `${set.nickname} (${set.species})` : set.species
  return [
    `${index + 1}. ${title}, level ${set.level ?? MAX_LEVEL}: ${set.moves.join(', ')}`,
    detailLine({
      Ability: set.ability,
      Item: set.item,
      Nature: set.nature,
      'Tera type': set.teraType,
      Gender: set.gender,
      Happiness: set.happiness,
      'Hidden Power': set.hiddenPower,
      Shiny: set.shiny ? 'yes' : undefined,
    }),
    detailLine({
      Stats: spreadText(statsOfSet(set)),
      EVs: spreadText(set.evs),
      IVs: spreadText(set.ivs),
    }),
  ]
}

export function checkStandardTeam({ file, bytes, plugins }: Subject): Finding {
  const { teams, notices } = readStandardTeams(bytes, file, extraNames(definitionsIn(plugins)))
  const facts = {
    kind: 'team',
    teams: teams.map(({ name, members }) => ({ name, members: members.map(memberFacts) })),
  }
  const lines = teams.flatMap(({ name, members }) => [name, ...members.flatMap(memberLines)])
  return { facts, lines: [`${file}: ${counted(teams.length, 'team')}`, ...lines], notices }
}
