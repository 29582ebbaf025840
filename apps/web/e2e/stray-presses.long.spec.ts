import { answer, createGame, type Game } from 'tallgrass'
import { classicAfter, TO_BATTLE } from './support/games.ts'
import { mashThrough } from './support/mashing.ts'
import { adventureWith, after, beside, type Scene, twoPlayers } from './support/scenes.ts'
import { test } from './support/test.ts'

const FOE = {
  name: 'Vera',
  team: [{ species: 'Pidgey', level: 5 }],
  intro: 'Well?',
  defeat: 'Well!',
}

function named(campaign: string): Game {
  const game = createGame({ campaign, seed: 1 })
  answer(game, { text: 'Ash' })
  return game
}

/** The choices that stray-presses.spec.ts leaves out. */
const SCENES: Readonly<Record<string, Scene>> = {
  'a starter': {
    game: () => named('adventure'),
    lead: 'generation-1',
    choice: 'starter-4',
    said: /Charmander has packed/,
  },
  "Classic's ball": {
    game: () => classicAfter(TO_BATTLE.slice(0, 1)),
    lead: TO_BATTLE[1],
    choice: 'ball',
    said: /was caught|broke free/,
  },
  "Adventure's ball": {
    game: () => after(beside('wild'), 'east'),
    lead: 'ball',
    choice: 'poke-ball',
    said: /was caught|broke free/,
  },
  running: { game: () => beside('wild'), lead: 'east', choice: 'run', said: /got away|get away/ },
  'an item from the bag': {
    game: () => after(adventureWith({ 'rare-candy': 1 }), 'bag'),
    lead: 'rare-candy',
    choice: 'give-0',
    said: /You used one Rare Candy/,
  },
  buying: {
    game: () => adventureWith({}),
    lead: 'east',
    choice: 'poke-ball',
    said: /You bought one Poké Ball for \$\d+/,
  },
  'the day care': {
    game: () => after(beside('day-care'), 'east'),
    lead: 'board',
    choice: 'board-0',
    said: /You pay \$\d+/,
  },
  "the safari's fee": {
    game: () => beside('safari'),
    lead: 'east',
    choice: 'enter',
    said: /You pay \$\d+/,
  },
  'a Safari Ball': {
    game: () => after(beside('safari'), 'east'),
    lead: 'enter',
    choice: 'ball',
    said: /was caught|broke free/,
  },
  casting: { game: () => beside('fishing-spot'), lead: 'east', choice: 'cast', said: /float/ },
  striking: {
    game: () => after(beside('fishing-spot'), 'east'),
    lead: 'cast',
    choice: 'strike',
    said: /Too soon/,
  },
  'a bet': { game: () => beside('rival'), lead: 'east', choice: 'bet', said: /You put down \$\d+/ },
  'a gym': {
    game: () => beside('gym', { ...FOE, badge: 0, badgeName: 'Test Badge' }),
    lead: 'east',
    choice: 'battle',
    said: /What will/,
  },
  'the champion': {
    game: () => beside('champion', FOE),
    lead: 'east',
    choice: 'battle',
    said: /What will/,
  },
  forfeiting: { game: twoPlayers, lead: 'forfeit', choice: 'give-up', said: /match goes to Bo/ },
  'a rematch': {
    game: () => after(twoPlayers(), 'forfeit'),
    lead: 'give-up',
    choice: 'rematch',
    said: /sends out|sent out|Go,? /,
  },
}

test.use({ hasTouch: true })

for (const [name, scene] of Object.entries(SCENES)) {
  test(`no mashing answers for ${name}, and a deliberate press does`, ({ page }) =>
    mashThrough(page, scene))
}
