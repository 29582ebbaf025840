/** Moves the progress bar that the page shows before any script has run. */
export function advanceLoading(progress: number): void {
  const bar = document.querySelector<HTMLProgressElement>('#loading progress')
  if (bar) bar.value = progress
}

export function endLoading(): void {
  document.getElementById('loading')?.remove()
}
