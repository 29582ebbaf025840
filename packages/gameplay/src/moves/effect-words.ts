// Phrases for what moves do, which every set of rules shares.
import { type AilmentName, STAGED_STATS } from '@tallgrass/dex'

/** In the order of `STAGED_STATS`. */
const STAT_WORDS = ['Attack', 'Defense', 'Sp. Atk', 'Sp. Def', 'Speed', 'accuracy', 'evasion']

const AILMENT_VERBS: Readonly<Record<AilmentName, string>> = {
  burn: 'burns',
  poison: 'poisons',
  toxic: 'badly poisons',
  paralysis: 'paralyses',
  sleep: 'puts to sleep',
  freeze: 'freezes',
}

/** `a, b and c` */
function listed(words: readonly string[]): string {
  return [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(' and ')
}

/** Such as `raises its Attack and Speed by 2`. */
export function stageWords(
  stages: Readonly<Record<string, number | undefined>>,
  onUser: boolean,
): string[] {
  const amounts = new Set(STAGED_STATS.flatMap((stat) => stages[stat] || []))
  return [...amounts].map((by) => {
    const stats = STAT_WORDS.filter((_, at) => stages[STAGED_STATS[at]] === by)
    const whose = onUser ? 'its' : "the foe's"
    return `${by > 0 ? 'raises' : 'lowers'} ${whose} ${listed(stats)} by ${Math.abs(by)}`
  })
}

export function ailmentWords(ailments: readonly AilmentName[]): string {
  if (ailments.length === 1 && ailments[0] === 'sleep') return 'puts the foe to sleep'
  return `${ailments.map((ailment) => AILMENT_VERBS[ailment]).join(' or ')} the foe`
}

export function withChance(words: string, chance = 100): string {
  return chance < 100 ? `${words} ${chance}% of the time` : words
}

export function priorityWords(priority: number): string | false {
  return priority !== 0 && (priority > 0 ? 'goes first' : 'goes last')
}

export function criticalWords(stage: number): string | false {
  return stage > 0 && (stage > 1 ? 'always critical' : 'often critical')
}

/** Each phrase as a sentence of its own. */
export function sentences(phrases: readonly string[]): string {
  return phrases.map((phrase) => `${phrase[0].toUpperCase()}${phrase.slice(1)}.`).join(' ')
}

interface Figures {
  readonly category: string
  readonly accuracy: number
}

/** The `about` of a move: its figures, and then what it does. */
export function aboutLine(
  { category, accuracy }: Figures,
  strength: string,
  phrases: readonly string[],
): string {
  const kind = category === 'status' ? category : `${category}, ${strength}`
  const odds = accuracy > 0 && accuracy < 100 ? [`${accuracy}% accurate`] : []
  return [kind, ...odds, ...phrases].join(', ')
}
