import type { Row } from './row.ts'

export interface Suite {
  rows(): Iterable<Row> | Promise<Iterable<Row>>
}

/** Each is a module that exports `rows`. It is loaded on demand, so that it pays for no other. */
export const SUITES: Readonly<Record<string, () => Promise<Suite>>> = {
  battles: () => import('./battles.ts'),
  tournament: () => import('./tournament.ts'),
  standard: () => import('./standard.ts'),
  release: () => import('./release.ts'),
  expert: () => import('./expert.ts'),
  steps: () => import('./steps.ts'),
  'story-steps': () => import('./story-steps.ts'),
  loading: () => import('./loading.ts'),
  heap: () => import('./heap.ts'),
  frames: () => import('./browser/frames.ts'),
  'story-frames': () => import('./browser/story-frames.ts'),
  animation: () => import('./browser/animation.ts'),
  box: () => import('./browser/box.ts'),
  bytes: () => import('./browser/bytes.ts'),
  'page-heap': () => import('./browser/page-heap.ts'),
  kit: () => import('./kit.ts'),
  hints: () => import('./hints.ts'),
  'standard-expert': () => import('./standard-expert.ts'),
  'standard-heap': () => import('./standard-heap.ts'),
  'standard-hints': () => import('./standard-hints.ts'),
}

/** These take so long that they run only when they are named. */
export const ON_REQUEST: readonly string[] = ['hints', 'standard-heap', 'standard-hints']
