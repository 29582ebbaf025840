import type { Page } from '@playwright/test'

export interface Frames {
  readonly perSecond: number
  /** The main thread's CPU time in script, in the frame at the 95th percentile. */
  readonly scriptMs: number
}

interface TraceEvent {
  readonly name: string
  readonly pid: number
  readonly tid: number
  /** All in microseconds; `tdur` is CPU time. */
  readonly ts: number
  readonly dur?: number
  readonly tdur?: number
}

const SECONDS = 10
const MARK = 'TimeStamp'
const SCRIPT = ['FireAnimationFrame', 'TimerFire', 'EventDispatch', 'FunctionCall', 'RunMicrotasks']

/** Adds up the script events between each mark and the next, counting nested ones once. */
function scriptByFrame(events: readonly TraceEvent[]): number[] {
  const { pid, tid } = events.find(({ name }) => name === MARK) ?? {}
  const main = events.filter((event) => event.pid === pid && event.tid === tid)
  const frames: number[] = []
  let countedTo = 0
  for (const { name, ts, dur = 0, tdur = dur } of main.sort(
    (a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0),
  )) {
    if (name === MARK) frames.push(0)
    if (!SCRIPT.includes(name) || ts < countedTo || frames.length === 0) continue
    countedTo = ts + dur
    frames[frames.length - 1] += tdur / 1000
  }
  return frames
}

function countFrames(page: Page): Promise<number> {
  return page.evaluate(async (seconds) => {
    const start = await new Promise(requestAnimationFrame)
    let frames = 0
    for (; (await new Promise(requestAnimationFrame)) - start < seconds * 1000; frames++)
      console.timeStamp()
    return frames
  }, SECONDS)
}

/** The rate is taken first, because tracing slows the page. */
export async function measureFrames(page: Page): Promise<Frames> {
  const perSecond = (await countFrames(page)) / SECONDS
  const browser = page.context().browser()
  await browser?.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] })
  await countFrames(page)
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing()))
  const script = scriptByFrame(traceEvents).sort((a, b) => a - b)
  return { perSecond, scriptMs: script[Math.floor(script.length * 0.95)] }
}
