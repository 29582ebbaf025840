// Holds the values that a scene or a condition gives a function against what the function takes.
import { lookUpSpecies } from '@tallgrass/dex'
import { type FlagValue, quoted } from '@tallgrass/engine'
import {
  directionNamed,
  type ParameterKind,
  readRoute,
  type SceneFunction,
} from '@tallgrass/gameplay/story'
import { TIMES } from '@tallgrass/overworld'
import type { FolderMap } from '../maps/read-map.ts'
import { expectName, type Names } from './names.ts'
import { objectsOf, type Survey, sitesOn } from './survey.ts'
import { checkedPokemon } from './teams.ts'

type Values = readonly (FlagValue | undefined)[]

/** Checks the calls of one campaign. */
export class ValueCheck {
  private readonly survey: Survey
  private readonly names: Names
  private readonly opponents: readonly string[]
  private readonly onMaps = new Map<FolderMap, readonly string[]>()

  constructor(survey: Survey, names: Names) {
    const fighters = objectsOf(survey).filter(
      ({ properties }) => properties.team || properties.pokemon,
    )
    const { trainers } = survey.index
    this.survey = survey
    this.names = names
    this.opponents = [
      ...Object.entries(trainers).flatMap(([id, { name }]) => [id, name]),
      ...fighters.flatMap(({ site, properties }) =>
        [site.id, properties.name].filter(Boolean).map(String),
      ),
    ]
  }

  /** `maps` are those on which the call may be made. It throws for the first value that is wrong. */
  check(
    { parameters = {}, kind }: SceneFunction,
    values: Values,
    maps: readonly FolderMap[],
  ): void {
    for (const [index, takes] of Object.values(parameters).entries()) {
      const value = values[index]
      if (value === undefined) continue
      if ((takes === 'number') !== (typeof value === 'number') && takes !== 'text') {
        throw new Error(
          `it takes ${takes === 'number' ? 'a number' : 'text in quotes'}, not ${JSON.stringify(value)}.`,
        )
      }
      if (takes === 'number' && Number(value) < 0) throw new Error(`it takes no negative number.`)
      if (takes === 'number' && kind === 'show' && Number(value) > 10)
        throw new Error('it takes ten seconds at most.')
      this.checkOne(takes, `${value}`, values[index - 1], maps)
    }
  }

  /** For a comparison with `stage(quest)`, which is '' until the quest begins. */
  checkStage(quest: unknown, stage: unknown): void {
    const { quests = {} } = this.survey.definition
    if (typeof stage !== 'string' || stage === '' || !Object.hasOwn(quests, `${quest}`)) return
    expectName('stage', stage, Object.keys(quests[`${quest}`].stages))
  }

  private namesOn(map: FolderMap): readonly string[] {
    const called = sitesOn(map).flatMap(({ properties }) =>
      properties.name ? `${properties.name}` : [],
    )
    const names = this.onMaps.get(map) ?? [...Object.keys(map.area.anchors ?? {}), ...called]
    this.onMaps.set(map, names)
    return names
  }

  private spot(name: string, maps: readonly FolderMap[]): void {
    if (
      ['me', 'player', 'start'].includes(name) ||
      maps.some((map) => this.namesOn(map).includes(name))
    )
      return
    const where = maps.length === 1 ? ` in the map ${quoted(maps[0].area.id)}` : ''
    expectName('object', name, ['me', 'player', ...maps.flatMap((map) => this.namesOn(map))], where)
  }

  private checkOne(
    takes: ParameterKind,
    value: string,
    before: FlagValue | undefined,
    maps: readonly FolderMap[],
  ): void {
    const { names, survey } = this
    const { quests = {} } = survey.definition
    if (takes === 'sprite' && lookUpSpecies(value)) return
    const isWay = takes === 'route' ? readRoute(value) : takes === 'facing' && directionNamed(value)
    const checks: Partial<Record<ParameterKind, () => void>> = {
      emote: () => expectName('bubble', value, ['alert', 'heart', 'question']),
      time: () => expectName('time', value, TIMES),
      shade: () => expectName('fade', value, ['black', 'white', 'in']),
      quest: () => expectName('quest', value, Object.keys(quests)),
      stage: () => before && expectName('stage', value, Object.keys(quests[`${before}`].stages)),
      badge: () =>
        expectName(
          'badge',
          value,
          survey.index.badges.map(({ name }) => name),
        ),
      opponent: () => expectName('trainer', value, ['me', ...this.opponents], ' with a team'),
      pokemon: () => checkedPokemon(survey.setup, value),
    }
    if (['who', 'spot', 'route', 'facing'].includes(takes) && !isWay) this.spot(value, maps)
    else if (takes in names) names[takes as keyof Names](value)
    else checks[takes]?.()
  }
}
