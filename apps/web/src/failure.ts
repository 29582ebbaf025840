import { download, saveFileName } from './files/transfer.ts'
import { exportSlot, listSlots } from './storage/read-slots.ts'

function element(tag: string, text: string, className = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text, className })
}

function button(label: string, action: () => unknown): HTMLElement {
  return Object.assign(element('button', label, 'button'), { onclick: action })
}

/** Shown when the game cannot start. It needs nothing but the DOM, and still exports the saves. */
export async function showFailure(error: unknown): Promise<void> {
  const panel = element('main', '', 'panel failure')
  panel.append(
    element('h1', `${document.title} could not start`),
    element('p', error instanceof Error ? error.message : String(error)),
    button('Try again', () => location.reload()),
  )
  document.getElementById('app')?.replaceChildren(panel)
  const slots = await listSlots().catch(() => [])
  if (slots.length > 0)
    panel.append(element('p', 'Your saved games are safe. You can keep a copy of each:'))
  for (const { id, summary } of slots) {
    const label = `Export ${summary.trainer} (${summary.campaign})`
    panel.append(
      button(label, async () => download(saveFileName(summary.trainer), await exportSlot(id))),
    )
  }
}
