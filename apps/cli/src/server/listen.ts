import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Failure, messageOf } from '../failures.ts'

const HOST = '127.0.0.1'
/** A browser keeps saves by port, so the same few are tried before any free one. */
const USUAL_PORTS = Array.from({ length: 20 }, (_, index) => 5173 + index)

/** Listens on `port`, or else on the first free one, and returns the server's URL. */
export async function listen(server: Server, port: number | undefined): Promise<string> {
  for (const candidate of port === undefined ? [...USUAL_PORTS, 0] : [port]) {
    try {
      await once(server.listen(candidate, HOST), 'listening')
      return `http://${HOST}:${(server.address() as AddressInfo).port}/`
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') continue
      throw new Failure(`Cannot listen on port ${candidate}: ${messageOf(error)}`)
    }
  }
  throw new Failure(`Port ${port} is in use. Choose another with --port, or leave it out.`)
}
