import { summarize } from '@tallgrass/areas'
import { objectsOf, type Survey } from './checks/survey.ts'
import { countWords } from './story/story-facts.ts'

/** What a campaign holds, as `check --json` gives it. */
export interface CampaignFacts {
  readonly kind: 'campaign'
  readonly id: string
  readonly title: string
  readonly maps: readonly {
    readonly id: string
    readonly width: number
    readonly height: number
    readonly encounters: Readonly<Record<string, number>>
  }[]
  readonly trainers: number
  readonly quests: number
  /** In its scenes, in what its sites say, and in its journal. */
  readonly words: number
}

const SPOKEN = ['lines', 'text', 'intro', 'defeat', 'victory', 'refusal', 'welcome', 'farewell']

export function countContents(survey: Survey): CampaignFacts {
  const { definition, maps, story } = survey
  const { id, title, quests = {}, trainers = {} } = definition
  const objects = objectsOf(survey).map(({ properties }) => properties)
  const texts = [
    ...objects.flatMap((properties) => SPOKEN.flatMap((key) => properties[key] ?? [])),
    ...Object.values(quests).flatMap(({ stages }) => Object.values(stages)),
    ...Object.values(trainers).map(({ defeat = '' }) => defeat),
  ]
  return {
    ...{ kind: 'campaign', id, title },
    maps: [...maps.values()].map(({ area }) => {
      const { width, height, encounters } = summarize(area)
      return { id: area.id, width, height, encounters }
    }),
    trainers: objects.filter(({ team }) => team).length + Object.keys(trainers).length,
    quests: Object.keys(quests).length,
    words: texts.reduce((sum: number, text) => sum + countWords(`${text}`), story.facts.words),
  }
}
