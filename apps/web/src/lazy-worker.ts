import { type Remote, wrap } from 'comlink'

interface Connection<Api> {
  readonly remote: Remote<Api>
  /** Aborted when the worker is lost, which comlink would otherwise wait on for ever. */
  readonly life: AbortController
}

/** A worker that starts with the first call to it, and again with the first after it is lost. */
export class LazyWorker<Api> {
  private readonly start: () => Worker
  private connection: Connection<Api> | undefined

  constructor(start: () => Worker) {
    this.start = start
  }

  /** Rejects if the worker cannot run, or has not answered within `patienceMs`. */
  async call<T>(ask: (remote: Remote<Api>) => Promise<T>, patienceMs?: number): Promise<T> {
    if (!this.connection || this.connection.life.signal.aborted) this.connection = this.connect()
    const { remote, life } = this.connection
    const timer = patienceMs && setTimeout(() => life.abort(), patienceMs)
    const answered = new AbortController()
    return new Promise<T>((resolve, reject) => {
      const fail = (): void => reject(new Error('A worker could not run in this browser.'))
      life.signal.addEventListener('abort', fail, { signal: answered.signal })
      ask(remote).then(resolve, reject)
    }).finally(() => {
      clearTimeout(timer)
      answered.abort()
    })
  }

  private connect(): Connection<Api> {
    const worker = this.start()
    const life = new AbortController()
    worker.addEventListener('error', () => life.abort())
    life.signal.addEventListener('abort', () => worker.terminate())
    return { remote: wrap<Api>(worker), life }
  }
}
