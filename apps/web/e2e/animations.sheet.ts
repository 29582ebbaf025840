import type { Page } from '@playwright/test'
import { openGame } from './gallery/exhibit.ts'
import { FAMILY_EXAMPLES } from './gallery/family-examples.ts'
import { type Shot, writeSheet } from './gallery/write-sheet.ts'
import { battleWith } from './support/moves.ts'
import { button, useSettings } from './support/page.ts'
import { test } from './support/test.ts'

const WINDOW = { width: 480, height: 400 }
/** The part of the window that the field has. */
const CLIP = { x: 0, y: 0, width: WINDOW.width, height: 290 }
const A_SHEET = 12
/** The longest step that the game's timeline takes. */
const FRAME_MS = 50
/** From the press to the telling frame of the first move, in frames: its line, and most of the move. */
const FIRST_MOVE = 13
const TURN_END = 110

interface Still {
  readonly caption: string
  readonly user: string
  readonly move: string
  readonly reply?: string
  /** No Guard unless given, so that the move lands. */
  readonly ability?: string
  readonly frames: number
  readonly terastallizes?: boolean
}

const FAMILIES: Still[] = Object.entries(FAMILY_EXAMPLES).map(([family, [move, user]]) => ({
  caption: `${family}: ${move}`,
  move,
  user,
  frames: FIRST_MOVE,
}))

const STATES: Still[] = [
  { caption: 'a rise', user: 'Scizor', move: 'Swords Dance', frames: 23 },
  { caption: 'a fall', user: 'Eevee', move: 'Growl', frames: 23 },
  { caption: 'a strong hit', user: 'Raichu', move: 'Thunderbolt', frames: 20 },
  { caption: 'a miss', user: 'Seaking', move: 'Horn Drill', ability: 'No Ability', frames: 22 },
  { caption: 'a burn', user: 'Ninetales', move: 'Will-O-Wisp', frames: 23 },
  { caption: 'poison', user: 'Crobat', move: 'Toxic', frames: 23 },
  { caption: 'paralysis', user: 'Arbok', move: 'Glare', frames: 23 },
  { caption: 'confusion', user: 'Gengar', move: 'Confuse Ray', frames: 23 },
  { caption: 'Terastallization', user: 'Lucario', move: 'Splash', terastallizes: true, frames: 11 },
  {
    caption: 'terastallized, and asleep',
    user: 'Breloom',
    move: 'Spore',
    terastallizes: true,
    frames: TURN_END,
  },
  {
    caption: 'a substitute, and underground',
    user: 'Mew',
    move: 'Substitute',
    reply: 'Dig',
    frames: TURN_END,
  },
  { caption: 'in the air', user: 'Pidgeot', move: 'Splash', reply: 'Fly', frames: TURN_END },
]

async function shoot(page: Page, still: Still): Promise<Shot> {
  const { caption, user, move, reply, ability = 'No Guard', frames, terastallizes } = still
  await openGame(page, battleWith(user, move, 'Slowbro', reply, ability))
  await page.waitForLoadState('networkidle')
  if (terastallizes) await button(page, 'Terastallize').click()
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000)
  await button(page, move).dispatchEvent('click')
  for (let frame = 0; frame < frames; frame++) await page.clock.fastForward(FRAME_MS)
  const png = await page.screenshot({ clip: CLIP, style: 'main { opacity: 0 }' })
  await page.clock.resume()
  return { caption, png }
}

const SHEETS = Array.from({ length: Math.ceil(FAMILIES.length / A_SHEET) }, (_, index) => ({
  name: `animations.families-${index + 1}`,
  stills: FAMILIES.slice(index * A_SHEET, (index + 1) * A_SHEET),
}))

for (const { name, stills } of [...SHEETS, { name: 'animations.states', stills: STATES }]) {
  test(name, async ({ page }) => {
    await useSettings(page, { speed: 1, muted: true })
    await page.setViewportSize(WINDOW)
    await page.clock.install()
    const shots: Shot[] = []
    for (const still of stills) shots.push(await shoot(page, still))
    await writeSheet(await page.context().newPage(), name, (WINDOW.width + 8) * 3 + 8, shots)
  })
}
