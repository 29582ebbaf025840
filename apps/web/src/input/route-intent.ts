import type { Choice, Prompt } from '@tallgrass/engine'
import type { App } from '../app.ts'
import { audio } from '../media.ts'
import type { PlaySession } from '../play/play-session.ts'
import { type Intent, isDirection } from './controls.ts'
import { steerFocus } from './focus.ts'
import { presses, refuseStray } from './stray-presses.ts'

function pick(app: App, session: PlaySession, choice: Choice | undefined, stray: boolean): void {
  if (!choice) return
  if (stray && session.isGuarded(choice)) refuseStray('repeated')
  else app.choose(choice.id)
}

function goBack(app: App, session: PlaySession, { back, choices }: Prompt): void {
  const choice = choices.find(({ id }) => id === back)
  if (!choice) app.openDialog('menu')
  else if (choice.irreversible) refuseStray('unaimed')
  else void session.send(choice.id)
}

/** In a battle the cursor also reaches the corner's buttons and a notice. */
function menuInFront(): Element {
  const menu = document.querySelector('[data-menu]')
  return menu?.closest('.in-battle:not(:has(> .screen))') ?? menu ?? document.body
}

function playBy(app: App, session: PlaySession, intent: Intent, stray: boolean): void {
  const { presenter, game } = session
  const prompt = presenter.prompt.value
  const walking = game.prompt().kind === 'map' && !presenter.status.value.battle
  if (isDirection(intent) && walking) session.step(intent)
  else if (!prompt) presenter.skip(intent !== 'confirm' && !isDirection(intent))
  else if (typeof intent === 'number') pick(app, session, prompt.choices[intent - 1], stray)
  else if (intent === 'back') goBack(app, session, prompt)
  else if (intent === 'map' && walking) app.openDialog('map')
  else if (intent === 'map') void session.hints.show()
  else if (!walking) steerFocus(menuInFront(), intent, stray)
  else if (document.activeElement instanceof HTMLButtonElement) steerFocus(document.body, intent)
  else presenter.transcript.clear()
}

/** Gives an intent to whatever is in front: a dialog, the game, or a screen's menu. */
export function routeIntent(app: App, intent: Intent): void {
  const now = performance.now()
  const digit = typeof intent === 'number' ? intent : undefined
  const stray = intent === 'confirm' ? presses.confirm(now) : presses.press(now, digit)
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1)
  if (dialog && (intent === 'back' || (intent === 'map' && app.dialog.value === 'map'))) {
    audio.effect('back')
    dialog.dispatchEvent(new Event('cancel'))
  } else if (dialog) steerFocus(dialog, intent)
  else if (app.session) playBy(app, app.session, intent, stray)
  else if (intent === 'back' && app.screen.value.name !== 'title') void app.goTo({ name: 'title' })
  else steerFocus(document.body, intent)
}
