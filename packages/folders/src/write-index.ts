import type { Json, Place } from '@tallgrass/areas'
import type { CampaignDefinition, FolderIndex } from '@tallgrass/assembly'
import type { Setup } from '@tallgrass/engine'
import type { Team } from '@tallgrass/gameplay'
import { type Badge, chartOf } from '@tallgrass/gameplay/story'
import type { Assets } from '@tallgrass/overworld'
import { ELEMENTS, type ElementName } from '@tallgrass/pokemon'
import { objectsOf } from './checks/survey.ts'
import { checkedTeam } from './checks/teams.ts'
import type { FolderMap, MapTools } from './maps/read-map.ts'
import type { CompiledStory } from './story/compile-story.ts'

const STARTER_LEVEL = 5

export const EMPTY_INDEX: FolderIndex = {
  ...{ areaNames: {}, art: {}, sounds: {}, flags: {}, trainers: {} },
  ...{ starters: [], badges: [], hasScript: false, givesStarter: false },
  chart: chartOf([]),
}

interface Parts extends Pick<MapTools, 'report' | 'withoutPaste'> {
  readonly definition: CampaignDefinition
  readonly manifest: Place
  readonly setup: Setup
  readonly maps: ReadonlyMap<string, FolderMap>
  readonly story: CompiledStory
  readonly assets: Assets
}

function topLevelOf(team: unknown): number {
  const levels = JSON.stringify(team ?? '').match(/(?<="level":|[a-z.] )\d+/gi) ?? []
  return Math.max(0, ...levels.map(Number))
}

function typeNamedIn(badge: string): ElementName {
  return ELEMENTS.find((type) => badge.split(' ').includes(type)) ?? 'Normal'
}

/** Those of the gyms by their order, or else by their leaders' levels; then the manifest's and the scenes'. */
function badgesOf({ definition, maps, story }: Parts): Badge[] {
  const gyms = objectsOf({ maps })
    .filter(({ site }) => site.type === 'gym')
    .map(({ properties: { badge, badgeName, element, team } }) => {
      const after = /^\d+$/.test(`${badge}`) ? Number(badge) : undefined
      const type =
        ELEMENTS.find((one) => one.toLowerCase() === `${element}`.toLowerCase()) ?? 'Normal'
      return {
        name: `${badgeName ?? badge}`,
        element: type,
        after,
        rank: after ?? topLevelOf(team),
      }
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ rank: _, ...badge }) => badge)
  const given = story.facts.calls.flatMap(({ name, values: [badge] }) =>
    name === 'giveBadge' && badge !== undefined
      ? { name: `${badge}`, element: typeNamedIn(`${badge}`) }
      : [],
  )
  const listed = Object.entries(definition.badges ?? {}).map(([name, element]) => ({
    name,
    element,
  }))
  const all = [...gyms, ...listed, ...given]
  return all.filter(({ name }, at) => all.findIndex((other) => other.name === name) === at)
}

export function writeIndex(parts: Parts): FolderIndex {
  const { definition, manifest, setup, maps, story, report, withoutPaste } = parts
  const teamOf = (key: string, given: unknown): Team =>
    report.expect(manifest, `"${key}"`, () =>
      checkedTeam(setup, withoutPaste(given as Json, manifest)),
    ) ?? []
  const withLevel = (starter: string | object): unknown => {
    if (typeof starter !== 'string') return [{ level: STARTER_LEVEL, ...starter }]
    return /\s\D*\d/.test(starter) ? starter : starter.replace(/\s*(@.*)?$/, ` ${STARTER_LEVEL} $1`)
  }
  const trainers = Object.entries(definition.trainers ?? {}).map(([id, trainer]) => [
    id,
    { ...trainer, team: teamOf(`trainers.${id}`, trainer.team) },
  ])
  return {
    ...parts.assets,
    areaNames: Object.fromEntries([...maps].map(([id, { area }]) => [id, area.name])),
    starters: (definition.starters ?? []).flatMap((starter) =>
      teamOf('starters', withLevel(starter)),
    ),
    trainers: Object.fromEntries(trainers),
    badges: badgesOf(parts),
    chart: chartOf([...maps.values()].map(({ area }) => area)),
    flags: story.flags,
    hasScript: story.script !== undefined,
    givesStarter: story.facts.calls.some(({ name }) => name === 'chooseStarter'),
  }
}
