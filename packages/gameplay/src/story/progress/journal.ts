import { SPECIES } from '@tallgrass/dex'
import { definePlugin, type Plugin, type World } from '@tallgrass/engine'
import { defineEncounter, type Journal, startScene, stepsTaken } from '@tallgrass/overworld'
import { moneyOf, nameOf, trainerOf } from '@tallgrass/pokemon'
import { isMarked, type Mark } from '../../catching/dex-record.ts'
import { badgesOf } from '../../journey/journey.ts'
import { BACK, WITH_BACK } from '../../menus/paging.ts'
import { StoryBook } from '../book.ts'
import { hasBadge } from './badges.ts'
import { viewPlaces } from './places.ts'
import { type QuestView, viewQuests } from './quests.ts'

declare module '@tallgrass/overworld' {
  /** What a campaign with a story tells clients about it. */
  interface Journal {
    /** In a campaign that has quests: those that have begun. */
    readonly quests?: readonly QuestView[]
  }
}

declare module '@tallgrass/engine' {
  interface PromptOptions {
    /** On the journal's prompt: the figures of the trainer's card that no view has. */
    readonly card?: { readonly seen: number; readonly caught: number; readonly steps: number }
  }
}

function journalOf(world: World): Journal {
  const book = StoryBook.of(world)
  const quests = viewQuests(world)
  const goal = book.goal?.(world) ?? quests.find(({ done }) => !done)?.text ?? ''
  return {
    goal,
    badges: book.badges.map(({ name, element, after }) => ({
      name,
      element,
      earned: after === undefined ? hasBadge(world, name) : after < badgesOf(world),
    })),
    ...viewPlaces(world, goal),
    ...(Object.keys(book.quests).length > 0 && { quests }),
  }
}

/** Adds the journal to views, unless the game is played on other areas than the campaign's. */
export const journal: Plugin = definePlugin({
  id: 'core:journal',
  view: (world) => (world.origin.areas ? {} : { journal: journalOf(world) }),
})

/** The journal as a menu: the goal, quests, badges and the trainer's card. */
export const journalMenu: Plugin = defineEncounter({
  id: 'journal-menu',
  scene: true,
  actions: [
    {
      // A plug-in that was written for Adventure may have an action `journal` of its own.
      id: 'core:journal',
      label: 'Journal',
      means: { type: 'open', menu: 'journal' },
      run: (world) => startScene(world, journalMenu),
    },
  ],
  system({ world, answer, ask, finish }) {
    if (answer) return finish()
    const { goal, quests = [], badges } = journalOf(world)
    const trainer = trainerOf(world)
    const count = (mark: Mark): number =>
      SPECIES.filter(({ number }) => isMarked(world, mark, number)).length
    const card = { seen: count('seen'), caught: count('caught'), steps: stepsTaken(world) }
    const earned = badges.flatMap(({ name, earned }) => (earned ? name : []))
    const isOwnGoal = goal && !world.origin.areas && !quests.some(({ text }) => text === goal)
    const facts = [
      ...(isOwnGoal ? [{ label: 'Goal', value: goal }] : []),
      ...quests.map(({ title, text, done }) => ({
        label: done ? `${title} (done)` : title,
        value: text,
      })),
      ...(earned.length > 0 ? [{ label: 'Badges', value: earned.join(', ') }] : []),
      { label: 'Trainer', value: `${nameOf(world, trainer)}, with $${moneyOf(world, trainer)}` },
      { label: 'Pokédex', value: `${card.seen} seen, ${card.caught} caught` },
    ]
    ask('Your journal.', [BACK], { kind: 'journal', facts, card, ...WITH_BACK })
  },
})
