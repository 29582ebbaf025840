import type { Page } from '@playwright/test'
import { openFolder } from '../../../web/e2e/gallery/exhibit.ts'
import { manifest } from '../../../web/e2e/support/folder.ts'
import { click, surroundings, useSettings } from '../../../web/e2e/support/page.ts'

/** The columns between which the trainer paces, counted from 0. */
const WALK = { west: 24, east: 34 }
const MARGIN = 'T'.repeat(20)
const FOREST = Array<string>(12).fill('T'.repeat(59))
/** All of this is on the screen from either end of the walk. Fences keep the Pokémon off the road. */
const STREET = [
  'T"""""""""""""""""T',
  'T"""""""""""""""""T',
  'T"""""""""""""""""T',
  'T+++++++++++++++++T',
  'T.pl.p..pl.p..pl.pT',
  'T:::@:::::::::::::T',
  'T.p..lp..p.lp..p.pT',
  'T+++++++++++++++++T',
  'T"""""""""""""""""T',
  'T"""""""""""""""""T',
].map((row) => MARGIN + row + MARGIN)

const GAME = {
  'game.ts': manifest('night', 'Night'),
  'maps/town.map': `weather: rain
time: night
scatter: false
wild: Pidgey 3, Rattata 3, Oddish 3, Zubat 3, Venonat 3, Hoothoot 3
wildCount: 18

${[...FOREST, ...STREET, ...FOREST].join('\n')}

[l] decor lamp
[p] villager
name: Passer-by
lines: Wet, isn't it?`,
}

/** At night, in rain, among 12 people and 18 wild Pokémon. */
export async function startWalking(page: Page): Promise<void> {
  await useSettings(page, { speed: 1 })
  await openFolder(page, GAME)
  await click(page, 'Night', 'Call me Robin', 'Eevee')
  await pace(page, WALK)
}

/** Holds a key down, turning at each of these columns. */
export async function pace(page: Page, ends: typeof WALK): Promise<void> {
  await page.getByRole('group', { name: 'Where to?' }).waitFor({ state: 'attached' })
  await surroundings(page).evaluate((status, { west, east }) => {
    const hold = (code: string): boolean => dispatchEvent(new KeyboardEvent('keydown', { code }))
    // The next step has begun by the time that a place is announced, so it turns one early.
    new MutationObserver(() => {
      const x = Number(/column (\d+)/.exec(status.textContent)?.[1]) - 1
      if (x === east - 1) hold('ArrowLeft')
      if (x === west + 1) hold('ArrowRight')
    }).observe(status, { subtree: true, characterData: true })
    hold('ArrowRight')
  }, ends)
}
