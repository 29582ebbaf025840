import './error-overlay.css'

/** `file:line:column: `, or as much of it as is known. */
const PLACE = /^(.+?\.\w+(?::\d+){0,2}): /
const MOST_SHOWN = 50

let overlay: HTMLElement | undefined

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className })
  made.append(...children)
  return made
}

function entry(line: string): HTMLElement {
  const [start = '', place] = PLACE.exec(line) ?? []
  const heading = place ? [element('b', '', place), element('span', 'sr-only', ': ')] : []
  return element('li', '', ...heading, line.slice(start.length))
}

/** Replaces whatever was shown. With no errors the overlay goes. */
export function showErrors(heading: string, errors: readonly string[]): void {
  overlay?.remove()
  if (errors.length === 0) return
  const hide = element('button', 'button', 'Hide')
  hide.onclick = () => overlay?.remove()
  const list = element('ul', '', ...errors.slice(0, MOST_SHOWN).map(entry))
  const advice = element('small', '', 'Save the mended file, and this goes by itself.')
  const foot = element('footer', '', advice, hide)
  const panel = element('section', 'panel', element('h2', '', heading), list, foot)
  panel.setAttribute('role', 'alert')
  overlay = element('div', 'error-overlay', panel)
  document.body.append(overlay)
  // Only the top layer lies above an open dialog.
  if (!overlay.showPopover) return
  overlay.popover = 'manual'
  overlay.showPopover()
}
