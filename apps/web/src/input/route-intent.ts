import type { App } from '../app.ts'
import { audio } from '../media.ts'
import type { PlaySession } from '../play/play-session.ts'
import { type Intent, isDirection } from './controls.ts'
import { steerFocus } from './focus.ts'

function playBy(app: App, session: PlaySession, intent: Intent): void {
  const { presenter, game } = session
  const prompt = presenter.prompt.value
  const walking = game.prompt().kind === 'map' && !presenter.status.value.battle
  if (isDirection(intent) && walking) session.step(intent)
  else if (!prompt) presenter.skip(intent !== 'confirm' && !isDirection(intent))
  else if (typeof intent === 'number')
    prompt.choices[intent - 1] && app.choose(prompt.choices[intent - 1].id)
  else if (intent === 'back' && prompt.back) session.send(prompt.back)
  else if (intent === 'back') app.openDialog('menu')
  else if (intent === 'map' && walking) app.openDialog('map')
  else if (intent === 'map') void session.hints.show()
  else if (!walking) steerFocus(document.querySelector('[data-menu]') ?? document.body, intent)
  else if (document.activeElement instanceof HTMLButtonElement) steerFocus(document.body, intent)
  else presenter.transcript.clear()
}

/** Gives an intent to whatever is in front: a dialog, the game, or a screen's menu. */
export function routeIntent(app: App, intent: Intent): void {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1)
  if (dialog && (intent === 'back' || (intent === 'map' && app.dialog.value === 'map'))) {
    audio.effect('back')
    dialog.dispatchEvent(new Event('cancel'))
  } else if (dialog) steerFocus(dialog, intent)
  else if (app.session) playBy(app, app.session, intent)
  else if (intent === 'back' && app.screen.value.name !== 'title') void app.goTo({ name: 'title' })
  else steerFocus(document.body, intent)
}
