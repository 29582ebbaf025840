import { showProgress } from '../output.ts'
import type { Job, JobKind, JobResults } from './jobs.ts'
import { type Order, playOnThreads } from './threads.ts'

/** Plays all of a tournament's batches, with a progress bar that counts battles. */
export function playJob<K extends JobKind>(
  order: Order<K>,
  job: Job<JobResults[K]>,
  workers: number,
): Promise<JobResults[K][]> {
  let total = 0
  for (let batch = 0; batch < job.batches; batch++) total += job.battlesIn(batch)
  let done = 0
  return playOnThreads(order, job, workers, (batch) => {
    done += job.battlesIn(batch)
    showProgress(done, total)
  })
}
