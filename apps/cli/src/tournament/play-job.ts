import type { Tournament } from '@tallgrass/battle-ai'
import { showProgress } from '../output.ts'
import { JOBS, type JobKind, type JobResults } from './jobs.ts'
import { type Order, playOnThreads } from './threads.ts'

/** Plays all of a tournament's batches, with a progress bar that counts battles. */
export function playJob<K extends JobKind>(
  order: Order<K>,
  tournament: Tournament,
  workers: number,
): Promise<JobResults[K][]> {
  const job = JOBS[order.kind](tournament)
  let total = 0
  for (let batch = 0; batch < job.batches; batch++) total += job.battlesIn(batch)
  let done = 0
  return playOnThreads(order, job, workers, (batch) => {
    done += job.battlesIn(batch)
    showProgress(done, total)
  })
}
