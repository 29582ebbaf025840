import { expect, type Page } from '@playwright/test'
import { answer, type Command, createGame, type Game, type Plugins } from 'tallgrass'
import { button, click, downloadBy, openFiles, pause, tapKey } from './page.ts'
import { storedChecksums } from './store.ts'

const ARROWS: Readonly<Record<string, string>> = {
  north: 'ArrowUp',
  south: 'ArrowDown',
  east: 'ArrowRight',
  west: 'ArrowLeft',
}

/** What the page shows once it is ready for a command, and the button to press then. */
interface Cue {
  readonly question: string
  readonly place?: string
  readonly press?: string
}

export function placeOf(game: Game): string {
  const { area, trainer } = game.view()
  return `${area?.name}, row ${trainer.y + 1}, column ${trainer.x + 1}.`
}

function cueOf(game: Game, command?: Command): Cue {
  const { kind, text, choices } = game.prompt()
  const press = choices.find(({ id }) => id === command)?.label
  return { question: text, place: kind === 'map' ? placeOf(game) : undefined, press }
}

/** Runs in the page, where a long game costs no round trip for each command. */
async function follow({ cues, skip }: { cues: Cue[]; skip: boolean }): Promise<void> {
  const FRAMES_ALLOWED = 1000
  const labelled = (label: string, scope: ParentNode = document): HTMLElement | null =>
    scope.querySelector(`[aria-label="${CSS.escape(label)}"]`)
  for (const { question, place = '', press } of cues) {
    const isReady = (): boolean =>
      labelled(question) !== null && (labelled('Surroundings')?.textContent ?? '').startsWith(place)
    for (let frame = 0; !isReady(); frame++) {
      if (frame > FRAMES_ALLOWED) {
        throw new Error(`Expected "${question}" ${place}, but saw: ${document.body.textContent}`)
      }
      if (skip && !document.querySelector('main fieldset')) {
        dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape' }))
      }
      await new Promise(requestAnimationFrame)
    }
    if (press === undefined) return
    labelled(press, labelled(question) ?? document)?.click()
    await new Promise((resolve) => setTimeout(resolve))
  }
}

/** Plays the page and its twin in Node side by side. The twin says what the page must show. */
export class Player {
  readonly page: Page
  readonly game: Game

  constructor(page: Page, game: Game) {
    this.page = page
    this.game = game
  }

  /** Waits until the page asks what the twin asks, in the same place. */
  ready(): Promise<void> {
    return this.page.evaluate(follow, { cues: [cueOf(this.game)], skip: false })
  }

  /** Answers by real key presses: arrows to walk, digits to choose, and typed text. */
  async press(...commands: readonly Command[]): Promise<void> {
    const { page } = this
    for (const command of commands) {
      await this.ready()
      const { choices } = this.game.prompt()
      const digit = choices.findIndex(({ id }) => id === command) + 1
      if (choices[digit - 1]?.irreversible) await pause(page)
      if (typeof command === 'string') await tapKey(page, ARROWS[command] ?? `Digit${digit}`)
      else await page.keyboard.type(`${command.text}\n`)
      answer(this.game, command)
    }
    await this.ready()
  }

  /** Plays a long stretch by its buttons, skipping the animations. */
  async rush(route: readonly Command[]): Promise<void> {
    const cues = route.map((command) => {
      const cue = cueOf(this.game, command)
      answer(this.game, command)
      return cue
    })
    await this.page.evaluate(follow, { cues: [...cues, cueOf(this.game)], skip: true })
  }

  /** Waits until the browser has stored the twin's state. */
  async saved(): Promise<void> {
    await expect.poll(() => storedChecksums(this.page)).toContain(this.game.saveData().checksum)
  }

  /** The page's whole state, as its exported save, equals the twin's. */
  async expectSameGame(): Promise<void> {
    await this.ready()
    await click(this.page, 'Menu')
    const save = await downloadBy(button(this.page, 'Export save'))
    expect(JSON.parse(save)).toEqual(JSON.parse(this.game.save()))
    await click(this.page, 'Close')
  }
}

/** Opens the page and starts Classic as Ash, with Charmander. */
export async function startClassic(page: Page, url = './', plugins?: Plugins): Promise<Player> {
  await page.goto(`${url}?seed=1`)
  await click(page, 'Classic')
  const player = new Player(page, createGame({ seed: 1, plugins }))
  await player.press({ text: 'Ash' }, 'charmander')
  return player
}

/** Opens the page and imports a game that was prepared in Node. */
export async function resumeGame(page: Page, game: Game): Promise<Player> {
  await page.goto('./')
  await openFiles(page, { 'save.json': game.save() })
  const player = new Player(page, game)
  await player.ready()
  return player
}
