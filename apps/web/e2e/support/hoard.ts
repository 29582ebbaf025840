import type { Page } from '@playwright/test'
import { LONGEST_NAME, openFolder } from '../gallery/exhibit.ts'
import { manifest } from './folder.ts'
import { click, surroundings } from './page.ts'

const PARTY = [
  {
    species: 'Gyarados',
    level: 100,
    nickname: LONGEST_NAME,
    shiny: true,
    gender: 'F',
    nature: 'Adamant',
    ability: 'Intimidate',
    item: 'Heavy-Duty Boots',
    evs: { hp: 4, atk: 252, spe: 252 },
    moves: ['Dragon Dance', 'Stomping Tantrum', 'Outrage', 'Substitute'],
  },
  { species: 'Eevee', level: 24, item: 'Oran Berry' },
  { species: 'Gengar', level: 41, item: 'Leftovers' },
  { species: 'Crabominable', level: 38 },
  { species: 'Togepi', egg: true },
]

const HOARD = `import * as kit from 'tallgrass/campaign'
export default kit.defineEncounter({
  id: 'hoard',
  sprite: 'spring',
  solid: true,
  system({ world, trainer, finish }) {
    for (const one of ${JSON.stringify(PARTY)}) kit.givePokemon(world, kit.spawnExact(world, one))
    kit.giveMoney(world, trainer, 987654)
    for (const { id, key } of kit.itemKinds(world)) kit.giveItem(world, trainer, id, key ? 1 : 120)
    const [starter, , eevee, gengar] = kit.partyOf(world, trainer)
    kit.hurt(world, starter, 999)
    kit.hurt(world, eevee, 40)
    kit.hurt(world, gengar, 100)
    finish()
  },
})`

/** A Standard journey with a full party and some of every item: over a thousand kinds. A move reminder is to the west. */
export async function openHoard(page: Page): Promise<void> {
  await openFolder(page, {
    'game.ts': manifest('hoard', 'Hoard'),
    'maps/town.map': 'name: Town\nTTTTT\nTm@hT\nTTTTT\n[h] hoard\n[m] move-reminder\n',
    'encounters/hoard.ts': HOARD,
  })
  await click(page, 'Hoard', 'Call me Robin', /Pikachu/)
  await surroundings(page).filter({ hasText: 'Town' }).waitFor()
  await click(page, 'East')
  await page.locator('.members li').nth(5).waitFor()
}
