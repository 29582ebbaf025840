const coarse = matchMedia('(pointer: coarse)')

function setTouch(isTouch: boolean): void {
  document.documentElement.toggleAttribute('data-touch', isTouch)
}

/** Marks the page `data-touch` while fingers are what plays it, on a laptop's screen too. */
export function watchTouch(): void {
  setTouch(coarse.matches)
  coarse.addEventListener('change', () => setTouch(coarse.matches))
  // Not before the click, which would land on whatever the pad had pushed there.
  addEventListener('click', (event) => {
    if (event instanceof PointerEvent && event.pointerType === 'touch') setTouch(true)
  })
  addEventListener('keydown', () => setTouch(coarse.matches))
}
