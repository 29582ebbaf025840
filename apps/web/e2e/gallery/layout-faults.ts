/** Runs in the page, so it holds all that it needs. It lists what is covered, cut or too small. */
export function layoutFaults(shows: readonly string[]): string[] {
  const TOUCH = 44
  const SLACK = 1
  /** A longer word is a name that nobody could expect to fit on a line. */
  const UNBROKEN_WORD = /[\p{L}\d]{2,14}/gu
  const faults = new Set<string>()
  const front =
    [...document.querySelectorAll('dialog[open]')].at(-1) ??
    document.querySelector('.screen') ??
    document.body
  const windowBox = new DOMRect(0, 0, innerWidth, innerHeight)

  const nameOf = (element: Element): string =>
    `${element.localName}.${element.classList[0] ?? ''} "${element.textContent?.slice(0, 30)}"`

  function ancestry(element: Element): Element[] {
    return element.parentElement ? [element, ...ancestry(element.parentElement)] : [element]
  }

  function isSeen(element: Element): boolean {
    const isVisible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    const isClipped = ancestry(element).some((it) => getComputedStyle(it).clipPath === 'inset(50%)')
    return isVisible && !isClipped
  }

  const seen = (selector: string): Element[] => [...front.querySelectorAll(selector)].filter(isSeen)

  function overlap(a: DOMRect, b: DOMRect): boolean {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left)
    return across > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK
  }

  /** What hides part of a box. What can be scrolled to counts only if `mustShow`. */
  function cutter(box: DOMRect, inside: Element, mustShow: boolean): string | undefined {
    const axes = [
      { start: 'left', end: 'right', overflow: 'overflowX' },
      { start: 'top', end: 'bottom', overflow: 'overflowY' },
    ] as const
    for (const { start, end, overflow } of axes) {
      const exceeds = (frame: DOMRect): boolean =>
        box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK
      let scrolls = false
      for (const holder of ancestry(inside).filter((it) => !it.contains(document.body))) {
        const style = getComputedStyle(holder)
        scrolls = !mustShow && /auto|scroll/.test(style[overflow])
        if (scrolls) break
        if (style[overflow] !== 'visible' && exceeds(holder.getBoundingClientRect()))
          return nameOf(holder)
        if (style.position === 'fixed') break
      }
      if (!scrolls && exceeds(windowBox)) return 'the window'
    }
    return undefined
  }

  /** The part of an element that its scrolling holders show. */
  function shownBox(element: Element): DOMRect {
    const holders = ancestry(element).filter(
      (it) =>
        it === element || (it !== document.body && getComputedStyle(it).overflow !== 'visible'),
    )
    const boxes = holders.map((holder) => holder.getBoundingClientRect())
    const [left, top] = [boxes.map((it) => it.left), boxes.map((it) => it.top)].map((it) =>
      Math.max(...it),
    )
    const [right, bottom] = [boxes.map((it) => it.right), boxes.map((it) => it.bottom)].map((it) =>
      Math.min(...it),
    )
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top))
  }

  function checkInView(element: Element): void {
    const box = element.getBoundingClientRect()
    const cut = cutter(box, element.parentElement as Element, true)
    if (cut) faults.add(`${nameOf(element)} is cut by ${cut}`)
    const notices = [...document.querySelectorAll('.notice')].filter(isSeen)
    for (const other of [...seen('.panel, .button, .plate, [data-covers]'), ...notices]) {
      const isKin = other.contains(element) || element.contains(other)
      if (!isKin && overlap(box, shownBox(other)))
        faults.add(`${nameOf(other)} covers ${nameOf(element)}`)
    }
  }

  function checkText(text: Text, holder: Element): void {
    const range = document.createRange()
    range.selectNodeContents(text)
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const letters = new DOMRect(line.x, line.y + line.height / 5, line.width, line.height * 0.6)
      const cut = line.width > 0 && cutter(letters, holder, false)
      if (cut) faults.add(`"${text.data}" is cut by ${cut}`)
      const button = holder.closest('button')?.getBoundingClientRect()
      if (button && (letters.left < button.left - SLACK || letters.right > button.right + SLACK))
        faults.add(`"${text.data}" spills out of its button`)
    }
    for (const { index, 0: word } of text.data.matchAll(UNBROKEN_WORD)) {
      range.setStart(text, index)
      range.setEnd(text, index + word.length)
      const rows = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)))
      if (rows.size > 1) faults.add(`"${word}" breaks across lines`)
    }
  }

  for (const selector of shows) if (seen(selector).length === 0) faults.add(`No ${selector} shows`)
  for (const element of seen(['.plate', '[data-back]', '[data-keep-clear]', ...shows].join()))
    checkInView(element)
  for (const control of seen('button, input, textarea, a[href]')) {
    const { width, height } = control.getBoundingClientRect()
    if (Math.min(width, height) < TOUCH - 0.5)
      faults.add(`${nameOf(control)} is only ${Math.round(width)} x ${Math.round(height)}`)
    const cut = cutter(control.getBoundingClientRect(), control.parentElement as Element, false)
    if (cut) faults.add(`${nameOf(control)} is cut by ${cut}`)
  }
  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const text = texts.currentNode as Text
    if (text.data.trim() && isSeen(text.parentElement as Element))
      checkText(text, text.parentElement as Element)
  }
  return [...faults]
}
