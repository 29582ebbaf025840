// This module is also what each worker runs: in the bundle, only its own address is known.
import { setImmediate } from 'node:timers/promises'
import { parentPort, Worker, workerData } from 'node:worker_threads'
import { JOBS, type Job, type JobKind, type JobOptions, type JobResults } from './jobs.ts'

export interface Order<K extends JobKind = JobKind> {
  readonly kind: K
  readonly options: JobOptions[K]
}

interface Assignment<K extends JobKind = JobKind> extends Order<K> {
  /** The number of the next batch that nobody has taken, shared by all threads. */
  readonly next: Int32Array
}

type Played<Result> = readonly [batch: number, result: Result]

function* playBatches<Result>(job: Job<Result>, next: Int32Array): Generator<Played<Result>> {
  for (let batch = Atomics.add(next, 0, 1); batch < job.batches; batch = Atomics.add(next, 0, 1)) {
    yield [batch, job.play(batch)]
  }
}

/**
 * Plays an order's job on so many threads, this one among them, so that a short job is over
 * before the others have started. The results come back in the order of their batches.
 */
export async function playOnThreads<K extends JobKind>(
  order: Order<K>,
  job: Job<JobResults[K]>,
  threads: number,
  onPlayed: (batch: number) => void,
): Promise<JobResults[K][]> {
  const assignment: Assignment = { ...order, next: new Int32Array(new SharedArrayBuffer(4)) }
  const workers = Array.from(
    { length: Math.min(threads, job.batches) - 1 },
    () => new Worker(new URL(import.meta.url), { workerData: assignment }),
  )
  const results: JobResults[K][] = []
  let left = job.batches
  const finished = new Promise<JobResults[K][]>((resolve, reject) => {
    const collect = ([batch, result]: Played<JobResults[K]>): void => {
      results[batch] = result
      onPlayed(batch)
      if (--left === 0) resolve(results)
    }
    const joinIn = async (): Promise<void> => {
      for (const played of playBatches(job, assignment.next)) {
        collect(played)
        // Lets the workers' results in.
        await setImmediate()
      }
    }
    for (const worker of workers) worker.on('message', collect).on('error', reject)
    joinIn().catch(reject)
  })
  return finished.finally(() => {
    Atomics.store(assignment.next, 0, job.batches)
    return Promise.all(workers.map((worker) => worker.terminate()))
  })
}

async function work<K extends JobKind>({ kind, options, next }: Assignment<K>): Promise<void> {
  for (const played of playBatches(await JOBS[kind](options), next)) parentPort?.postMessage(played)
}

// A failure goes unhandled, and so reaches the main thread as the worker's error.
if (parentPort) void work(workerData)
