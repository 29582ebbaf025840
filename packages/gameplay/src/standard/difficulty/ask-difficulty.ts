import {
  type Choice,
  defineSystem,
  ensure,
  keepFlag,
  type Plugin,
  say,
  type World,
} from '@tallgrass/engine'
import { defineEncounter } from '@tallgrass/overworld'
import {
  DIFFICULTIES,
  type Difficulty,
  type DifficultySettings,
  difficultyOf,
  FLAGS,
  isNuzlocke,
  levelCapOf,
  Settings,
} from './difficulty.ts'
import { noteFirstMeeting } from './first-meetings.ts'
import { raiseTrainers, setOpponentsWits } from './opponents.ts'
import { partings } from './partings.ts'

declare module '@tallgrass/engine' {
  interface MeaningKinds {
    difficulty: { difficulty: Difficulty }
  }
  interface View {
    /** In a game that offers a choice of difficulty. */
    readonly challenge?: {
      readonly difficulty: Difficulty
      readonly isNuzlocke: boolean
      readonly levelCap?: number
    }
  }
}

const OFFERS: readonly [Difficulty, string, string][] = [
  ['normal', 'Normal', 'Leaders have plans, and you will need a team'],
  ['easy', 'Easy', 'Gentler opponents'],
  ['hard', 'Hard', 'Level caps, sharper opponents, no bag against trainers'],
]

function choicesOf(world: World): Choice[] {
  const levels = OFFERS.map(
    ([id, label, hint]): Choice => ({
      ...{ id, label, hint },
      irreversible: true,
      means: { type: 'difficulty', difficulty: id },
    }),
  )
  const hint = 'One catch in each place, and whoever faints is gone'
  return [...levels, { id: 'nuzlocke', label: 'Nuzlocke', hint, isOn: isNuzlocke(world) }]
}

/** Returns whether the game's options have settled the matter. */
function takeOptions(world: World): boolean {
  const { difficulty, nuzlocke } = world.origin.options ?? {}
  if (difficulty === undefined && nuzlocke === undefined) return false
  const chosen = DIFFICULTIES.find((one) => one === (difficulty ?? 'normal'))
  ensure(!!chosen, `The option "difficulty" must be one of ${DIFFICULTIES.join(', ')}.`)
  ensure(typeof (nuzlocke ?? false) === 'boolean', 'The option "nuzlocke" must be true or false.')
  keepFlag(world, FLAGS.difficulty, chosen)
  keepFlag(world, FLAGS.nuzlocke, nuzlocke === true)
  return true
}

const announceCap = defineSystem({
  name: 'announceCap',
  phase: 'settle',
  hears: ['badgeEarned'],
  when: (world) => levelCapOf(world) !== undefined,
  run: (world) => say(world, `Your Pokémon can now grow to level ${levelCapOf(world)}.`),
})

const liftCap = defineSystem({
  name: 'liftCap',
  phase: 'settle',
  hears: ['won'],
  run: (world) => keepFlag(world, FLAGS.won),
})

/** The scene that asks how hard a new game is to be, with the rules of each answer. */
export function difficultyChoice(settings: DifficultySettings): Plugin {
  return defineEncounter({
    id: 'difficulty-choice',
    scene: true,
    uses: [partings],
    provides: [Settings.provide(settings)],
    systems: [setOpponentsWits, noteFirstMeeting, announceCap, liftCap],
    sceneFunctions: [
      { name: 'difficulty', kind: 'question', run: ({ world }) => difficultyOf(world) },
      { name: 'nuzlocke', kind: 'question', run: ({ world }) => isNuzlocke(world) },
      raiseTrainers,
    ],
    view(world) {
      const levelCap = levelCapOf(world)
      const challenge = { difficulty: difficultyOf(world), isNuzlocke: isNuzlocke(world) }
      return { challenge: { ...challenge, ...(levelCap && { levelCap }) } }
    },
    system({ world, answer, ask, finish }) {
      if (takeOptions(world)) return finish()
      if (answer === 'nuzlocke') keepFlag(world, FLAGS.nuzlocke, !isNuzlocke(world))
      else if (answer) {
        keepFlag(world, FLAGS.difficulty, answer)
        return finish()
      }
      ask('How hard a journey will it be?', choicesOf(world), { kind: 'difficulty' })
    },
  })
}
